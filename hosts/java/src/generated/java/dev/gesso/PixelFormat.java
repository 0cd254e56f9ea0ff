// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The order of a pixel's four bytes in memory, and the meaning of its alpha. */
public enum PixelFormat {
    /** Blue, green and red, each times alpha, then alpha. */
    BGRA_PREMULTIPLIED(Layout.PIXEL_FORMAT_BGRA_PREMULTIPLIED),
    /** Blue, green, red, alpha. */
    BGRA_STRAIGHT(Layout.PIXEL_FORMAT_BGRA_STRAIGHT),
    /** Blue, green, red and a byte that is ignored. */
    BGRA_OPAQUE(Layout.PIXEL_FORMAT_BGRA_OPAQUE),
    /** Red, green and blue, each times alpha, then alpha. */
    RGBA_PREMULTIPLIED(Layout.PIXEL_FORMAT_RGBA_PREMULTIPLIED),
    /** Red, green, blue, alpha. */
    RGBA_STRAIGHT(Layout.PIXEL_FORMAT_RGBA_STRAIGHT),
    /** Red, green, blue and a byte that is ignored. */
    RGBA_OPAQUE(Layout.PIXEL_FORMAT_RGBA_OPAQUE);

    final int code;

    PixelFormat(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static PixelFormat of(int code) {
        return switch (code) {
            case Layout.PIXEL_FORMAT_BGRA_PREMULTIPLIED -> BGRA_PREMULTIPLIED;
            case Layout.PIXEL_FORMAT_BGRA_STRAIGHT -> BGRA_STRAIGHT;
            case Layout.PIXEL_FORMAT_BGRA_OPAQUE -> BGRA_OPAQUE;
            case Layout.PIXEL_FORMAT_RGBA_PREMULTIPLIED -> RGBA_PREMULTIPLIED;
            case Layout.PIXEL_FORMAT_RGBA_STRAIGHT -> RGBA_STRAIGHT;
            case Layout.PIXEL_FORMAT_RGBA_OPAQUE -> RGBA_OPAQUE;
            default -> null;
        };
    }
}
