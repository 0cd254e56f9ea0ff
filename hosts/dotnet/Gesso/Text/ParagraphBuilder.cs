using System.Text;

namespace Gesso;

/// <summary>A text, and how to lay it out.</summary>
/// <param name="style">For what is added without one.</param>
public sealed class ParagraphBuilder(TextStyle style)
{
    private readonly TextStyle _style = style ?? throw new ArgumentNullException(nameof(style));
    private readonly StringBuilder _text = new();
    private readonly List<(int End, TextStyle Style)> _spans = [];

    /// <summary>Lines wrap at this width.</summary>
    public double MaxWidth { get; set; } = double.PositiveInfinity;

    /// <summary>Lines are aligned within at least this width.</summary>
    public double MinWidth { get; set; }

    /// <summary>Where the lines lie across the width.</summary>
    public TextAlign Align { get; set; }

    /// <summary>The direction that it is read in as a whole.</summary>
    public TextDirection Direction { get; set; }

    /// <summary>In font sizes, or 0 for what the fonts ask.</summary>
    public double LineHeight { get; set; }

    /// <summary>0 for any number.</summary>
    public int MaxLines { get; set; }

    /// <summary>Ends the last line in one if text is left out.</summary>
    public bool Ellipsis { get; set; }

    /// <summary>Multiplies sizes and letter spacing.</summary>
    public double Zoom { get; set; } = 1;

    /// <summary>The metrics that paragraphs of these would have, in one call.</summary>
    public static TextMetrics[] Measure(IEnumerable<ParagraphBuilder> requests) =>
        Encoder.Send(to => new Wire.MeasureRequests(to.List(requests, it => it.Encode(to))), Native.MeasureText)
            .Take<TextMetrics>();

    /// <summary>Appends text, in a style of its own if one is given.</summary>
    public ParagraphBuilder Add(ReadOnlySpan<char> text, TextStyle? style = null)
    {
        if (style is not null && _text.Length > _spans.LastOrDefault().End) _spans.Add((_text.Length, _style));
        _text.Append(text);
        if (style is not null) _spans.Add((_text.Length, style));
        return this;
    }

    /// <summary>Lays it out.</summary>
    public Paragraph Build() => new(Encoder.Send(Encode, Native.ParagraphCreate));

    /// <summary>The metrics that its paragraph would have.</summary>
    public TextMetrics Measure() => Measure([this])[0];

    private Wire.ParagraphSpec Encode(Encoder to) => new(
        to.Text(_text.ToString()), _style.Encode(to),
        to.List(_spans, it => new Wire.TextSpan((uint)it.End, it.Style.Encode(to))),
        MinWidth, MaxWidth, Zoom, LineHeight, MaxLines, Align, Direction, Ellipsis);
}
