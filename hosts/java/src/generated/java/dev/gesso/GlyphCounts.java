// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * What a paragraph is drawn with.
 *
 * @param glyphs All of them.
 * @param missing Those that stand in for a character that no font has.
 * @param fonts Fallbacks included.
 */
public record GlyphCounts(int glyphs, int missing, int fonts) {
    static GlyphCounts read(ByteBuffer bytes, int at) {
        return new GlyphCounts(
bytes.getInt(at + GLYPH_COUNTS_GLYPHS_AT),
bytes.getInt(at + GLYPH_COUNTS_MISSING_AT),
bytes.getInt(at + GLYPH_COUNTS_FONTS_AT));
    }
}
