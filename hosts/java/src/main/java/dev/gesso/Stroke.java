package dev.gesso;

import java.util.Objects;

/**
 * An immutable pen, such as {@code Stroke.of(2).withCap(LineCap.ROUND).withDashes(6, 4)}. Its numbers are checked when
 * a frame is drawn.
 */
public final class Stroke {
    private static final Stroke DEFAULT = new Stroke(1, LineCap.BUTT, LineJoin.MITER, 10, new double[0], 0, false);

    private final double width;
    private final LineCap cap;
    private final LineJoin join;
    private final double miterLimit;
    private final double[] dashes;
    private final double dashOffset;
    private final boolean inPixels;

    private Stroke(
            double width,
            LineCap cap,
            LineJoin join,
            double miterLimit,
            double[] dashes,
            double dashOffset,
            boolean inPixels) {
        this.width = width;
        this.cap = Objects.requireNonNull(cap, "cap");
        this.join = Objects.requireNonNull(join, "join");
        this.miterLimit = miterLimit;
        this.dashes = dashes;
        this.dashOffset = dashOffset;
        this.inPixels = inPixels;
    }

    /** A solid pen with butt caps and miter joins of limit 10. */
    public static Stroke of(double width) {
        return DEFAULT.withWidth(width);
    }

    /** One pixel wide at any scale. */
    public static Stroke hairline() {
        return DEFAULT.inPixels();
    }

    /** This pen with another width. */
    public Stroke withWidth(double width) {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, inPixels);
    }

    /** This pen with another shape for open ends. */
    public Stroke withCap(LineCap cap) {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, inPixels);
    }

    /** This pen with another shape for corners. */
    public Stroke withJoin(LineJoin join) {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, inPixels);
    }

    /** This pen with another longest miter, in widths. It is at least 1. */
    public Stroke withMiterLimit(double miterLimit) {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, inPixels);
    }

    /** This pen with lengths that are on and off by turns. None makes it solid. */
    public Stroke withDashes(double... lengths) {
        return new Stroke(width, cap, join, miterLimit, lengths.clone(), dashOffset, inPixels);
    }

    /** This pen, starting each contour this far into its dashes. */
    public Stroke withDashOffset(double dashOffset) {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, inPixels);
    }

    /** This pen with its width and dashes in pixels, whatever the transform. */
    public Stroke inPixels() {
        return new Stroke(width, cap, join, miterLimit, dashes, dashOffset, true);
    }

    void record(Encoder encoder) {
        long lengths = encoder.list(dashes, 0, dashes.length, 1);
        encoder.setStroke(width, miterLimit, dashOffset, lengths, cap.code, join.code, inPixels);
    }

    Encoder asMessage() {
        Encoder message = new Encoder();
        long lengths = message.list(dashes, 0, dashes.length, 1);
        message.putPen(
                message.root(Layout.PEN_SIZE), width, miterLimit, dashOffset, lengths, cap.code, join.code, inPixels);
        return message;
    }

    static void recordSolid(Encoder encoder, double width) {
        encoder.setStroke(width, DEFAULT.miterLimit, 0, Arena.EMPTY, DEFAULT.cap.code, DEFAULT.join.code, false);
    }
}
