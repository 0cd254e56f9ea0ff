// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The shape of a stroke's open ends. */
public enum LineCap {
    /** Cut off at the end point. */
    BUTT(Layout.LINE_CAP_BUTT),
    /** A half disc. */
    ROUND(Layout.LINE_CAP_ROUND),
    /** Cut off half a width past the end point. */
    SQUARE(Layout.LINE_CAP_SQUARE);

    final int code;

    LineCap(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static LineCap of(int code) {
        return switch (code) {
            case Layout.LINE_CAP_BUTT -> BUTT;
            case Layout.LINE_CAP_ROUND -> ROUND;
            case Layout.LINE_CAP_SQUARE -> SQUARE;
            default -> null;
        };
    }
}
