namespace Gesso;

/// <summary>How outlines are stroked. A width converts to one that is solid, with butt caps and miter joins.</summary>
/// <param name="Width">Across the line.</param>
public readonly record struct Stroke(double Width)
{
    /// <summary>One unit wide.</summary>
    public Stroke() : this(1) { }

    /// <summary>One pixel wide at any scale.</summary>
    public static Stroke Hairline => new(1) { InPixels = true };

    /// <summary>The shape of open ends.</summary>
    public LineCap Cap { get; init; }

    /// <summary>The shape of corners.</summary>
    public LineJoin Join { get; init; }

    /// <summary>The longest miter, in widths.</summary>
    public double MiterLimit { get; init; } = 10;

    /// <summary>Lengths on and off by turns, or null for a solid line.</summary>
    public double[]? Dashes { get; init; }

    /// <summary>How far into the pattern each contour starts.</summary>
    public double DashOffset { get; init; }

    /// <summary>Width and dashes ignore the transform.</summary>
    public bool InPixels { get; init; }

    /// <summary>A plain one of this width.</summary>
    public static implicit operator Stroke(double width) => new(width);

    internal Wire.Pen Encode(Encoder to) =>
        new(Width, MiterLimit, DashOffset, to.List<double>(Dashes), Cap, Join, InPixels);
}
