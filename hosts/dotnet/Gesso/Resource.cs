namespace Gesso;

/// <summary>
/// Something in native memory that frames draw. Any thread may use it. Disposing it frees the memory as soon as the
/// frames that were recorded with it are drawn; otherwise the collector does.
/// </summary>
public abstract class Resource : IDisposable
{
    private readonly Lock _lock = new();
    private volatile NativeHandle? _handle;

    private protected Resource(NativeHandle handle) => _handle = handle.Weigh();

    internal NativeHandle Handle => _handle ?? throw new ObjectDisposedException(GetType().FullName);

    /// <summary>Ends its use in new draws. Disposing it again does nothing.</summary>
    public void Dispose()
    {
        lock (_lock) Interlocked.Exchange(ref _handle, null)?.Dispose();
        GC.SuppressFinalize(this);
    }

    // The caller lets go of it.
    internal NativeHandle RetainCurrent()
    {
        lock (_lock)
        {
            Handle.Retain();
            return Handle;
        }
    }

    // Meanwhile no other thread replaces the handle, or starts to keep it.
    private protected Lock.Scope Hold() => _lock.EnterScope();

    private protected void Replace(NativeHandle next) => Interlocked.Exchange(ref _handle, next.Weigh())?.Dispose();
}
