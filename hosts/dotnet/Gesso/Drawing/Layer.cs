namespace Gesso;

/// <summary>How a layer is put back. The effects apply in this order.</summary>
public sealed record Layer
{
    /// <summary>Null, or rows for red, green, blue and alpha of 4 factors and an offset.</summary>
    public float[]? ColorMatrix { get; init; }

    /// <summary>The standard deviation of a Gaussian.</summary>
    public double Blur { get; init; }

    /// <summary>How far the shadow is moved.</summary>
    public Point ShadowOffset { get; init; }

    /// <summary>The standard deviation of the shadow's blur.</summary>
    public double ShadowBlur { get; init; }

    /// <summary>Transparent for no shadow.</summary>
    public Color ShadowColor { get; init; }

    /// <summary>From 0 to 1.</summary>
    public double Opacity { get; init; } = 1;

    /// <summary>How it combines with what is there.</summary>
    public BlendMode BlendMode { get; init; }

    internal Wire.SaveLayer Encode(Encoder to) =>
        new(to.List<float>(ColorMatrix), Blur, ShadowOffset, ShadowBlur, ShadowColor.Argb, Opacity, BlendMode);
}
