// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * Facts about a font. Lengths are for a size of 1.
 *
 * @param ascent From the baseline up to the top of a line.
 * @param descent From the baseline down to the bottom of a line.
 * @param lineGap Between lines.
 * @param weight 400 is regular and 700 is bold.
 * @param isItalic Whether it slants.
 * @param glyphCount Glyphs are numbered from 0 up to this.
 */
public record FontInfo(double ascent, double descent, double lineGap, int weight, boolean isItalic, int glyphCount) {
    static FontInfo read(ByteBuffer bytes, int at) {
        return new FontInfo(
bytes.getDouble(at + FONT_INFO_ASCENT_AT),
bytes.getDouble(at + FONT_INFO_DESCENT_AT),
bytes.getDouble(at + FONT_INFO_LINE_GAP_AT),
bytes.getInt(at + FONT_INFO_WEIGHT_AT),
bytes.getInt(at + FONT_INFO_IS_ITALIC_AT) != 0,
bytes.getInt(at + FONT_INFO_GLYPH_COUNT_AT));
    }
}
