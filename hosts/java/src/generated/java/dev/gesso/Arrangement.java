// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Where the spare length of a row or column goes. */
public enum Arrangement {
    /** After the children. */
    START(Layout.ARRANGEMENT_START),
    /** Half before them and half after. */
    CENTER(Layout.ARRANGEMENT_CENTER),
    /** Before them. */
    END(Layout.ARRANGEMENT_END),
    /** Between them. */
    SPACE_BETWEEN(Layout.ARRANGEMENT_SPACE_BETWEEN),
    /** Around each. */
    SPACE_AROUND(Layout.ARRANGEMENT_SPACE_AROUND),
    /** Equally between them and at the ends. */
    SPACE_EVENLY(Layout.ARRANGEMENT_SPACE_EVENLY);

    final int code;

    Arrangement(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Arrangement of(int code) {
        return switch (code) {
            case Layout.ARRANGEMENT_START -> START;
            case Layout.ARRANGEMENT_CENTER -> CENTER;
            case Layout.ARRANGEMENT_END -> END;
            case Layout.ARRANGEMENT_SPACE_BETWEEN -> SPACE_BETWEEN;
            case Layout.ARRANGEMENT_SPACE_AROUND -> SPACE_AROUND;
            case Layout.ARRANGEMENT_SPACE_EVENLY -> SPACE_EVENLY;
            default -> null;
        };
    }
}
