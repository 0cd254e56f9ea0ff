// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A button of a mouse. */
public enum PointerButton {
    /** No button. */
    NONE(Layout.POINTER_BUTTON_NONE),
    /** Usually the left one. */
    PRIMARY(Layout.POINTER_BUTTON_PRIMARY),
    /** The wheel. */
    MIDDLE(Layout.POINTER_BUTTON_MIDDLE),
    /** Usually the right one. */
    SECONDARY(Layout.POINTER_BUTTON_SECONDARY),
    /** The first side button. */
    BACK(Layout.POINTER_BUTTON_BACK),
    /** The second side button. */
    FORWARD(Layout.POINTER_BUTTON_FORWARD);

    final int code;

    PointerButton(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static PointerButton of(int code) {
        return switch (code) {
            case Layout.POINTER_BUTTON_NONE -> NONE;
            case Layout.POINTER_BUTTON_PRIMARY -> PRIMARY;
            case Layout.POINTER_BUTTON_MIDDLE -> MIDDLE;
            case Layout.POINTER_BUTTON_SECONDARY -> SECONDARY;
            case Layout.POINTER_BUTTON_BACK -> BACK;
            case Layout.POINTER_BUTTON_FORWARD -> FORWARD;
            default -> null;
        };
    }
}
