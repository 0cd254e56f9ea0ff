package dev.gesso;

import java.util.Arrays;

/**
 * Collects the steps of a path. Draw the builder itself if the path changes every frame, or {@link #build} it once if
 * it does not. Angles are radians, clockwise from the x axis.
 */
public final class PathBuilder {
    private static final int MOST_VALUES_IN_A_STEP = 7;

    byte[] verbs = new byte[16];
    int verbCount;
    double[] values = new double[32];
    int valueCount;

    /** Starts with no steps. */
    public PathBuilder() {}

    /** Starts a contour. */
    public PathBuilder moveTo(double x, double y) {
        return step(Layout.PATH_VERB_MOVE_TO).add(x, y);
    }

    /** Adds a straight line. */
    public PathBuilder lineTo(double x, double y) {
        return step(Layout.PATH_VERB_LINE_TO).add(x, y);
    }

    /** Adds a quadratic Bézier curve with the control point (cx, cy). */
    public PathBuilder quadTo(double cx, double cy, double x, double y) {
        return step(Layout.PATH_VERB_QUAD_TO).add(cx, cy).add(x, y);
    }

    /** Adds a cubic Bézier curve with the control points (cx1, cy1) and (cx2, cy2). */
    public PathBuilder cubicTo(double cx1, double cy1, double cx2, double cy2, double x, double y) {
        return step(Layout.PATH_VERB_CUBIC_TO).add(cx1, cy1).add(cx2, cy2).add(x, y);
    }

    /** Adds SVG's arc to (x, y). Of the four that fit, the flags choose the larger or smaller, and the direction. */
    public PathBuilder arcTo(
            double radiusX, double radiusY, double rotation, boolean large, boolean clockwise, double x, double y) {
        return step(Layout.PATH_VERB_ARC_TO)
                .add(radiusX, radiusY)
                .add(rotation)
                .add(large ? 1 : 0, clockwise ? 1 : 0)
                .add(x, y);
    }

    /** Adds an arc around (x, y), joined by a line to what came before. A negative sweep runs counterclockwise. */
    public PathBuilder arc(double x, double y, double radiusX, double radiusY, double start, double sweep) {
        return step(Layout.PATH_VERB_ARC).add(x, y).add(radiusX, radiusY).add(start, sweep);
    }

    /** Ends the contour with a line back to its start. */
    public PathBuilder close() {
        return step(Layout.PATH_VERB_CLOSE);
    }

    /** Adds a rectangle as a contour of its own. */
    public PathBuilder rect(double x, double y, double width, double height) {
        return step(Layout.PATH_VERB_RECT).add(x, y).add(width, height);
    }

    /** Adds a rounded rectangle as a contour of its own. */
    public PathBuilder roundRect(double x, double y, double width, double height, double radius) {
        return step(Layout.PATH_VERB_ROUND_RECT).add(x, y).add(width, height).add(radius);
    }

    /** Adds an ellipse around (x, y) as a contour of its own. */
    public PathBuilder ellipse(double x, double y, double radiusX, double radiusY) {
        return step(Layout.PATH_VERB_ELLIPSE).add(x, y).add(radiusX, radiusY);
    }

    /** Adds a circle around (x, y) as a contour of its own. */
    public PathBuilder circle(double x, double y, double radius) {
        return ellipse(x, y, radius, radius);
    }

    /** Forgets the steps and keeps the memory. */
    public PathBuilder reset() {
        verbCount = 0;
        valueCount = 0;
        return this;
    }

    /** A path of the steps so far. Later steps do not change it. */
    public Path build() {
        return new Path(Results.ofLong(path -> Native.pathCreate(verbs, verbCount, values, valueCount, path)));
    }

    private PathBuilder step(byte verb) {
        if (verbCount == verbs.length) {
            GessoException.checkLimit(verbCount + 1L, Layout.MAX_PATH_POINTS, "steps in a path");
            verbs = Arrays.copyOf(verbs, 2 * verbs.length);
        }
        if (values.length - valueCount < MOST_VALUES_IN_A_STEP) {
            values = Arrays.copyOf(values, 2 * values.length);
        }
        verbs[verbCount++] = verb;
        return this;
    }

    private PathBuilder add(double value) {
        values[valueCount++] = value;
        return this;
    }

    private PathBuilder add(double first, double second) {
        return add(first).add(second);
    }
}
