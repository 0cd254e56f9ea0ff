using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Gesso.Wire;

namespace Gesso;

// Writes records into memory that it reuses, and keeps the resources that they name. A list is written first, and then
// named by the slice that it gave.
internal sealed class Encoder
{
    // Memory past this is not kept for the next frame.
    public const int MostIdleBytes = 64 << 20;

    private static long s_recordings;

    private byte[] _memory = [];
    private int _size;
    private Retained? _retained;
    private long _recording = Interlocked.Increment(ref s_recordings);

    public ReadOnlySpan<byte> Bytes => _memory.AsSpan(0, _size);

    public int Capacity => _memory.Length;

    public ReadOnlyMemory<byte> Memory => _memory.AsMemory(0, _size);

    public static T Read<T>(ReadOnlySpan<byte> bytes) where T : unmanaged => MemoryMarshal.Read<T>(bytes);

    // Makes a call with a message, which ends in the struct that `root` returns.
    public static TResult Send<TRoot, TResult>(Func<Encoder, TRoot> root, Func<ReadOnlySpan<byte>, TResult> call)
        where TRoot : unmanaged
    {
        var encoder = new Encoder();
        try
        {
            encoder.List([root(encoder)]);
            return call(encoder.Bytes);
        }
        finally
        {
            encoder.Clear();
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add<T>(in T record) where T : unmanaged, IRecord
    {
        ref byte start = ref MemoryMarshal.GetReference(Extend(T.Header.Length));
        Unsafe.WriteUnaligned(ref start, T.Header);
        if (T.Header.Length > Unsafe.SizeOf<Header>())
            Unsafe.WriteUnaligned(ref Unsafe.Add(ref start, Unsafe.SizeOf<Header>()), record);
    }

    public Slice List<T>(ReadOnlySpan<T> elements) where T : unmanaged
    {
        if (elements.IsEmpty) return default;
        int offset = _size + Unsafe.SizeOf<Payload>();
        long padded = ((long)elements.Length * Unsafe.SizeOf<T>() + 3) & -4;
        Span<byte> room = Extend((int)Math.Min(Unsafe.SizeOf<Payload>() + padded, int.MaxValue));
        MemoryMarshal.Write(room, new Payload(new(Payload.Tag, (ushort)Unsafe.SizeOf<Payload>()), (int)padded));
        MemoryMarshal.Write(room[^4..], 0);
        MemoryMarshal.AsBytes(elements).CopyTo(room[Unsafe.SizeOf<Payload>()..]);
        return new(offset, elements.Length);
    }

    // A list of structs that have lists of their own.
    public Slice List<T, TWire>(IEnumerable<T> all, Func<T, TWire> encode) where TWire : unmanaged =>
        List<TWire>([.. all.Select(encode)]);

    public Slice Utf8(string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        List<byte>(ToUtf8(text, name));

    public Text Text(ReadOnlySpan<char> text) => new(List(MemoryMarshal.AsBytes(text)), true);

    public static byte[] ToUtf8(string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        System.Text.Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(name));

    // Keeps a resource as it is now until the next Clear, and returns its handle.
    public ulong Retain(Resource resource, [CallerArgumentExpression(nameof(resource))] string name = "")
    {
        ArgumentNullException.ThrowIfNull(resource, name);
        NativeHandle handle = resource.Handle;
        return handle.LastRecording == _recording ? handle.Value : Keep(resource.RetainCurrent());
    }

    // The same, for a handle that something else keeps meanwhile.
    public ulong Retain(NativeHandle handle)
    {
        handle.Retain();
        return Keep(handle);
    }

    // Takes the records of another as a list of bytes, with their resources.
    public Slice Take(Encoder other)
    {
        Slice slice = List(other.Bytes);
        other._retained?.ForEach(handle => Retain(handle));
        other.Clear();
        return slice;
    }

    public void Clear()
    {
        _size = 0;
        if (_retained is not { Count: > 0 }) return;
        _retained.LetGo();
        _recording = Interlocked.Increment(ref s_recordings);
    }

    private ulong Keep(NativeHandle retained)
    {
        (_retained ??= []).Add(retained);
        retained.LastRecording = _recording;
        return retained.Value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Span<byte> Extend(int count)
    {
        // The check is of the copies that are used, so that even a racing thread cannot cause a write outside them.
        (byte[] memory, int start) = (_memory, _size);
        if (count > memory.Length - start) _memory = memory = Grown(memory, (long)start + count);
        _size = start + count;
        return MemoryMarshal.CreateSpan(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(memory), start), count);
    }

    public static byte[] Grown(byte[] memory, long needed)
    {
        if (needed > Protocol.MaxBatchBytes)
            throw new GessoException(
                Status.LimitExceeded, $"a batch or a message may have at most {Protocol.MaxBatchBytes} bytes");
        Array.Resize(ref memory, (int)Math.Min(Math.Max(needed, 2L * memory.Length + 256), Protocol.MaxBatchBytes));
        return memory;
    }

    // A recording that is dropped would otherwise keep its resources for ever.
    private sealed class Retained : List<NativeHandle>
    {
        ~Retained() => LetGo();

        public void LetGo()
        {
            foreach (NativeHandle handle in this) handle.LetGo();
            Clear();
        }
    }
}
