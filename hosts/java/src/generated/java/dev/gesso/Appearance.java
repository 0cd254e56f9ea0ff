// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Which of the theme's two sets of colors is used. */
public enum Appearance {
    /** The one that the system asks for. */
    SYSTEM(Layout.APPEARANCE_SYSTEM),
    /** Dark text on light surfaces. */
    LIGHT(Layout.APPEARANCE_LIGHT),
    /** Light text on dark surfaces. */
    DARK(Layout.APPEARANCE_DARK);

    final int code;

    Appearance(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Appearance of(int code) {
        return switch (code) {
            case Layout.APPEARANCE_SYSTEM -> SYSTEM;
            case Layout.APPEARANCE_LIGHT -> LIGHT;
            case Layout.APPEARANCE_DARK -> DARK;
            default -> null;
        };
    }
}
