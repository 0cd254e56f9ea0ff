package dev.gesso;

import static dev.gesso.Frames.SIZE;
import static dev.gesso.Frames.assertRefused;
import static dev.gesso.Frames.ink;
import static dev.gesso.Frames.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private static final double[] STAR = {32, 4, 48, 58, 5, 24, 59, 24, 15, 58};

    /** Catches a swapped or dropped argument, which moves whole pixels. The engine's own tests hold the fine bounds. */
    private static void assertLikeJava2d(Consumer<Canvas> painter, Consumer<Graphics2D> oracle) {
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(Color.BLACK);
        graphics.setStroke(new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        oracle.accept(graphics);
        int[] actual = pixels(canvas -> painter.accept(canvas.setStroke(3)));
        for (int i = 0; i < actual.length; i++) {
            assertEquals(
                    image.getRGB(i % SIZE, i / SIZE) >>> 24, actual[i] >>> 24, 127, "at " + i % SIZE + ", " + i / SIZE);
        }
    }

    private static void assertShape(Shape shape, Consumer<Canvas> fill, Consumer<Canvas> stroke) {
        assertLikeJava2d(fill, graphics -> graphics.fill(shape));
        assertLikeJava2d(stroke, graphics -> graphics.draw(shape));
    }

    private static void assertPath(Shape shape, PathBuilder builder) {
        assertShape(shape, canvas -> canvas.fillPath(builder), canvas -> canvas.strokePath(builder));
        try (Path path = builder.build()) {
            assertShape(shape, canvas -> canvas.fillPath(path), canvas -> canvas.strokePath(path));
        }
    }

    private static Path2D polyline(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    @Test
    void shapesLandWhereJava2dPutsThem() {
        Shape rect = new Rectangle2D.Double(8, 12, 40, 25);
        assertShape(rect, c -> c.fillRect(8, 12, 40, 25), c -> c.strokeRect(8, 12, 40, 25));
        assertPath(rect, new PathBuilder().rect(8, 12, 40, 25));
        Shape round = new RoundRectangle2D.Double(8, 12, 40, 25, 18, 18);
        assertShape(round, c -> c.fillRoundRect(8, 12, 40, 25, 9), c -> c.strokeRoundRect(8, 12, 40, 25, 9));
        assertPath(round, new PathBuilder().roundRect(8, 12, 40, 25, 9));
        Shape ellipse = new Ellipse2D.Double(5, 20, 50, 30);
        assertShape(ellipse, c -> c.fillEllipse(30, 35, 25, 15), c -> c.strokeEllipse(30, 35, 25, 15));
        assertPath(ellipse, new PathBuilder().ellipse(30, 35, 25, 15));
        Shape circle = new Ellipse2D.Double(10, 15, 40, 40);
        assertShape(circle, c -> c.fillCircle(30, 35, 20), c -> c.strokeCircle(30, 35, 20));
        assertPath(circle, new PathBuilder().circle(30, 35, 20));
        assertLikeJava2d(c -> c.strokeLine(5, 9, 50, 31), g -> g.draw(new Line2D.Double(5, 9, 50, 31)));
    }

    @Test
    void curvesAndPolygonsLandWhereJava2dPutsThem() {
        Path2D curves = polyline(6, 6, 30, 9);
        curves.quadTo(60, 10, 55, 35);
        curves.curveTo(50, 60, 20, 62, 8, 40);
        curves.closePath();
        assertPath(
                curves,
                new PathBuilder()
                        .moveTo(6, 6)
                        .lineTo(30, 9)
                        .quadTo(60, 10, 55, 35)
                        .cubicTo(50, 60, 20, 62, 8, 40)
                        .close());
        Shape arc = new Arc2D.Double(5, 20, 50, 30, 0, -270, Arc2D.OPEN);
        assertPath(arc, new PathBuilder().arc(30, 35, 25, 15, 0, 1.5 * Math.PI));
        assertPath(arc, new PathBuilder().moveTo(55, 35).arcTo(25, 15, 0, true, true, 30, 20));

        Path2D star = polyline(STAR);
        assertLikeJava2d(c -> c.strokePolyline(STAR), g -> g.draw(star));
        assertLikeJava2d(c -> c.strokePolyline(STAR, 1, 3), g -> g.draw(polyline(48, 58, 5, 24, 59, 24)));
        star.closePath();
        assertShape(star, c -> c.fillPolygon(STAR), c -> c.strokePolygon(STAR));
        star.setWindingRule(Path2D.WIND_EVEN_ODD);
        assertLikeJava2d(c -> c.fillPolygon(STAR, FillRule.EVEN_ODD), g -> g.fill(star));
    }

    @Test
    void stateWorksAsInJava2d() {
        Stroke pen = Stroke.of(5)
                .withCap(LineCap.ROUND)
                .withJoin(LineJoin.BEVEL)
                .withDashes(14, 9)
                .withDashOffset(3);
        assertLikeJava2d(
                c -> c.save()
                        .scale(9)
                        .restore()
                        .translate(30, 4)
                        .rotate(0.5)
                        .scale(0.9, 0.7)
                        .transform(1, 0.1, -0.2, 1, -3, 2)
                        .clipRect(0, 0, 40, 50)
                        .setStroke(pen)
                        .strokePolyline(4, 4, 50, 20, 8, 44),
                g -> {
                    g.translate(30, 4);
                    g.rotate(0.5);
                    g.scale(0.9, 0.7);
                    g.transform(new AffineTransform(1, 0.1, -0.2, 1, -3, 2));
                    Shape outline = new BasicStroke(
                                    5, BasicStroke.CAP_ROUND, BasicStroke.JOIN_BEVEL, 10, new float[] {14, 9}, 3)
                            .createStrokedShape(polyline(4, 4, 50, 20, 8, 44));
                    Area clipped = new Area(outline);
                    clipped.intersect(new Area(new Rectangle2D.Double(0, 0, 40, 50)));
                    g.fill(clipped);
                });
        assertEquals(
                40,
                ink(c -> c.scale(5)
                        .setTransform(2, 0, 0, 2, 0, 0)
                        .setStroke(Stroke.hairline())
                        .strokeLine(1, 9, 21, 9)),
                0.2);
        assertEquals(100, ink(c -> c.setSnapping(true).fillRect(1.2, 1.2, 10.2, 10.2)));
        assertEquals(100, ink(c -> c.setAntialias(false).fillRect(1.2, 1.2, 10.2, 10.2)));
    }

    @Test
    void bulkCallsEqualSingleOnes() {
        int[] colors = {0xFFFF0000, 0x8000FF00, 0xC00000FF};
        float[] values = {1, 2, 30, 40, 20, 8, 9, 50, 40, 30, 11, 5};
        float[] circles = {9, 9, 4, 30, 20, 8, 40, 50, 6};
        assertArrayEquals(
                pixels(c -> c.setColor(colors[1])
                        .fillRect(20, 8, 9, 50)
                        .setColor(colors[2])
                        .fillRect(40, 30, 11, 5)),
                pixels(c -> c.fillRects(values, colors, 1, 2)));
        assertArrayEquals(
                pixels(c -> c.strokeLine(1, 2, 30, 40).strokeLine(20, 8, 9, 50).strokeLine(40, 30, 11, 5)),
                pixels(c -> c.strokeLines(values)));
        assertArrayEquals(
                pixels(c -> c.setColor(colors[0])
                        .fillCircle(9, 9, 4)
                        .setColor(colors[1])
                        .fillCircle(30, 20, 8)
                        .setColor(colors[2])
                        .fillCircle(40, 50, 6)),
                pixels(c -> c.fillCircles(circles, colors)));
    }

    @Test
    void listsSurviveEitherAlignmentAndTheBuffersGrowth() {
        double[] square = {2, 2, 12, 2, 12, 12, 2, 12};
        for (int saves = 0; saves < 1100; saves += 157) {
            int count = saves;
            Canvas canvas = new Canvas();
            for (int i = 0; i < count; i++) {
                canvas.save();
            }
            try (Surface surface = Surface.create(SIZE, SIZE)) {
                assertEquals(
                        count + 1, surface.submit(canvas.fillPolygon(square)).records());
                assertArrayEquals(pixels(c -> c.fillRect(2, 2, 10, 10)), pixels(surface));
            }
        }
    }

    @Test
    void badArraysAreRefusedAtTheCall() {
        Canvas canvas = new Canvas();
        assertRefused(
                Status.INVALID_ARGUMENT, "3 numbers are not a multiple of 2", () -> canvas.strokePolyline(1, 2, 3));
        assertRefused(
                Status.INVALID_ARGUMENT, "there are 1 for 2 shapes", () -> canvas.fillRects(new float[8], new int[1]));
        assertThrows(IndexOutOfBoundsException.class, () -> canvas.fillCircles(new float[6], null, 1, 2));
        assertRefused(Status.INVALID_ARGUMENT, "offset 6", () -> Path.fromSvg("M1 1 L😀"));
    }

    @Test
    void drawingAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Canvas canvas = new Canvas();
        Stroke pen = Stroke.of(2).withDashes(1, 2);
        PathBuilder builder = new PathBuilder().circle(1, 2, 3);
        float[] rects = new float[8];
        try (Path path = builder.build()) {
            long bytes = 0;
            for (int frame = 0; frame < 2; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 10_000; i++) {
                    canvas.setColor(i)
                            .setStroke(pen)
                            .fillRect(1, 2, 3, 4)
                            .strokePath(path)
                            .fillPath(builder)
                            .strokePolyline(STAR)
                            .fillRects(rects);
                }
                bytes = threads.getCurrentThreadAllocatedBytes() - before;
                canvas.reset();
            }
            assertTrue(bytes < 10_000, bytes + " bytes for 70,000 calls");
        }
    }

    @Test
    void colorsArePackedAsArgb() {
        assertEquals(0xFF01FF00, Colors.rgb(1, 300, -5));
        assertEquals(0x80123456, Colors.withAlpha(0xFF123456, 0.5));
    }
}
