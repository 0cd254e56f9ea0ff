package dev.gesso;

/** Glyphs that some other library has rasterized, for {@link Canvas#drawMasks}. Masks are only ever added. */
public final class MaskSet extends Resource {
    /** Starts with none. */
    public MaskSet() {
        super(Results.ofLong(Native::maskSetCreate));
    }

    /** Copies rows of coverage whose corner lies at (left, top) from their origin, and returns their number. */
    public int add(byte[] coverage, int left, int top, int width) {
        return ask(
                        Integer.BYTES,
                        (set, out) -> Native.maskSetAdd(set, coverage, coverage.length, left, top, width, out))
                .getInt(0);
    }
}
