// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The direction that a text is read in as a whole. */
public enum TextDirection {
    /** That of the first letter after each line break. */
    AUTOMATIC(Layout.TEXT_DIRECTION_AUTOMATIC),
    /** As English is. */
    LEFT_TO_RIGHT(Layout.TEXT_DIRECTION_LEFT_TO_RIGHT),
    /** As Arabic is. */
    RIGHT_TO_LEFT(Layout.TEXT_DIRECTION_RIGHT_TO_LEFT);

    final int code;

    TextDirection(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static TextDirection of(int code) {
        return switch (code) {
            case Layout.TEXT_DIRECTION_AUTOMATIC -> AUTOMATIC;
            case Layout.TEXT_DIRECTION_LEFT_TO_RIGHT -> LEFT_TO_RIGHT;
            case Layout.TEXT_DIRECTION_RIGHT_TO_LEFT -> RIGHT_TO_LEFT;
            default -> null;
        };
    }
}
