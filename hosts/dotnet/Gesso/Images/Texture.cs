namespace Gesso;

/// <summary>An image to draw. A draw shows the pixels as they were when it was recorded.</summary>
public sealed class Texture : Resource, IPixelSource
{
    private Texture(NativeHandle handle) : base(handle) => (Width, Height, _) = Native.TextureDescribe(handle);

    /// <summary>In pixels.</summary>
    public int Width { get; }

    /// <summary>In pixels.</summary>
    public int Height { get; }

    /// <summary>All of it.</summary>
    public Rect Bounds => new(0, 0, Width, Height);

    /// <summary>With a copy of some pixels.</summary>
    public static Texture FromPixelCopy(ReadOnlySpan<byte> pixels, ImageInfo info) =>
        new(Native.TextureCreate(pixels, info.Width, info.Height, info.RowBytes, info.Format));

    /// <summary>From the bytes of a PNG, JPEG or WebP file, upright and in sRGB.</summary>
    public static Texture Decode(ReadOnlySpan<byte> file) => new(Native.TextureDecode(file));

    /// <summary>The same, from a file.</summary>
    public static Texture FromFile(string path) => Decode(File.ReadAllBytes(path));

    /// <summary>Replaces the rectangle whose corner is at (x, y).</summary>
    public void Upload(ReadOnlySpan<byte> pixels, ImageInfo info, int x = 0, int y = 0)
    {
        using Lock.Scope held = Hold();
        // Canvases that have recorded it keep the old handle, and with it the old pixels.
        if (Handle.IsRecorded) Replace(Native.TextureFork(Handle));
        Native.TextureUpload(Handle, x, y, pixels, info.Width, info.Height, info.RowBytes, info.Format);
    }

    T IPixelSource.Use<TState, T>(TState state, Func<NativeHandle, TState, T> call)
    {
        NativeHandle handle = RetainCurrent();
        try
        {
            return call(handle, state);
        }
        finally
        {
            handle.LetGo();
        }
    }
}
