// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** How an image is read between its pixels. */
public enum Sampling {
    /** Blends the nearest four, and averages when it shrinks. */
    BILINEAR(Layout.SAMPLING_BILINEAR),
    /** Takes the nearest one, even when it shrinks. */
    NEAREST(Layout.SAMPLING_NEAREST),
    /** Fits a Catmull-Rom curve to the nearest sixteen, and averages when it shrinks. */
    BICUBIC(Layout.SAMPLING_BICUBIC);

    final int code;

    Sampling(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Sampling of(int code) {
        return switch (code) {
            case Layout.SAMPLING_BILINEAR -> BILINEAR;
            case Layout.SAMPLING_NEAREST -> NEAREST;
            case Layout.SAMPLING_BICUBIC -> BICUBIC;
            default -> null;
        };
    }
}
