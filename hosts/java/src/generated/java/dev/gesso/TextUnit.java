// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A part of a text. */
public enum TextUnit {
    /** What a reader takes for one character. */
    GRAPHEME(Layout.TEXT_UNIT_GRAPHEME),
    /** A word, or what lies between two. */
    WORD(Layout.TEXT_UNIT_WORD),
    /** A line as it is laid out. */
    LINE(Layout.TEXT_UNIT_LINE);

    final int code;

    TextUnit(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static TextUnit of(int code) {
        return switch (code) {
            case Layout.TEXT_UNIT_GRAPHEME -> GRAPHEME;
            case Layout.TEXT_UNIT_WORD -> WORD;
            case Layout.TEXT_UNIT_LINE -> LINE;
            default -> null;
        };
    }
}
