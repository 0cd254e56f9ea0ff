// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** How much a button stands out. */
public enum Emphasis {
    /** It has an outline. */
    NORMAL(Layout.EMPHASIS_NORMAL),
    /** It is filled with the accent. */
    PRIMARY(Layout.EMPHASIS_PRIMARY),
    /** It has only its text and icon. */
    QUIET(Layout.EMPHASIS_QUIET),
    /** It is filled with the color of danger. */
    DANGER(Layout.EMPHASIS_DANGER);

    final int code;

    Emphasis(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Emphasis of(int code) {
        return switch (code) {
            case Layout.EMPHASIS_NORMAL -> NORMAL;
            case Layout.EMPHASIS_PRIMARY -> PRIMARY;
            case Layout.EMPHASIS_QUIET -> QUIET;
            case Layout.EMPHASIS_DANGER -> DANGER;
            default -> null;
        };
    }
}
