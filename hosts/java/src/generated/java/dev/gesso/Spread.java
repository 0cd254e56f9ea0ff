// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** What lies past the ends of a gradient or the edges of a pattern. */
public enum Spread {
    /** The color of the nearest end. */
    PAD(Layout.SPREAD_PAD),
    /** The same again. */
    REPEAT(Layout.SPREAD_REPEAT),
    /** The same again, mirrored each time. */
    REFLECT(Layout.SPREAD_REFLECT),
    /** Nothing. */
    NONE(Layout.SPREAD_NONE);

    final int code;

    Spread(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Spread of(int code) {
        return switch (code) {
            case Layout.SPREAD_PAD -> PAD;
            case Layout.SPREAD_REPEAT -> REPEAT;
            case Layout.SPREAD_REFLECT -> REFLECT;
            case Layout.SPREAD_NONE -> NONE;
            default -> null;
        };
    }
}
