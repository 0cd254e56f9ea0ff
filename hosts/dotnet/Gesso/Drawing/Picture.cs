namespace Gesso;

/// <summary>Recorded drawing, with its resources as they were, to be replayed any number of times.</summary>
public sealed class Picture : Resource
{
    private Picture(NativeHandle handle) : base(handle) { }

    /// <summary>Checks and keeps what <paramref name="paint"/> records.</summary>
    public static Picture Record(Action<Canvas> paint) =>
        new(Canvas.Lend(paint, 0, (_, batch) => Native.PictureCreate(batch.Bytes)));
}
