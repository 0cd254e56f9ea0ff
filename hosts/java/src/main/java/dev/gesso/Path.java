package dev.gesso;

import java.nio.charset.StandardCharsets;

/** An immutable outline. Make it once, with a {@link PathBuilder} or from SVG, and draw it in any number of frames. */
public final class Path extends Resource {
    Path(long handle) {
        super(handle);
    }

    /**
     * Parses the {@code d} attribute of an SVG path.
     *
     * @throws GessoException if the data has a mistake; the message gives its offset
     */
    public static Path fromSvg(String data) {
        byte[] text = data.getBytes(StandardCharsets.UTF_8);
        return new Path(Results.ofLong(path -> Native.pathFromSvg(text, text.length, path)));
    }

    /** The bounds of the curves, not of their control points. All 0 for an empty path. */
    public Bounds bounds() {
        return Bounds.read(ask(Layout.BOUNDS_SIZE, (path, out) -> Native.pathBounds(path, out)), 0);
    }

    /** Whether filling by the nonzero rule would cover a point. The edge counts as inside. */
    public boolean contains(double x, double y) {
        return contains(x, y, FillRule.NONZERO);
    }

    /** Whether filling would cover a point. The edge counts as inside. */
    public boolean contains(double x, double y, FillRule rule) {
        return ask(Integer.BYTES, (path, out) -> Native.pathContains(path, x, y, rule.code, out))
                        .getInt(0)
                != 0;
    }

    /** The length of all the contours. */
    public double length() {
        return ask(Double.BYTES, (path, out) -> Native.pathLength(path, out)).getDouble(0);
    }

    /** The place at a distance along the path. The distance is held between 0 and the length. */
    public PathPosition positionAt(double distance) {
        return PathPosition.read(
                ask(Layout.PATH_POSITION_SIZE, (path, out) -> Native.pathPositionAt(path, distance, out)), 0);
    }

    /** A new path that fills as this one strokes. Its {@link #contains} is a hit test for the stroke. */
    public Path strokeOutline(Stroke stroke) {
        Encoder pen = stroke.asMessage();
        return new Path(derive((path, out) -> Native.pathStrokeOutline(path, pen.bytes(), pen.size(), out)));
    }
}
