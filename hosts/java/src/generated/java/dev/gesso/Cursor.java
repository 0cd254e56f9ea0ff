// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The look of the pointer. */
public enum Cursor {
    /** The usual one. */
    ARROW(Layout.CURSOR_ARROW),
    /** An I-beam. */
    TEXT(Layout.CURSOR_TEXT),
    /** For a link. */
    HAND(Layout.CURSOR_HAND),
    /** For picking a point. */
    CROSSHAIR(Layout.CURSOR_CROSSHAIR),
    /** Four arrows. */
    MOVE(Layout.CURSOR_MOVE),
    /** Arrows to the left and right. */
    RESIZE_ACROSS(Layout.CURSOR_RESIZE_ACROSS),
    /** Arrows up and down. */
    RESIZE_DOWN(Layout.CURSOR_RESIZE_DOWN),
    /** For when the program is busy. */
    WAIT(Layout.CURSOR_WAIT),
    /** For what cannot be done here. */
    FORBIDDEN(Layout.CURSOR_FORBIDDEN),
    /** None. */
    HIDDEN(Layout.CURSOR_HIDDEN);

    final int code;

    Cursor(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Cursor of(int code) {
        return switch (code) {
            case Layout.CURSOR_ARROW -> ARROW;
            case Layout.CURSOR_TEXT -> TEXT;
            case Layout.CURSOR_HAND -> HAND;
            case Layout.CURSOR_CROSSHAIR -> CROSSHAIR;
            case Layout.CURSOR_MOVE -> MOVE;
            case Layout.CURSOR_RESIZE_ACROSS -> RESIZE_ACROSS;
            case Layout.CURSOR_RESIZE_DOWN -> RESIZE_DOWN;
            case Layout.CURSOR_WAIT -> WAIT;
            case Layout.CURSOR_FORBIDDEN -> FORBIDDEN;
            case Layout.CURSOR_HIDDEN -> HIDDEN;
            default -> null;
        };
    }
}
