namespace Gesso;

/// <summary>How part of a paragraph looks.</summary>
/// <param name="Size">Of the font.</param>
/// <param name="Font">Null for the built-in one.</param>
public sealed record TextStyle(double Size = 14, Font? Font = null)
{
    /// <summary>Null for the canvas's paint.</summary>
    public Color? Color { get; init; }

    /// <summary>Behind the text.</summary>
    public Color Background { get; init; }

    /// <summary>Added after each letter.</summary>
    public double LetterSpacing { get; init; }

    /// <summary>A line under it.</summary>
    public bool Underline { get; init; }

    /// <summary>A line through it.</summary>
    public bool StrikeThrough { get; init; }

    internal Wire.TextStyle Encode(Encoder to) =>
        new(
            Font is null ? 0 : to.Retain(Font), Size, LetterSpacing, Color?.Argb ?? 0, Color.HasValue, Background.Argb,
            Underline, StrikeThrough);
}
