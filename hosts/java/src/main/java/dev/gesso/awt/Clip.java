package dev.gesso.awt;

import dev.gesso.Canvas;
import dev.gesso.ClipMode;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/** A clip in pixels. Java2D's have hard edges. The shape is null where the bounds say all. */
record Clip(Rectangle bounds, Shape shape, Outlines.Fit fit) {
    /** {@code shape} may be null, for no clip. */
    static Clip of(Shape shape, Rectangle device, Outlines.Fit fit) {
        if (shape == null) {
            return new Clip(device, null, fit);
        }
        if (shape instanceof Rectangle2D box) {
            Rectangle2D shown = box.createIntersection(device.getBounds2D());
            int left = (int) Math.ceil(shown.getMinX() - 0.5);
            int top = (int) Math.ceil(shown.getMinY() - 0.5);
            int width = (int) Math.ceil(shown.getMaxX() - 0.5) - left;
            int height = (int) Math.ceil(shown.getMaxY() - 0.5) - top;
            return new Clip(shown.isEmpty() ? new Rectangle() : new Rectangle(left, top, width, height), null, fit);
        }
        return new Clip(around(shape.getBounds2D(), device), shape, fit);
    }

    /** The pixels of {@code limit} that something within {@code box} could touch. */
    static Rectangle around(Rectangle2D box, Rectangle limit) {
        Rectangle2D shown = new Rectangle2D.Double(box.getX() - 2, box.getY() - 2, box.getWidth() + 4, box.getHeight() + 4).createIntersection(limit);
        return shown.getWidth() > 0 && shown.getHeight() > 0 ? shown.getBounds() : new Rectangle();
    }

    boolean isLike(Clip other) {
        return this == other || (shape == other.shape && bounds.equals(other.bounds));
    }

    void record(Canvas canvas, Outlines outlines) {
        canvas.setAntialias(false).clipRect(bounds.x, bounds.y, bounds.width, bounds.height);
        if (shape != null) {
            PathIterator steps = shape.getPathIterator(null);
            canvas.clipPath(outlines.trace(steps, fit, null), Outlines.ruleOf(steps), ClipMode.INTERSECT);
        }
    }
}
