// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The directions that something goes in. */
public enum Axis {
    /** Up and down. */
    VERTICAL(Layout.AXIS_VERTICAL),
    /** From side to side. */
    HORIZONTAL(Layout.AXIS_HORIZONTAL),
    /** Both ways. */
    BOTH(Layout.AXIS_BOTH);

    final int code;

    Axis(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Axis of(int code) {
        return switch (code) {
            case Layout.AXIS_VERTICAL -> VERTICAL;
            case Layout.AXIS_HORIZONTAL -> HORIZONTAL;
            case Layout.AXIS_BOTH -> BOTH;
            default -> null;
        };
    }
}
