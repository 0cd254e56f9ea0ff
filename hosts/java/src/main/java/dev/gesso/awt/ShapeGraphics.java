package dev.gesso.awt;

import dev.gesso.Canvas;
import dev.gesso.LineCap;
import dev.gesso.LineJoin;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Paint;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.Objects;

/** The part of a context that fills and strokes. Shapes are recorded in pixels, because that is where Java2D fits them. */
abstract class ShapeGraphics extends Brush {
    private static final double THINNEST_SMOOTH_PEN = 0.125;
    private static final float[] SOLID = {};

    // The engine takes twice as many, and doubles an odd number of them.
    private static final int MOST_DASHES = 512;
    private static final LineCap[] CAPS = {LineCap.BUTT, LineCap.ROUND, LineCap.SQUARE};
    private static final LineJoin[] JOINS = {LineJoin.MITER, LineJoin.ROUND, LineJoin.BEVEL};

    // The pen that was made last, and what it was made from.
    private dev.gesso.Stroke pen;
    private BasicStroke penStroke;
    private double penWidth;
    private double penScale;

    ShapeGraphics(Recorder recorder) {
        super(recorder);
    }

    ShapeGraphics(GraphicsState from, Recorder recorder) {
        super(from, recorder);
    }

    @Override
    public final void fill(Shape shape) {
        if (!isDirect()) {
            drawInSteps(shape.getBounds2D(), graphics -> graphics.fill(shape));
            return;
        }
        Canvas canvas = beginShape(shape, 0);
        if (canvas == null) {
            return;
        }
        Fit fit = antialias || isPure ? Fit.EXACT : Fit.QUARTER;
        if (shape instanceof Rectangle2D box && (space.isUpright || box.isEmpty())) {
            if (!box.isEmpty()) {
                fillBox(canvas, box, fit, 0);
            }
        } else if (!antialias || !recordRounded(canvas, shape, false)) {
            boolean isByLoops = !isPure && !(shape instanceof Rectangle2D) && isThin();

            canvas.fillPath(recorder.outlines.trace(shape, space, isByLoops ? Fit.HALF : fit), recorder.outlines.rule);
            recorder.expect(recorder.outlines.reachX, recorder.outlines.reachY);
        }
    }

    @Override
    public final void draw(Shape shape) {
        draw(shape, shape instanceof Line2D ? !isPure : !(shape instanceof Rectangle2D));
    }

    /** If it {@code mayBeThin}, an aliased line of one pixel is drawn by Bresenham's method. */
    private void draw(Shape shape, boolean mayBeThin) {
        if (stroke != penStroke && !hasPen(stroke)) {
            fill(stroke.createStrokedShape(shape));
            return;
        }
        BasicStroke basic = (BasicStroke) stroke;
        double reach = basic.getLineWidth() * Math.max(basic.getMiterLimit(), 2) / 2;
        if (!isDirect()) {
            drawInSteps(grown(shape.getBounds2D(), reach), graphics -> graphics.draw(shape));
            return;
        }
        Canvas canvas = beginShape(shape, reach);
        if (canvas == null) {
            return;
        }
        if (mayBeThin && isThin()) {
            canvas.fillPath(recorder.outlines.traceThin(shape.getPathIterator(space.transform, 0.25)));
            return;
        }
        double thinnest = antialias ? THINNEST_SMOOTH_PEN : 1;
        double width = Math.max(basic.getLineWidth() * space.scale, thinnest);
        Fit fit = isPure ? Fit.EXACT : antialias ? Fit.CENTER : Fit.QUARTER;
        recorder.expect(recorder.bounds.width, width);
        if (space.isUniform) {
            recorder.setPen(penOf(basic, width, space.scale));
            strokeInPixels(canvas, shape, basic, width, fit);
        } else if (shape instanceof Line2D line
                && (antialias || usesLoops())
                && basic.getEndCap() != BasicStroke.CAP_ROUND
                && basic.getDashArray() == null) {
            width = Math.max(basic.getLineWidth() * space.scaleAcross(line), thinnest);
            recorder.setPen(penOf(basic, width, 1));
            strokeInPixels(canvas, shape, basic, width, fit);
        } else {
            recorder.setPen(penOf(basic, width / space.scale, 1));
            strokeDistorted(canvas, shape, reach, fit);
        }
    }

