// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A color of the theme, by what it is for. */
public enum ColorRole {
    /** The window, behind all else. */
    BACKGROUND(Layout.COLOR_ROLE_BACKGROUND),
    /** Cards, fields, bars and menus. */
    SURFACE(Layout.COLOR_ROLE_SURFACE),
    /** A fill that stands out a little from a surface. */
    SUBTLE(Layout.COLOR_ROLE_SUBTLE),
    /** Lines between and around surfaces. */
    BORDER(Layout.COLOR_ROLE_BORDER),
    /** The edges of controls. */
    OUTLINE(Layout.COLOR_ROLE_OUTLINE),
    /** Text and icons. */
    TEXT(Layout.COLOR_ROLE_TEXT),
    /** Text that matters less. */
    MUTED(Layout.COLOR_ROLE_MUTED),
    /** What is chosen, or asks to be. */
    ACCENT(Layout.COLOR_ROLE_ACCENT),
    /** Text on the accent. */
    ON_ACCENT(Layout.COLOR_ROLE_ON_ACCENT),
    /** Behind what is selected. */
    ACCENT_SUBTLE(Layout.COLOR_ROLE_ACCENT_SUBTLE),
    /** Errors, and what destroys. */
    DANGER(Layout.COLOR_ROLE_DANGER),
    /** What needs care. */
    WARNING(Layout.COLOR_ROLE_WARNING),
    /** What went well. */
    SUCCESS(Layout.COLOR_ROLE_SUCCESS);

    final int code;

    ColorRole(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static ColorRole of(int code) {
        return switch (code) {
            case Layout.COLOR_ROLE_BACKGROUND -> BACKGROUND;
            case Layout.COLOR_ROLE_SURFACE -> SURFACE;
            case Layout.COLOR_ROLE_SUBTLE -> SUBTLE;
            case Layout.COLOR_ROLE_BORDER -> BORDER;
            case Layout.COLOR_ROLE_OUTLINE -> OUTLINE;
            case Layout.COLOR_ROLE_TEXT -> TEXT;
            case Layout.COLOR_ROLE_MUTED -> MUTED;
            case Layout.COLOR_ROLE_ACCENT -> ACCENT;
            case Layout.COLOR_ROLE_ON_ACCENT -> ON_ACCENT;
            case Layout.COLOR_ROLE_ACCENT_SUBTLE -> ACCENT_SUBTLE;
            case Layout.COLOR_ROLE_DANGER -> DANGER;
            case Layout.COLOR_ROLE_WARNING -> WARNING;
            case Layout.COLOR_ROLE_SUCCESS -> SUCCESS;
            default -> null;
        };
    }
}
