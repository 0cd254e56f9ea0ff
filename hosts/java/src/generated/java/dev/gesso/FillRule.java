// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Which points are inside a path that winds round them more than once. */
public enum FillRule {
    /** Those that it winds round more often in one direction than in the other. */
    NONZERO(Layout.FILL_RULE_NONZERO),
    /** Those that it winds round an odd number of times. */
    EVEN_ODD(Layout.FILL_RULE_EVEN_ODD);

    final int code;

    FillRule(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static FillRule of(int code) {
        return switch (code) {
            case Layout.FILL_RULE_NONZERO -> NONZERO;
            case Layout.FILL_RULE_EVEN_ODD -> EVEN_ODD;
            default -> null;
        };
    }
}