    private void strokeInPixels(Canvas canvas, Shape shape, BasicStroke basic, double width, Fit fit) {
        if (shape instanceof Line2D line) {
            canvas.strokeLine(
                    fit.of(space.x(line.getX1(), line.getY1())),
                    fit.of(space.y(line.getX1(), line.getY1())),
                    fit.of(space.x(line.getX2(), line.getY2())),
                    fit.of(space.y(line.getX2(), line.getY2())));
        } else if (shape instanceof Rectangle2D box
                && space.isUpright
                && basic.getLineJoin() == BasicStroke.JOIN_MITER
                && basic.getDashArray() == null
                && box.getWidth() >= 0
                && box.getHeight() >= 0) {
            fillBox(canvas, box, fit, width);
        } else if (fit != Fit.EXACT
                || !antialias
                || basic.getDashArray() != null
                || !recordRounded(canvas, shape, true)) {
            canvas.strokePath(recorder.outlines.trace(shape, space, fit));
        }
    }

    /** The pen is round only in user space, so the fitted points go back there. */
    private void strokeDistorted(Canvas canvas, Shape shape, double reach, Fit fit) {
        AffineTransform linear = space.linear();
        AffineTransform back = Space.inverse(linear);
        if (back == null) {
            return;
        }
        if (!(paint instanceof Color)) {
            setRichPaint(canvas, shape.getBounds2D(), reach, back);
        }
        Space.concat(canvas.save(), linear);
        canvas.strokePath(recorder.outlines.trace(fit.of(shape.getPathIterator(space.transform)), new Space(back)))
                .restore();
    }

    /** Fills an upright box, or if there is a {@code width}, strokes it. */
    private void fillBox(Canvas canvas, Rectangle2D box, Fit fit, double width) {
        double x0 = fit.of(space.x(box.getMinX(), 0));
        double y0 = fit.of(space.y(0, box.getMinY()));
        double x1 = fit.of(space.x(box.getMaxX(), 0));
        double y1 = fit.of(space.y(0, box.getMaxY()));
        double across = Math.abs(x1 - x0);
        double down = Math.abs(y1 - y0);
        if (!recorder.mayShow(
                Math.min(x0, x1) - width, Math.min(y0, y1) - width, across + 2 * width, down + 2 * width)) {
            return;
        }
        recorder.expect(across, width > 0 ? width : down);
        if (width > 0 && Math.min(across, down) > width) {
            canvas.strokeRect(x0, y0, x1 - x0, y1 - y0);
        } else {
            canvas.fillRect(Math.min(x0, x1) - width / 2, Math.min(y0, y1) - width / 2, across + width, down + width);
        }
    }

    /** Records a circle or a box with circular corners as such, and returns false for any other shape. */
    private boolean recordRounded(Canvas canvas, Shape shape, boolean strokes) {
        if (shape instanceof Ellipse2D oval
                && space.isUniform
                && oval.getWidth() == oval.getHeight()
                && oval.getWidth() > 0) {
            double x = space.x(oval.getCenterX(), oval.getCenterY());
            double y = space.y(oval.getCenterX(), oval.getCenterY());
            double radius = oval.getWidth() / 2 * space.scale;
            recorder.expect(2 * radius, 2 * radius);
            return (strokes ? canvas.strokeCircle(x, y, radius) : canvas.fillCircle(x, y, radius)) != null;
        }
        if (shape instanceof RoundRectangle2D box && space.isUniform && space.isUpright && !box.isEmpty()) {
            double arc = Math.min(Math.abs(box.getArcWidth()), box.getWidth());
            if (arc == Math.min(Math.abs(box.getArcHeight()), box.getHeight())) {
                double x = space.x(box.getX(), 0);
                double y = space.y(0, box.getY());
                double width = box.getWidth() * space.transform.getScaleX();
                double height = box.getHeight() * space.transform.getScaleY();
                recorder.expect(width, height);
                return (strokes
                                ? canvas.strokeRoundRect(x, y, width, height, arc / 2 * space.scale)
                                : canvas.fillRoundRect(x, y, width, height, arc / 2 * space.scale))
                        != null;
            }
        }
        return false;
    }

    private Canvas beginShape(Shape shape, double reach) {
        if (shape instanceof Path2D path
                && recorder.outlines.isOutside(path, space, deviceClip().bounds(), margin(reach))) {
            return null;
        }

        prepareToReadPaint();
        Canvas canvas = begin(antialias);
        if (canvas != null && !setPlainPaint()) {
            setRichPaint(canvas, shape.getBounds2D(), reach, Space.IDENTITY.transform);
        }
        return canvas;
    }

