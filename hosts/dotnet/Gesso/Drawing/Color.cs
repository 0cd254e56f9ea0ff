namespace Gesso;

/// <summary>A color with straight alpha. A number such as 0xFF1C7ED6 converts to it.</summary>
/// <param name="Argb">Alpha, red, green and blue, from the highest byte down.</param>
public readonly record struct Color(uint Argb)
{
    /// <summary>From its channels.</summary>
    public Color(byte red, byte green, byte blue, byte alpha = 255)
        : this((uint)(alpha << 24 | red << 16 | green << 8 | blue)) { }

    /// <summary>255 is opaque.</summary>
    public byte Alpha => (byte)(Argb >> 24);

    /// <summary>Its red.</summary>
    public byte Red => (byte)(Argb >> 16);

    /// <summary>Its green.</summary>
    public byte Green => (byte)(Argb >> 8);

    /// <summary>Its blue.</summary>
    public byte Blue => (byte)Argb;

    /// <summary>From 0xAARRGGBB.</summary>
    public static implicit operator Color(uint argb) => new(argb);

    /// <summary>The same color with another alpha.</summary>
    public Color WithAlpha(byte alpha) => new(Red, Green, Blue, alpha);

    /// <summary>As #AARRGGBB.</summary>
    public override string ToString() => $"#{Argb:X8}";
}

/// <summary>The colors that need no palette.</summary>
public static class Colors
{
    /// <summary>#00000000.</summary>
    public static Color Transparent => 0x00000000u;

    /// <summary>#FF000000.</summary>
    public static Color Black => 0xFF000000;

    /// <summary>#FFFFFFFF.</summary>
    public static Color White => 0xFFFFFFFF;

    /// <summary>#FF808080.</summary>
    public static Color Gray => 0xFF808080;

    /// <summary>#FFFF0000.</summary>
    public static Color Red => 0xFFFF0000;

    /// <summary>#FF008000.</summary>
    public static Color Green => 0xFF008000;

    /// <summary>#FF0000FF.</summary>
    public static Color Blue => 0xFF0000FF;
}
