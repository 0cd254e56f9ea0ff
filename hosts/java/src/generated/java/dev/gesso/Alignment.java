// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Where a child lies in the room that it is given. */
public enum Alignment {
    /** At the top, or where lines of text start. */
    START(Layout.ALIGNMENT_START),
    /** In the middle. */
    CENTER(Layout.ALIGNMENT_CENTER),
    /** At the bottom, or where lines of text end. */
    END(Layout.ALIGNMENT_END),
    /** It is as large as the room. */
    STRETCH(Layout.ALIGNMENT_STRETCH);

    final int code;

    Alignment(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Alignment of(int code) {
        return switch (code) {
            case Layout.ALIGNMENT_START -> START;
            case Layout.ALIGNMENT_CENTER -> CENTER;
            case Layout.ALIGNMENT_END -> END;
            case Layout.ALIGNMENT_STRETCH -> STRETCH;
            default -> null;
        };
    }
}
