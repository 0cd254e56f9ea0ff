package dev.gesso;

import java.util.Objects;

/** Colors that blend into each other, such as {@code Gradient.linear(0, 0, 100, 0, RED, BLUE).withDither()}. */
public final class Gradient extends Paint {
    private interface Geometry {
        void record(Encoder to, long colors, long offsets, int spread, boolean dithers, double[] m);
    }

    private final Geometry geometry;
    private final int[] colors;
    private final double[] offsets;
    private final Spread spread;
    private final boolean dithers;
    private final double[] matrix;

    private Gradient(
            Geometry geometry, int[] colors, double[] offsets, Spread spread, boolean dithers, double[] matrix) {
        this.geometry = geometry;
        this.colors = colors;
        this.offsets = offsets;
        this.spread = Objects.requireNonNull(spread, "spread");
        this.dithers = dithers;
        this.matrix = matrix;
    }

    private static Gradient of(int[] colors, Geometry geometry) {
        return new Gradient(geometry, colors.clone(), new double[0], Spread.PAD, false, IDENTITY);
    }

    /** From (x0, y0) to (x1, y1), with the colors at even steps. */
    public static Gradient linear(double x0, double y0, double x1, double y1, int... colors) {
        return of(
                colors,
                (to, list, offsets, spread, dithers, m) -> to.setLinearGradient(
                        x0, y0, x1, y1, list, offsets, spread, dithers, m[0], m[1], m[2], m[3], m[4], m[5]));
    }

    /** From (x, y) out to a radius. */
    public static Gradient radial(double x, double y, double radius, int... colors) {
        return twoCircles(x, y, 0, x, y, radius, colors);
    }

    /** From one circle to another, as the HTML canvas's radial gradient is. */
    public static Gradient twoCircles(
            double x0, double y0, double radius0, double x1, double y1, double radius1, int... colors) {
        return of(
                colors,
                (to, list, offsets, spread, dithers, m) -> to.setRadialGradient(
                        x0, y0, radius0, x1, y1, radius1, list, offsets, spread, dithers, m[0], m[1], m[2], m[3], m[4],
                        m[5]));
    }

    /** Once around (x, y), clockwise from the x axis. */
    public static Gradient sweep(double x, double y, int... colors) {
        return arc(x, y, 0, 2 * Math.PI, colors);
    }

    /** Around (x, y) from the angle {@code start}, in radians. A negative sweep runs counterclockwise. */
    public static Gradient arc(double x, double y, double start, double sweep, int... colors) {
        return of(
                colors,
                (to, list, offsets, spread, dithers, m) -> to.setSweepGradient(
                        x, y, start, sweep, list, offsets, spread, dithers, m[0], m[1], m[2], m[3], m[4], m[5]));
    }

    /** This gradient with each color at an offset from 0 to 1. Two at one offset make a sudden step. */
    public Gradient withOffsets(double... offsets) {
        return new Gradient(geometry, colors, offsets.clone(), spread, dithers, matrix);
    }

    /** This gradient with something else than {@link Spread#PAD} past its ends. */
    public Gradient withSpread(Spread spread) {
        return new Gradient(geometry, colors, offsets, spread, dithers, matrix);
    }

    /** This gradient with a fine pattern that hides the steps between 8-bit colors. */
    public Gradient withDither() {
        return new Gradient(geometry, colors, offsets, spread, true, matrix);
    }

    /** This gradient under a transform of its own, which takes (x, y) to (a x + c y + e, b x + d y + f). */
    public Gradient withTransform(double a, double b, double c, double d, double e, double f) {
        return new Gradient(geometry, colors, offsets, spread, dithers, new double[] {a, b, c, d, e, f});
    }

    @Override
    void record(Recording recording) {
        Encoder to = recording.encoder;
        geometry.record(
                to,
                to.list(colors, 0, colors.length),
                to.list(offsets, 0, offsets.length, 1),
                spread.code,
                dithers,
                matrix);
    }
}
