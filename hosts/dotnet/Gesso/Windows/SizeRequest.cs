namespace Gesso;

/// <summary>Asks how large a node that has been applied, or else a text, is within some bounds.</summary>
/// <param name="Node">0 for a text.</param>
public sealed record SizeRequest(int Node)
{
    /// <summary>For a text, in the theme's body type unless its properties say otherwise.</summary>
    public SizeRequest(string text) : this(0) => Props[Prop.Text] = Setting.Text(text);

    /// <summary>Those of the text.</summary>
    public Dictionary<Prop, Setting> Props { get; } = [];

    /// <summary>The least width.</summary>
    public double MinWidth { get; init; }

    /// <summary>The greatest width.</summary>
    public double MaxWidth { get; init; } = double.PositiveInfinity;

    /// <summary>The least height.</summary>
    public double MinHeight { get; init; }

    /// <summary>The greatest height.</summary>
    public double MaxHeight { get; init; } = double.PositiveInfinity;

    /// <summary>The bounds and the answer are this many times the units of views.</summary>
    public double Zoom { get; init; } = 1;

    internal Wire.SizeRequest Encode(Encoder to) =>
        new((uint)Node, Setting.EncodeProps(Props, to), MinWidth, MaxWidth, MinHeight, MaxHeight, Zoom);
}
