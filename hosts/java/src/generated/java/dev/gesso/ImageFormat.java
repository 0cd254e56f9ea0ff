// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A kind of image file. */
public enum ImageFormat {
    /** Lossless, with alpha. */
    PNG(Layout.IMAGE_FORMAT_PNG),
    /** Lossy. What is transparent becomes black. */
    JPEG(Layout.IMAGE_FORMAT_JPEG),
    /** Lossy, with alpha. */
    WEBP(Layout.IMAGE_FORMAT_WEBP),
    /** Lossless, with alpha. */
    WEBP_LOSSLESS(Layout.IMAGE_FORMAT_WEBP_LOSSLESS);

    final int code;

    ImageFormat(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static ImageFormat of(int code) {
        return switch (code) {
            case Layout.IMAGE_FORMAT_PNG -> PNG;
            case Layout.IMAGE_FORMAT_JPEG -> JPEG;
            case Layout.IMAGE_FORMAT_WEBP -> WEBP;
            case Layout.IMAGE_FORMAT_WEBP_LOSSLESS -> WEBP_LOSSLESS;
            default -> null;
        };
    }
}
