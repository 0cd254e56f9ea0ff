namespace Gesso;

/// <summary>Text that is laid out, with its top left corner at the origin. Offsets count chars.</summary>
public sealed class Paragraph : Resource
{
    internal Paragraph(NativeHandle handle) : base(handle) { }

    /// <summary>Its size.</summary>
    public TextMetrics Metrics => Native.ParagraphMetrics(Handle);

    /// <summary>How many glyphs and fonts it has.</summary>
    public GlyphCounts Counts => Native.ParagraphCounts(Handle);

    /// <summary>The place for a caret that is nearest to a point.</summary>
    public TextPosition PositionAt(double x, double y) => Native.ParagraphPositionAt(Handle, x, y);

    /// <summary>Bounds of no width.</summary>
    public Bounds GetCaret(TextPosition at) => Native.ParagraphCaret(Handle, at.Offset, at.FollowsPrevious);

    /// <summary>What a selection covers.</summary>
    public Bounds[] GetBoxes(int start, int end) => Native.ParagraphBoxes(Handle, start, end).Take<Bounds>();

    /// <summary>The grapheme, word or line that holds an offset.</summary>
    public TextRange RangeAt(int offset, TextUnit unit) => Native.ParagraphRangeAt(Handle, offset, unit);

    /// <summary>One of its glyphs.</summary>
    public GlyphInfo GetGlyph(int index) => Native.ParagraphGlyph(Handle, index);

    /// <summary>One of the fonts that its glyphs name.</summary>
    public Font GetFont(int index) => new(Native.ParagraphFont(Handle, index));

    /// <summary>A path of its glyphs.</summary>
    public VectorPath GetOutline() => new(Native.ParagraphOutline(Handle));
}
