// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** How wide a window is, after zoom. */
public enum SizeClass {
    /** Under 600 units. */
    COMPACT(Layout.SIZE_CLASS_COMPACT),
    /** Under 840 units. */
    MEDIUM(Layout.SIZE_CLASS_MEDIUM),
    /** Wider. */
    EXPANDED(Layout.SIZE_CLASS_EXPANDED);

    final int code;

    SizeClass(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static SizeClass of(int code) {
        return switch (code) {
            case Layout.SIZE_CLASS_COMPACT -> COMPACT;
            case Layout.SIZE_CLASS_MEDIUM -> MEDIUM;
            case Layout.SIZE_CLASS_EXPANDED -> EXPANDED;
            default -> null;
        };
    }
}