    /** In pixels. Fitting moves a point by less than one, and the thinnest pen still has its miters. */
    private double margin(double reach) {
        return 2 + reach * space.scale + (stroke instanceof BasicStroke basic ? basic.getMiterLimit() : 0);
    }

    private static boolean hasPen(Stroke any) {
        return any.getClass() == BasicStroke.class
                && Objects.requireNonNullElse(((BasicStroke) any).getDashArray(), SOLID).length <= MOST_DASHES;
    }

    private boolean isThin() {
        return usesLoops()
                && stroke instanceof BasicStroke basic
                && basic.getLineWidth() * space.scale <= 1 + 1e-9
                && basic.getDashArray() == null;
    }

    private dev.gesso.Stroke penOf(BasicStroke basic, double width, double scale) {
        if (basic != penStroke || width != penWidth || scale != penScale) {
            pen = dev.gesso.Stroke.of(width)
                    .withCap(CAPS[basic.getEndCap()])
                    .withJoin(JOINS[basic.getLineJoin()])
                    .withMiterLimit(Math.max(basic.getMiterLimit(), 1));
            float[] dashes = basic.getDashArray();
            if (dashes != null) {
                double[] lengths = new double[dashes.length];
                Arrays.setAll(lengths, index -> dashes[index] * scale);
                pen = pen.withDashes(lengths).withDashOffset(basic.getDashPhase() * scale);
            }
            penStroke = basic;
            penWidth = width;
            penScale = scale;
        }
        return pen;
    }

    /** For whole coordinates, Java2D's loops round a translation. This moves them as far. */
    final Point2D loopShift(boolean isByLoops) {
        return isByLoops ? space.rounding : Space.IDENTITY.rounding;
    }

    @Override
    public final void drawLine(int x1, int y1, int x2, int y2) {
        Point2D by = loopShift(isThin());
        draw(
                new Line2D.Double(x1 + by.getX(), y1 + by.getY(), x2 + by.getX(), y2 + by.getY()),
                space.isTranslation || !isPure);
    }

    @Override
    public final void drawRect(int x, int y, int width, int height) {
        Point2D by = loopShift(isThin());
        draw(new Rectangle2D.Double(x + by.getX(), y + by.getY(), width, height), space.isTranslation);
    }

    @Override
    public final void fillRect(int x, int y, int width, int height) {
        Point2D by = loopShift(usesLoops());
        fill(new Rectangle2D.Double(x + by.getX(), y + by.getY(), width, height));
    }

    @Override
    public final void clearRect(int x, int y, int width, int height) {
        Composite usualComposite = composite;
        Paint usualPaint = paint;
        setComposite(AlphaComposite.Src);
        paint = Objects.requireNonNullElse(getBackground(), getColor());
        fillRect(x, y, width, height);
        paint = usualPaint;
        setComposite(usualComposite);
    }

    @Override
    public final void drawPolyline(int[] xs, int[] ys, int count) {
        Path2D line = new Path2D.Double();
        for (int i = 0; i < count; i++) {
            if (i == 0) {
                line.moveTo(xs[0], ys[0]);
            } else {
                line.lineTo(xs[i], ys[i]);
            }
        }
        draw(line);
    }

    @Override
    public final void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        draw(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public final void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        fill(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public final void drawOval(int x, int y, int width, int height) {
        draw(new Ellipse2D.Double(x, y, width, height));
    }

    @Override
    public final void fillOval(int x, int y, int width, int height) {
        fill(new Ellipse2D.Double(x, y, width, height));
    }

    @Override
    public final void drawArc(int x, int y, int width, int height, int start, int degrees) {
        draw(new Arc2D.Double(x, y, width, height, start, degrees, Arc2D.OPEN));
    }

    @Override
    public final void fillArc(int x, int y, int width, int height, int start, int degrees) {
        fill(new Arc2D.Double(x, y, width, height, start, degrees, Arc2D.PIE));
    }

    @Override
    public final void drawPolygon(int[] xs, int[] ys, int count) {
        draw(new Polygon(xs, ys, Math.max(count, 0)));
    }

    @Override
    public final void fillPolygon(int[] xs, int[] ys, int count) {
        fill(new Polygon(xs, ys, Math.max(count, 0)));
    }
}
