using System.Buffers;
using System.Runtime.InteropServices;

namespace Gesso;

// The one wrapper of a handle. Calls and recordings count as uses, and it is released after the last of them.
internal sealed class NativeHandle() : SafeHandle(0, ownsHandle: true)
{
    private long _weight;
    private int _recordings;
    private bool _wasCollected;

    public ulong Value => (ulong)handle;

    public override bool IsInvalid => handle == 0;

    public bool IsRecorded => Volatile.Read(ref _recordings) > 0;

    // Saves retaining it again for every draw.
    public long LastRecording { get; set; }

    // What a surface borrows.
    public MemoryHandle Pin { get; set; }

    public NativeHandle Weigh()
    {
        _weight = (long)Native.NativeBytes(this);
        if (_weight > 0) MemoryPressure.Add(_weight);
        return this;
    }

    public void Retain()
    {
        bool added = false;
        DangerousAddRef(ref added);
        Interlocked.Increment(ref _recordings);
    }

    public void LetGo()
    {
        Interlocked.Decrement(ref _recordings);
        DangerousRelease();
    }

    // Copies what a buffer holds, and releases it.
    public T[] Take<T>() where T : unmanaged
    {
        using (this) return MemoryMarshal.Cast<byte, T>(Native.BufferView(this)).ToArray();
    }

    public string TakeText() => System.Text.Encoding.UTF8.GetString(Take<byte>());

    protected override void Dispose(bool disposing)
    {
        _wasCollected = !disposing;
        base.Dispose(disposing);
    }

    protected override bool ReleaseHandle()
    {
        if (Native.gesso_release(Value) != Status.Ok) return false;
        if (_weight > 0) MemoryPressure.Remove(_weight, _wasCollected);
        Pin.Dispose();
        return true;
    }
}
