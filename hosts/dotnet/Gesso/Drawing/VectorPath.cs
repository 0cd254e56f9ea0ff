namespace Gesso;

/// <summary>What a canvas takes as a path: a <see cref="VectorPath"/> or a <see cref="PathBuilder"/>.</summary>
public interface IOutline
{
    // Keeps other types from being one.
    internal void Seal();
}

/// <summary>An outline that never changes.</summary>
public sealed class VectorPath : Resource, IOutline
{
    internal VectorPath(NativeHandle handle) : base(handle) { }

    /// <summary>Of the curves, not of their control points.</summary>
    public Bounds Bounds => Native.PathBounds(Handle);

    /// <summary>Of all its contours.</summary>
    public double Length => Native.PathLength(Handle);

    /// <summary>Parses the d attribute of an SVG path.</summary>
    public static VectorPath ParseSvgPathData(string data) => new(Native.PathFromSvg(Encoder.ToUtf8(data)));

    /// <summary>Whether filling would cover the point. The edge counts as inside.</summary>
    public bool Contains(double x, double y, FillRule rule = FillRule.Nonzero) => Native.PathContains(Handle, x, y, rule);

    /// <summary>The distance is held between the ends of the path.</summary>
    public PathPosition PositionAt(double distance) => Native.PathPositionAt(Handle, distance);

    /// <summary>The path that fills as this one strokes.</summary>
    public VectorPath StrokeOutline(Stroke stroke) =>
        new(Encoder.Send(stroke.Encode, pen => Native.PathStrokeOutline(Handle, pen)));

    void IOutline.Seal() { }
}
