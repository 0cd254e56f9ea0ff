// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A size and weight of text, by what it is for. */
public enum TypeRole {
    /** Running text. */
    BODY(Layout.TYPE_ROLE_BODY),
    /** The text of controls. */
    LABEL(Layout.TYPE_ROLE_LABEL),
    /** Small print. */
    CAPTION(Layout.TYPE_ROLE_CAPTION),
    /** The name of a card or a section. */
    TITLE(Layout.TYPE_ROLE_TITLE),
    /** The name of a page. */
    HEADING(Layout.TYPE_ROLE_HEADING),
    /** A large figure or greeting. */
    DISPLAY(Layout.TYPE_ROLE_DISPLAY),
    /** Text of a fixed pitch. */
    CODE(Layout.TYPE_ROLE_CODE);

    final int code;

    TypeRole(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static TypeRole of(int code) {
        return switch (code) {
            case Layout.TYPE_ROLE_BODY -> BODY;
            case Layout.TYPE_ROLE_LABEL -> LABEL;
            case Layout.TYPE_ROLE_CAPTION -> CAPTION;
            case Layout.TYPE_ROLE_TITLE -> TITLE;
            case Layout.TYPE_ROLE_HEADING -> HEADING;
            case Layout.TYPE_ROLE_DISPLAY -> DISPLAY;
            case Layout.TYPE_ROLE_CODE -> CODE;
            default -> null;
        };
    }
}
