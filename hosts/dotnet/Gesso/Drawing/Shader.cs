using Gesso.Wire;

namespace Gesso;

/// <summary>A gradient or a texture to draw shapes with. It is a plain value, with nothing to dispose.</summary>
public abstract record Shader
{
    private protected Shader() { }

    /// <summary>Applies before the transform of each shape.</summary>
    public Matrix Matrix { get; init; } = Matrix.Identity;

    /// <summary>A gradient along a line. Offsets go from 0 to 1, one for each color, or are null for even steps.</summary>
    public static Gradient CreateLinearGradient(
        Point from, Point to, Color[] colors, double[]? offsets = null, Spread spread = Spread.Pad) =>
        new(colors, offsets, spread, (into, ramp) => into.Add(new SetLinearGradient(from, to, ramp)));

    /// <summary>A gradient from a point outwards.</summary>
    public static Gradient CreateRadialGradient(
        Point center, double radius, Color[] colors, double[]? offsets = null, Spread spread = Spread.Pad) =>
        CreateTwoPointConicalGradient(center, 0, center, radius, colors, offsets, spread);

    /// <summary>A gradient from one circle to another.</summary>
    public static Gradient CreateTwoPointConicalGradient(
        Point from, double fromRadius, Point to, double toRadius, Color[] colors, double[]? offsets = null,
        Spread spread = Spread.Pad) =>
        new(colors, offsets, spread, (into, ramp) => into.Add(new SetRadialGradient(from, fromRadius, to, toRadius, ramp)));

    /// <summary>A gradient around a point, in radians. A negative sweep runs counterclockwise.</summary>
    public static Gradient CreateSweepGradient(
        Point center, Color[] colors, double[]? offsets = null, Spread spread = Spread.Pad, double start = 0,
        double sweep = Math.Tau) =>
        new(colors, offsets, spread, (into, ramp) => into.Add(new SetSweepGradient(center, start, sweep, ramp)));

    /// <summary>Tiles a texture.</summary>
    public static Shader CreateImage(Texture texture, Spread spreadX = Spread.Repeat, Spread spreadY = Spread.Repeat) =>
        new Pattern(texture ?? throw new ArgumentNullException(nameof(texture)), spreadX, spreadY);

    internal abstract void Record(Encoder to);

    private sealed record Pattern(Texture Texture, Spread SpreadX, Spread SpreadY) : Shader
    {
        internal override void Record(Encoder to) => to.Add(new SetPattern(to.Retain(Texture), SpreadX, SpreadY, Matrix));
    }
}

/// <summary>Colors that blend into each other. <see cref="Shader"/> makes them.</summary>
public sealed record Gradient : Shader
{
    private readonly Color[] _colors;
    private readonly double[] _offsets;
    private readonly Spread _spread;
    private readonly Action<Encoder, Ramp> _add;

    internal Gradient(Color[] colors, double[]? offsets, Spread spread, Action<Encoder, Ramp> add)
    {
        ArgumentNullException.ThrowIfNull(colors);
        if (colors.Length == 0) throw new ArgumentException("A gradient needs a color.", nameof(colors));
        if (offsets is not null && offsets.Length != colors.Length)
            throw new ArgumentException("There must be one for each color.", nameof(offsets));
        (_colors, _offsets, _spread, _add) = ([.. colors], [.. offsets ?? []], spread, add);
    }

    /// <summary>Hides the steps between 8-bit colors.</summary>
    public bool IsDither { get; init; }

    internal override void Record(Encoder to) =>
        _add(to, new(to.List<Color>(_colors), to.List<double>(_offsets), _spread, IsDither, Matrix));
}
