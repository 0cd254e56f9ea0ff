package dev.gesso.awt;

import dev.gesso.Canvas;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;

/** A transform from user space to pixels that is not changed, with what drawing asks about it. */
final class Space {
    static final Space IDENTITY = new Space(new AffineTransform());

    final AffineTransform transform;

    /** The most that any length grows by. */
    final double scale;

    /** Neither turned nor sheared. */
    final boolean isUpright;

    /** Circles stay circles. */
    final boolean isUniform;

    final boolean isTranslation;

    Space(AffineTransform transform) {
        this.transform = transform;
        double a = transform.getScaleX();
        double b = transform.getShearY();
        double c = transform.getShearX();
        double d = transform.getScaleY();
        isUpright = b == 0 && c == 0;
        isTranslation = isUpright && a == 1 && d == 1;
        double turning = Math.sqrt((a + d) * (a + d) + (b - c) * (b - c));
        double mirroring = Math.sqrt((a - d) * (a - d) + (b + c) * (b + c));
        scale = (turning + mirroring) / 2;
        isUniform = Math.min(turning, mirroring) <= 1e-9 * scale;
    }

    double x(double x, double y) {
        return transform.getScaleX() * x + transform.getShearX() * y + transform.getTranslateX();
    }

    double y(double x, double y) {
        return transform.getShearY() * x + transform.getScaleY() * y + transform.getTranslateY();
    }

    AffineTransform linear() {
        return new AffineTransform(
                transform.getScaleX(), transform.getShearY(), transform.getShearX(), transform.getScaleY(), 0, 0);
    }

    /** Null if it flattens the plane. */
    static AffineTransform inverse(AffineTransform transform) {
        try {
            return transform.createInverse();
        } catch (NoninvertibleTransformException _) {
            return null;
        }
    }

    static void concat(Canvas canvas, AffineTransform m) {
        canvas.transform(
                m.getScaleX(), m.getShearY(), m.getShearX(), m.getScaleY(), m.getTranslateX(), m.getTranslateY());
    }
}
