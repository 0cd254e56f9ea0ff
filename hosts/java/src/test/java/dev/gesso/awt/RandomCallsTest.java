package dev.gesso.awt;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded sequences of calls, with Java2D as the oracle. */
class RandomCallsTest {
    private static final BufferedImage SPRITE = Oracle.noise(21, 17, BufferedImage.TYPE_INT_ARGB);
    private static final int[] TYPES = {
        BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_INT_ARGB_PRE
    };

    private static int at(Random random) {
        return random.nextInt(-10, 100);
    }

    private static int[] ats(Random random) {
        return random.ints(5, 0, 80).toArray();
    }

    /** The calls that Swing makes, which must land on the same pixels. */
    private static void crispCall(Graphics2D g, Random r) {
        switch (r.nextInt(15)) {
            case 0 -> g.drawLine(r.nextInt(9, 80), r.nextInt(9, 80), r.nextInt(9, 80), r.nextInt(9, 80));
            case 1 -> g.drawRect(at(r), at(r), r.nextInt(-2, 50), r.nextInt(-2, 50));
            case 2 -> g.fillRect(at(r), at(r), r.nextInt(-2, 50), r.nextInt(-2, 50));
            case 3 -> g.drawPolyline(ats(r), ats(r), 5);
            case 4 -> g.drawPolygon(ats(r), ats(r), 3);
            case 5 -> g.clearRect(at(r), at(r), 20, 9);
            case 6 -> g.drawString("Swing, ½ ж", at(r), at(r));
            case 7 -> g.drawImage(SPRITE, at(r), at(r), null);
            case 8 -> g.copyArea(at(r), at(r), 40, 30, r.nextInt(-9, 9), r.nextInt(-9, 9));
            case 9 -> g.translate(r.nextInt(-3, 4), r.nextInt(-3, 4));
            case 10 -> g.setClip(r.nextInt(30), r.nextInt(30), 60, 60);
            case 11 -> g.setFont(new Font(r.nextBoolean() ? Font.SERIF : Font.DIALOG, r.nextInt(4), r.nextInt(9, 30)));
            case 12 ->
                g.setRenderingHint(
                        RenderingHints.KEY_TEXT_ANTIALIASING,
                        r.nextBoolean()
                                ? RenderingHints.VALUE_TEXT_ANTIALIAS_ON
                                : RenderingHints.VALUE_TEXT_ANTIALIAS_OFF);
            case 13 -> {
                Graphics2D child = (Graphics2D) g.create(r.nextInt(20), r.nextInt(20), 70, 70);
                crispCall(child, r);
                child.dispose();
            }
            default -> g.setColor(new Color(r.nextInt()));
        }
    }

    private static Shape shape(Random r) {
        double x = r.nextDouble(0, 40);
        double y = r.nextDouble(0, 40);
        double width = r.nextDouble(20, 60);
        double height = r.nextBoolean() ? width : r.nextDouble(20, 60);
        Path2D curve = new Path2D.Double(r.nextInt(2));
        curve.moveTo(x, y);
        curve.quadTo(x + width, y, x + width, y + height);
        curve.curveTo(x + 9, y + height + 9, x, y + height, x - 5, y + 12);
        curve.closePath();
        return switch (r.nextInt(6)) {
            case 0 -> new Rectangle2D.Double(x, y, width, height);
            case 1 -> new Ellipse2D.Double(x, y, width, height);
            case 2 -> new RoundRectangle2D.Double(x, y, width, height, 16, r.nextBoolean() ? 16 : 24);
            case 3 -> new Arc2D.Double(x, y, width, height, r.nextDouble(360), 250, Arc2D.CHORD);
            case 4 -> new Line2D.Double(x, y, x + width, y + height);
            default -> curve;
        };
    }

    private static Paint paint(Random r) {
        Color[] colors = {new Color(r.nextInt(), true), new Color(r.nextInt()), new Color(r.nextInt())};
        float[] fractions = {0.1f, 0.5f, 1};
        var cycle = r.nextBoolean()
                ? MultipleGradientPaint.CycleMethod.NO_CYCLE
                : MultipleGradientPaint.CycleMethod.REFLECT;
        return switch (r.nextInt(5)) {
            case 0 -> new GradientPaint(at(r), 9, colors[0], at(r), 60, colors[1], r.nextBoolean());
            case 1 -> new LinearGradientPaint(9, at(r), 80, at(r), fractions, colors, cycle);
            case 2 -> new RadialGradientPaint(50, 50, 60, 60, r.nextInt(30, 70), fractions, colors, cycle);
            default -> colors[r.nextInt(2)];
        };
    }

