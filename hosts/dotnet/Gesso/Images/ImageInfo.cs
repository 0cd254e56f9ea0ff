namespace Gesso;

/// <summary>How some pixels lie in memory.</summary>
/// <param name="Width">In pixels.</param>
/// <param name="Height">In pixels.</param>
/// <param name="Format">What the four bytes of a pixel are.</param>
public readonly record struct ImageInfo(int Width, int Height, PixelFormat Format = PixelFormat.BgraPremultiplied)
{
    private readonly int? _rowBytes;

    /// <summary>From one row to the next. The default leaves no gap.</summary>
    public int RowBytes { get => _rowBytes ?? int.CreateSaturating(4L * Width); init => _rowBytes = value; }

    /// <summary>Of all the rows.</summary>
    public long BytesSize => (long)RowBytes * Height;
}
