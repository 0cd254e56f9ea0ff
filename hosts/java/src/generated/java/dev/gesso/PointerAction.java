// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** What a pointer did. */
public enum PointerAction {
    /** It moved. */
    MOVE(Layout.POINTER_ACTION_MOVE),
    /** A button went down. */
    PRESS(Layout.POINTER_ACTION_PRESS),
    /** A button went up. */
    RELEASE(Layout.POINTER_ACTION_RELEASE),
    /** It came over the window. */
    ENTER(Layout.POINTER_ACTION_ENTER),
    /** It left the window. */
    LEAVE(Layout.POINTER_ACTION_LEAVE);

    final int code;

    PointerAction(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static PointerAction of(int code) {
        return switch (code) {
            case Layout.POINTER_ACTION_MOVE -> MOVE;
            case Layout.POINTER_ACTION_PRESS -> PRESS;
            case Layout.POINTER_ACTION_RELEASE -> RELEASE;
            case Layout.POINTER_ACTION_ENTER -> ENTER;
            case Layout.POINTER_ACTION_LEAVE -> LEAVE;
            default -> null;
        };
    }
}