    private static void anyState(Graphics2D g, Random r) {
        g.setPaint(paint(r));
        g.setStroke(new BasicStroke(r.nextFloat(3, 9), r.nextInt(3), r.nextInt(3), 3));
        g.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                r.nextBoolean() ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setRenderingHint(
                RenderingHints.KEY_STROKE_CONTROL,
                r.nextBoolean() ? RenderingHints.VALUE_STROKE_PURE : RenderingHints.VALUE_STROKE_DEFAULT);
        g.setComposite(AlphaComposite.getInstance(
                r.nextBoolean() ? AlphaComposite.SRC_OVER : r.nextInt(1, 13), r.nextBoolean() ? 1 : 0.6f));
        switch (r.nextInt(6)) {
            case 0 -> g.rotate(r.nextDouble(6), 48, 48);
            case 1 -> g.scale(r.nextDouble(0.8, 1.4), r.nextDouble(0.8, 1.4));
            case 2 -> g.shear(0.2, -0.1);
            case 3 -> g.clip(new Ellipse2D.Double(5, 5, 80, 70));
            default -> g.translate(r.nextDouble(), r.nextDouble());
        }
    }

    @Test
    void swingsCallsLandOnTheSamePixels() {
        for (int seed = 0; seed < 300; seed++) {
            long chosen = seed;
            new Oracle(TYPES[seed % 3], g -> {
                        Random random = new Random(chosen * 7919);
                        IntStream.range(0, 12).forEach(call -> crispCall(g, random));
                    })
                    .assertSame("seed " + seed, 2);
        }
    }

    private enum Part {
        ALL,
        SHAPE_IN_WHITE,
        CLIP_IN_WHITE
    }

    private static void anyCall(Graphics2D g, long seed, Part part) {
        Random random = new Random(seed * 7919);
        Graphics2D child = (Graphics2D) g.create();
        anyState(child, random);
        if (part != Part.ALL) {
            // Java2D fits a shape to pixels in another way when its color is plain and opaque.
            boolean usesLoops = child.getPaint() instanceof Color color
                    && child.getComposite() instanceof AlphaComposite blend
                    && (blend.getRule() <= AlphaComposite.SRC
                            || (blend.equals(AlphaComposite.SrcOver) && color.getAlpha() == 255));
            child.setPaint(usesLoops ? Color.WHITE : new GradientPaint(0, 0, Color.WHITE, 1, 1, Color.WHITE));
            child.setPaintMode();
        }
        if (part == Part.SHAPE_IN_WHITE) {
            child.setClip(null);
        }
        Shape shape = shape(random);
        if (part == Part.CLIP_IN_WHITE) {
            child.fillRect(-999, -999, 2000, 2000);
        } else if (random.nextBoolean() && !(shape instanceof Line2D)) {
            child.fill(shape);
        } else {
            child.draw(shape);
        }
    }

    @Test
    void shapesPaintsAndCompositesAgreeButForTheirEdges() {
        for (int seed = 0; seed < 900; seed += 3) {
            int[] calls = IntStream.range(seed, seed + 3).toArray();
            BitSet edges = new BitSet();
            for (int call : calls) {
                for (Part part : List.of(Part.SHAPE_IN_WHITE, Part.CLIP_IN_WHITE)) {
                    Oracle outline = new Oracle(g -> {
                        g.clearRect(0, 0, Oracle.SIZE, Oracle.SIZE);
                        anyCall(g, call, part);
                    });
                    outline.assertAlike(part + " " + call, 8);
                    edges.or(outline.edges());
                }
            }
            new Oracle(TYPES[1 + seed % 2], g -> IntStream.of(calls).forEach(call -> anyCall(g, call, Part.ALL)))
                    .assertSameApartFrom(edges, "seed " + seed, 8);
        }
    }
}
