// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Where the lines of a text lie across its width. */
public enum TextAlign {
    /** At the side where their direction starts. */
    START(Layout.TEXT_ALIGN_START),
    /** At the side where their direction ends. */
    END(Layout.TEXT_ALIGN_END),
    /** At the left. */
    LEFT(Layout.TEXT_ALIGN_LEFT),
    /** At the right. */
    RIGHT(Layout.TEXT_ALIGN_RIGHT),
    /** In the middle. */
    CENTER(Layout.TEXT_ALIGN_CENTER),
    /** Lines that wrap fill the width, and the others are at the start. */
    JUSTIFY(Layout.TEXT_ALIGN_JUSTIFY);

    final int code;

    TextAlign(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static TextAlign of(int code) {
        return switch (code) {
            case Layout.TEXT_ALIGN_START -> START;
            case Layout.TEXT_ALIGN_END -> END;
            case Layout.TEXT_ALIGN_LEFT -> LEFT;
            case Layout.TEXT_ALIGN_RIGHT -> RIGHT;
            case Layout.TEXT_ALIGN_CENTER -> CENTER;
            case Layout.TEXT_ALIGN_JUSTIFY -> JUSTIFY;
            default -> null;
        };
    }
}
