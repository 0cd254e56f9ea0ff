package dev.gesso;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Text that a {@link ParagraphBuilder} has laid out. It is immutable. Its top left corner is at the origin, and offsets
 * count chars, as those of a {@code String} do.
 */
public final class Paragraph extends Resource {
    Paragraph(long handle) {
        super(handle);
    }

    /** Its size, baselines and number of lines. */
    public TextMetrics metrics() {
        return TextMetrics.read(ask(Layout.TEXT_METRICS_SIZE, Native::paragraphMetrics), 0);
    }

    /** The place for a caret that is nearest to a point. */
    public TextPosition positionAt(double x, double y) {
        return TextPosition.read(
                ask(Layout.TEXT_POSITION_SIZE, (text, out) -> Native.paragraphPositionAt(text, x, y, out)), 0);
    }

    /** The caret before the grapheme that holds an offset, as bounds of no width. */
    public Bounds caret(int offset) {
        return caret(new TextPosition(offset, false));
    }

    /** The caret at a position, as bounds of no width. */
    public Bounds caret(TextPosition at) {
        return Bounds.read(
                ask(
                        Layout.BOUNDS_SIZE,
                        (text, out) -> Native.paragraphCaret(text, at.offset(), at.followsPrevious(), out)),
                0);
    }

    /** What a selection between two offsets covers: a box for each stretch of each line. */
    public List<Bounds> boxes(int start, int end) {
        return use(text -> Results.ofStructs(
                Layout.BOUNDS_SIZE, Bounds::read, out -> Native.paragraphBoxes(text, start, end, out)));
    }

    /** The grapheme, word or line that holds an offset. */
    public TextRange rangeAt(int offset, TextUnit unit) {
        return TextRange.read(
                ask(Layout.TEXT_RANGE_SIZE, (text, out) -> Native.paragraphRangeAt(text, offset, unit.code, out)), 0);
    }

    /** How many glyphs and fonts it has, and how many characters no font had. */
    public GlyphCounts counts() {
        return GlyphCounts.read(ask(Layout.GLYPH_COUNTS_SIZE, Native::paragraphCounts), 0);
    }

    /** Its glyphs and their places, as {@link Canvas#drawGlyphs} takes them. */
    public List<GlyphInfo> glyphs() {
        return IntStream.range(0, counts().glyphs())
                .mapToObj(index -> GlyphInfo.read(
                        ask(Layout.GLYPH_INFO_SIZE, (text, out) -> Native.paragraphGlyph(text, index, out)), 0))
                .toList();
    }

    /** A new handle to the font that a {@link GlyphInfo} names. */
    public Font font(int index) {
        return new Font(derive((text, out) -> Native.paragraphFont(text, index, out)));
    }

    /** A new path of its glyphs, to stroke or to clip by. */
    public Path outline() {
        return new Path(derive(Native::paragraphOutline));
    }
}
