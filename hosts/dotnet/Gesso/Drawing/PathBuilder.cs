using System.Runtime.CompilerServices;

namespace Gesso;

/// <summary>
/// Collects the steps of a path. Draw it directly if it changes every frame, or build it once if it does not. Angles
/// are radians, clockwise from the x axis.
/// </summary>
public sealed class PathBuilder : IOutline
{
    private PathVerb[] _verbs = [];
    private double[] _values = [];
    private int _verbCount;
    private int _valueCount;

    internal ReadOnlySpan<PathVerb> Verbs => _verbs.AsSpan(0, _verbCount);

    internal ReadOnlySpan<double> Values => _values.AsSpan(0, _valueCount);

    /// <summary>Starts a contour.</summary>
    public PathBuilder MoveTo(double x, double y) => Add(PathVerb.MoveTo, x, y);

    /// <summary>A straight line.</summary>
    public PathBuilder LineTo(double x, double y) => Add(PathVerb.LineTo, x, y);

    /// <summary>A quadratic curve.</summary>
    public PathBuilder QuadTo(double controlX, double controlY, double x, double y) =>
        Add(PathVerb.QuadTo, controlX, controlY, x, y);

    /// <summary>A cubic curve, after its two control points.</summary>
    public PathBuilder CubicTo(double x1, double y1, double x2, double y2, double x, double y) =>
        Add(PathVerb.CubicTo, x1, y1, x2, y2, x, y);

    /// <summary>
    /// An arc around (x, y), joined by a line to what came before. A negative sweep runs counterclockwise.
    /// </summary>
    public PathBuilder Arc(double x, double y, double radiusX, double radiusY, double start, double sweep) =>
        Add(PathVerb.Arc, x, y, radiusX, radiusY, start, sweep);

    /// <summary>A line back to the start of the contour.</summary>
    public PathBuilder Close() => Add(PathVerb.Close);

    /// <summary>A rectangle, as a contour of its own.</summary>
    public PathBuilder AddRect(double x, double y, double width, double height) => Add(PathVerb.Rect, x, y, width, height);

    /// <summary>A rounded rectangle.</summary>
    public PathBuilder AddRoundRect(double x, double y, double width, double height, double radius) =>
        Add(PathVerb.RoundRect, x, y, width, height, radius);

    /// <summary>An ellipse around (x, y).</summary>
    public PathBuilder AddEllipse(double x, double y, double radiusX, double radiusY) =>
        Add(PathVerb.Ellipse, x, y, radiusX, radiusY);

    /// <summary>A circle around (x, y).</summary>
    public PathBuilder AddCircle(double x, double y, double radius) => AddEllipse(x, y, radius, radius);

    /// <summary>
    /// SVG's arc to (x, y): of the four that fit, the flags choose the larger or smaller and the direction.
    /// </summary>
    public PathBuilder ArcTo(
        double radiusX, double radiusY, double rotation, bool large, bool clockwise, double x, double y) =>
        Add(PathVerb.ArcTo, radiusX, radiusY, rotation, large ? 1 : 0, clockwise ? 1 : 0, x, y);

    /// <summary>Forgets the steps and keeps the memory.</summary>
    public PathBuilder Reset()
    {
        (_verbCount, _valueCount) = (0, 0);
        return this;
    }

    /// <summary>A path of the steps so far.</summary>
    public VectorPath Build() => new(Native.PathCreate(Verbs, Values));

    void IOutline.Seal() { }

    // Most steps have two values, which need no list.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private PathBuilder Add(PathVerb verb, double x, double y)
    {
        Span<double> room = Extend(verb, 2);
        (room[0], room[1]) = (x, y);
        return this;
    }

    private PathBuilder Add(PathVerb verb, params ReadOnlySpan<double> values)
    {
        values.CopyTo(Extend(verb, values.Length));
        return this;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Span<double> Extend(PathVerb verb, int count)
    {
        (int verbs, int values) = (_verbCount, _valueCount);
        if (verbs == _verbs.Length || count > _values.Length - values) Grow(count);
        _verbs[verbs] = verb;
        (_verbCount, _valueCount) = (verbs + 1, values + count);
        return _values.AsSpan(values, count);
    }

    private void Grow(int count)
    {
        Array.Resize(ref _verbs, Math.Max(_verbs.Length, 2 * _verbCount + 8));
        Array.Resize(ref _values, Math.Max(_values.Length, 2 * (_valueCount + count)));
    }
}
