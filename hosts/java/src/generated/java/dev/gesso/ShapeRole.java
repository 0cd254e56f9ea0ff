// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A radius of corners. */
public enum ShapeRole {
    /** 4, as a checkbox has. */
    SMALL(Layout.SHAPE_ROLE_SMALL),
    /** 7, as a button has. */
    MEDIUM(Layout.SHAPE_ROLE_MEDIUM),
    /** 12, as a card has. */
    LARGE(Layout.SHAPE_ROLE_LARGE),
    /** Half the shorter side. */
    FULL(Layout.SHAPE_ROLE_FULL);

    final int code;

    ShapeRole(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static ShapeRole of(int code) {
        return switch (code) {
            case Layout.SHAPE_ROLE_SMALL -> SMALL;
            case Layout.SHAPE_ROLE_MEDIUM -> MEDIUM;
            case Layout.SHAPE_ROLE_LARGE -> LARGE;
            case Layout.SHAPE_ROLE_FULL -> FULL;
            default -> null;
        };
    }
}
