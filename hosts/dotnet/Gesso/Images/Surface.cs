using System.Buffers;

namespace Gesso;

/// <summary>Pixels to draw on. One thread at a time may use it.</summary>
public sealed class Surface : IDisposable, IPixelSource
{
    private const int Alignment = 64;

    private volatile NativeHandle? _handle;

    private Surface(Memory<byte> pixels, ImageInfo info)
    {
        MemoryHandle pin = pixels.Pin();
        try
        {
            _handle = Native.SurfaceCreate(pixels.Span, info.Width, info.Height, info.RowBytes, info.Format);
        }
        catch
        {
            pin.Dispose();
            throw;
        }
        (_handle.Pin, Pixels, Info) = (pin, pixels, info);
    }

    /// <summary>How its pixels lie in memory.</summary>
    public ImageInfo Info { get; }

    /// <summary>In pixels.</summary>
    public int Width => Info.Width;

    /// <summary>In pixels.</summary>
    public int Height => Info.Height;

    /// <summary>Its bytes. They are managed memory, so a view stays valid after the surface is disposed.</summary>
    public Memory<byte> Pixels
    {
        get
        {
            ObjectDisposedException.ThrowIf(_handle is null, this);
            return field;
        }
    }

    internal NativeHandle Handle => _handle ?? throw new ObjectDisposedException(typeof(Surface).FullName);

    /// <summary>With pixels of its own, up to 2 GB of them, which start out zero.</summary>
    public static Surface Create(int width, int height, PixelFormat format = PixelFormat.BgraPremultiplied) =>
        Create(new(width, height, format));

    /// <summary>The same, from a description.</summary>
    public static unsafe Surface Create(ImageInfo info)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(info.Width);
        ArgumentOutOfRangeException.ThrowIfNegative(info.Height);
        ArgumentOutOfRangeException.ThrowIfNegative(info.RowBytes);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(info.BytesSize, Array.MaxLength - Alignment);
        byte[] memory = GC.AllocateArray<byte>((int)info.BytesSize + Alignment, pinned: true);
        fixed (byte* start = memory)
            return new(memory.AsMemory((int)(-(nint)start & (Alignment - 1)), (int)info.BytesSize), info);
    }

    /// <summary>On your pixels, which it pins until it is disposed.</summary>
    public static Surface Wrap(Memory<byte> pixels, ImageInfo info) => new(pixels, info);

    /// <summary>Draws the frame that <paramref name="paint"/> records, whole or not at all.</summary>
    public FrameStats Draw(Action<Canvas> paint) =>
        Canvas.Lend(paint, Handle, (handle, batch) => Native.SurfaceSubmit(handle, batch.Bytes));

    /// <summary>
    /// Draws what a canvas holds, whole or not at all, and resets it unless another thread is using the surface.
    /// </summary>
    public FrameStats Submit(Canvas canvas)
    {
        ArgumentNullException.ThrowIfNull(canvas);
        Status status = Native.gesso_surface_submit(Handle, canvas.Batch, (nuint)canvas.Batch.Length, out FrameStats stats);
        if (status != Status.Busy) canvas.Reset();
        Errors.Check(status);
        return stats;
    }

    /// <summary>Caps the threads that draw a frame. 0 allows all.</summary>
    public void SetThreads(int threads) => Native.SurfaceSetThreads(Handle, threads);

    /// <summary>Chooses what draws the frames. The default is the CPU.</summary>
    public void SetBackend(Backend backend) => Native.SurfaceSetBackend(Handle, backend);

    /// <summary>
    /// While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next
    /// frame whole.
    /// </summary>
    public void TrackDamage(bool enabled = true) => Native.SurfaceTrackDamage(Handle, enabled);

    /// <summary>What the latest frame repainted.</summary>
    public PixelRect[] GetDamage() => Native.SurfaceDamage(Handle).Take<PixelRect>();

    /// <summary>A texture with a copy of the pixels.</summary>
    public Texture Snapshot() => Texture.FromPixelCopy(Pixels.Span, Info);

    /// <summary>Lets go of its pixels, once any frame in progress is drawn. Disposing it again does nothing.</summary>
    public void Dispose() => Interlocked.Exchange(ref _handle, null)?.Dispose();

    T IPixelSource.Use<TState, T>(TState state, Func<NativeHandle, TState, T> call) => call(Handle, state);
}
