package dev.gesso.awt;

import dev.gesso.Canvas;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;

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

    /** From a mere translation to the nearest whole one, and otherwise nothing. */
    final Point2D rounding;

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
        rounding = isTranslation
                ? new Point2D.Double(toWhole(transform.getTranslateX()), toWhole(transform.getTranslateY()))
                : new Point2D.Double();
    }

    /** It goes a hair past, so that the sum is never just short. */
    private static double toWhole(double offset) {
        double whole = Math.floor(offset + 0.5);
        return whole == offset ? 0 : whole - offset + 1e-6;
    }

    /** What the width of a line grows by. */
    double scaleAcross(Line2D line) {
        double angle = Math.atan2(line.getY2() - line.getY1(), line.getX2() - line.getX1());
        return transform
                .deltaTransform(new Point2D.Double(Math.sin(angle), -Math.cos(angle)), null)
                .distance(0, 0);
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
