// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * One glyph of a paragraph.
 *
 * @param id Its number in its font.
 * @param x Of its origin.
 * @param y Of its origin.
 * @param font The number of its font among the paragraph's.
 * @param size Of the font.
 * @param offset Where its characters start in the text.
 */
public record GlyphInfo(int id, double x, double y, int font, double size, int offset) {
    static GlyphInfo read(ByteBuffer bytes, int at) {
        return new GlyphInfo(
bytes.getInt(at + GLYPH_INFO_ID_AT),
bytes.getDouble(at + GLYPH_INFO_X_AT),
bytes.getDouble(at + GLYPH_INFO_Y_AT),
bytes.getInt(at + GLYPH_INFO_FONT_AT),
bytes.getDouble(at + GLYPH_INFO_SIZE_AT),
bytes.getInt(at + GLYPH_INFO_OFFSET_AT));
    }
}
