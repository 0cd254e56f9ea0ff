using System.Runtime.InteropServices;
using Gesso.Wire;

namespace Gesso.Messages;

/// <summary>
/// The bytes of a reply, for generated views to read. Each read is checked against their end and their release. The
/// pool never unmaps a buffer, so a read that races with the release is harmless until it is checked.
/// </summary>
public sealed unsafe class Message
{
    private readonly RawReply _raw;
    private volatile bool _isReleased;

    internal Message(RawReply raw) => _raw = raw;

    /// <summary>Releases it if its owner has not.</summary>
    ~Message() => Release();

    /// <summary>A number.</summary>
    public T Get<T>(int at) where T : unmanaged => Checked(MemoryMarshal.Read<T>(Bytes(at, sizeof(T))));

    /// <summary>One of an enum's values.</summary>
    public T GetEnum<T>(int at) where T : unmanaged, Enum
    {
        T value = Get<T>(at);
        return Enum.IsDefined(value) ? value : throw new GessoException(Status.MalformedBatch, $"{value} is not a {typeof(T).Name}");
    }

    /// <summary>A copy of a string.</summary>
    public string GetString(int at)
    {
        Slice slice = Elements(at, 1);
        return Checked(System.Text.Encoding.UTF8.GetString(Bytes(slice.Offset, slice.Length)));
    }

    /// <summary>A list of numbers.</summary>
    public Numbers<T> GetNumbers<T>(int at) where T : unmanaged => new(this, Elements(at, sizeof(T)));

    /// <summary>A list of anything else.</summary>
    public ListView<T> GetList<T>(int at, int size, Func<Message, int, T> read) =>
        new(this, Elements(at, size), size, read);

    /// <summary>A map.</summary>
    public MapView<TKey, TValue> GetMap<TKey, TValue>(
        int at, int keySize, Func<Message, int, TKey> readKey, int valueSize, Func<Message, int, TValue> readValue)
        where TKey : notnull =>
        new(GetList(at, keySize + valueSize, (from, entry) =>
            KeyValuePair.Create(readKey(from, entry), readValue(from, entry + keySize))));

    internal void CopyTo<T>(Slice slice, Span<T> to) where T : unmanaged
    {
        MemoryMarshal.Cast<byte, T>(Bytes(slice.Offset, slice.Length * sizeof(T))).CopyTo(to);
        Checked(0);
    }

    internal string AsText() => System.Text.Encoding.UTF8.GetString(Bytes(0, (int)_raw.Size));

    internal void Release()
    {
        if (!Interlocked.Exchange(ref _isReleased, true) && _raw.Release is not null) _raw.Release(_raw.Buffer);
    }

    private Slice Elements(int at, int size)
    {
        Slice slice = Get<Slice>(at);
        Bytes(slice.Offset, (long)slice.Length * size);
        return slice;
    }

    private ReadOnlySpan<byte> Bytes(int at, long count) => at >= 0 && count >= 0 && at + count <= (long)_raw.Size
        ? new(_raw.Data + at, (int)count)
        : throw new GessoException(Status.MalformedBatch, "a slice reaches past the end of the message");

    private T Checked<T>(T read)
    {
        Volatile.ReadBarrier();
        return _isReleased ? throw new ObjectDisposedException("Reply") : read;
    }
}

// As gesso/messages/serve.hpp has it.
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct RawReply
{
    public byte* Data;
    public nuint Size;
    public void* Buffer;
    public delegate* unmanaged<void*, void> Release;
}
