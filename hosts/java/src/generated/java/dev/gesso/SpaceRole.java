// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A distance between things. */
public enum SpaceRole {
    /** 4 units. */
    TINY(Layout.SPACE_ROLE_TINY),
    /** 8 units. */
    SMALL(Layout.SPACE_ROLE_SMALL),
    /** 12 units. */
    MEDIUM(Layout.SPACE_ROLE_MEDIUM),
    /** 16 units. */
    LARGE(Layout.SPACE_ROLE_LARGE),
    /** 24 units. */
    HUGE(Layout.SPACE_ROLE_HUGE);

    final int code;

    SpaceRole(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static SpaceRole of(int code) {
        return switch (code) {
            case Layout.SPACE_ROLE_TINY -> TINY;
            case Layout.SPACE_ROLE_SMALL -> SMALL;
            case Layout.SPACE_ROLE_MEDIUM -> MEDIUM;
            case Layout.SPACE_ROLE_LARGE -> LARGE;
            case Layout.SPACE_ROLE_HUGE -> HUGE;
            default -> null;
        };
    }
}
