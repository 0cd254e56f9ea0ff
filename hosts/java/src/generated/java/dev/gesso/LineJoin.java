// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The shape of a stroke's corners. */
public enum LineJoin {
    /** A point, or a bevel where the point would pass the miter limit. */
    MITER(Layout.LINE_JOIN_MITER),
    /** An arc. */
    ROUND(Layout.LINE_JOIN_ROUND),
    /** A straight cut. */
    BEVEL(Layout.LINE_JOIN_BEVEL);

    final int code;

    LineJoin(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static LineJoin of(int code) {
        return switch (code) {
            case Layout.LINE_JOIN_MITER -> MITER;
            case Layout.LINE_JOIN_ROUND -> ROUND;
            case Layout.LINE_JOIN_BEVEL -> BEVEL;
            default -> null;
        };
    }
}
