namespace Gesso;

/// <summary>
/// A typeface in one style. It has no size. Characters that it lacks come from its fallbacks, then from the system.
/// </summary>
public sealed class Font : Resource
{
    internal Font(NativeHandle handle) : base(handle) { }

    /// <summary>Its metrics, for a size of 1.</summary>
    public FontInfo Info => Native.FontDescribe(Handle);

    /// <summary>Its own name for its family.</summary>
    public string FamilyName => Native.FontFamily(Handle).TakeText();

    /// <summary>Inter, which is inside the library, and so the same on every machine.</summary>
    public static Font BuiltIn() => FromFamilyName("");

    /// <summary>
    /// The system's best match, which may be of another family, or the built-in font if the system has none.
    /// </summary>
    public static Font FromFamilyName(string family) => new(Native.FontFind(Encoder.ToUtf8(family)));

    /// <summary>Reads a TrueType or OpenType file. The index picks one font of a collection.</summary>
    public static Font FromFile(string path, int index = 0) => new(Native.FontOpen(Encoder.ToUtf8(path), index));

    /// <summary>The same, from a copy of the file's bytes.</summary>
    public static Font FromData(ReadOnlySpan<byte> file, int index = 0) => new(Native.FontDecode(file, index));

    /// <summary>A font like this one. What is left out stays as it is.</summary>
    /// <param name="weight">From 1 to 1000, where 400 is regular and 700 is bold.</param>
    /// <param name="italic">Slanted.</param>
    /// <param name="variations">Such as "wdth=80, opsz=32".</param>
    /// <param name="features">Such as "tnum, -liga".</param>
    /// <param name="language">A BCP 47 tag, such as "ja".</param>
    /// <param name="fallback">A font to try before the system's.</param>
    public Font With(
        int weight = 0, bool italic = false, string variations = "", string features = "", string language = "",
        Font? fallback = null) =>
        new(Encoder.Send(
            to => new Wire.FontOptions(
                weight, italic, to.Utf8(variations), to.Utf8(features), to.Utf8(language),
                fallback is null ? 0 : to.Retain(fallback)),
            options => Native.FontDerive(Handle, options)));
}
