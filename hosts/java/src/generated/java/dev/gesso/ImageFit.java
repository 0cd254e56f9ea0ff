// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** How an image goes in its box. */
public enum ImageFit {
    /** All of it shows, in proportion. */
    CONTAIN(Layout.IMAGE_FIT_CONTAIN),
    /** It fills the box in proportion, and the rest is cut off. */
    COVER(Layout.IMAGE_FIT_COVER),
    /** It is stretched. */
    FILL(Layout.IMAGE_FIT_FILL);

    final int code;

    ImageFit(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static ImageFit of(int code) {
        return switch (code) {
            case Layout.IMAGE_FIT_CONTAIN -> CONTAIN;
            case Layout.IMAGE_FIT_COVER -> COVER;
            case Layout.IMAGE_FIT_FILL -> FILL;
            default -> null;
        };
    }
}
