package dev.gesso.awt;

import dev.gesso.Canvas;
import dev.gesso.ClipMode;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.FlatteningPathIterator;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/** A clip in pixels. Java2D's have hard edges. The shape is null where the bounds say all. */
record Clip(Rectangle bounds, Shape shape, Fit fit) {
    private static final int MOST_STEPS_OF_A_BOX = 7;

    /** {@code shape} may be null, for no clip. */
    static Clip of(Shape shape, Rectangle device, Fit fit) {
        if (shape == null) {
            return new Clip(device, null, fit);
        }
        Rectangle2D box = shape instanceof Rectangle2D plain ? plain : asBox(shape, fit);
        if (box != null) {
            Rectangle2D shown = box.createIntersection(device.getBounds2D());
            int left = (int) Math.ceil(shown.getMinX() - 0.5);
            int top = (int) Math.ceil(shown.getMinY() - 0.5);
            int width = (int) Math.ceil(shown.getMaxX() - 0.5) - left;
            int height = (int) Math.ceil(shown.getMaxY() - 0.5) - top;
            return new Clip(shown.isEmpty() ? new Rectangle() : new Rectangle(left, top, width, height), null, fit);
        }
        return new Clip(around(shape.getBounds2D(), device), shape, fit);
    }

    /** Null unless the shape is one upright rectangle, as the clips of PDF and SVG files mostly are. */
    private static Rectangle2D asBox(Shape shape, Fit fit) {
        // Area takes long over a shape of many steps.
        int count = 0;
        for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
            if (++count > MOST_STEPS_OF_A_BOX) {
                return null;
            }
        }
        Area area = new Area(shape);
        Rectangle2D box = area.getBounds2D();
        box.setFrameFromDiagonal(
                fit.of(box.getMinX()), fit.of(box.getMinY()), fit.of(box.getMaxX()), fit.of(box.getMaxY()));
        return area.isRectangular() ? box : null;
    }

    /** The pixels of {@code limit} that something within {@code box} could touch. */
    static Rectangle around(Rectangle2D box, Rectangle limit) {
        Rectangle2D shown = new Rectangle2D.Double(
                        box.getX() - 2, box.getY() - 2, box.getWidth() + 4, box.getHeight() + 4)
                .createIntersection(limit);
        return shown.getWidth() > 0 && shown.getHeight() > 0 ? shown.getBounds() : new Rectangle();
    }

    boolean isLike(Clip other) {
        return this == other || (shape == other.shape && bounds.equals(other.bounds));
    }

    void record(Canvas canvas, Outlines outlines) {
        canvas.setAntialias(false).clipRect(bounds.x, bounds.y, bounds.width, bounds.height);
        if (shape != null) {
            // Java2D follows the curves of a clip only to within a pixel.
            PathIterator steps = new FlatteningPathIterator(fit.of(shape.getPathIterator(null)), 1);
            canvas.clipPath(outlines.trace(steps, Space.IDENTITY), outlines.rule, ClipMode.INTERSECT);
        }
    }
}
