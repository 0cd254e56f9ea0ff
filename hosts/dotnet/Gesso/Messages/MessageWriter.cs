using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Gesso.Wire;

namespace Gesso.Messages;

/// <summary>The reused memory of a request, for generated code to write.</summary>
public sealed class MessageWriter
{
    private byte[] _memory = new byte[4096];
    private int _size;

    internal MessageWriter() { }

    internal Span<byte> Bytes => _memory.AsSpan(0, _size);

    internal int Capacity => _memory.Length;

    /// <summary>A number or an enum.</summary>
    public void Put<T>(int at, T value) where T : unmanaged => MemoryMarshal.Write(_memory.AsSpan(at), value);

    /// <summary>A string, as UTF-8.</summary>
    public void PutString(int at, string value)
    {
        int start = Reserve(at, Encoding.UTF8.GetByteCount(value), 1);
        Encoding.UTF8.GetBytes(value, _memory.AsSpan(start));
    }

    /// <summary>A list of numbers.</summary>
    public void PutNumbers<T>(int at, T[] values) where T : unmanaged
    {
        ArgumentNullException.ThrowIfNull(values);
        int start = Reserve(at, values.Length, Unsafe.SizeOf<T>());
        MemoryMarshal.AsBytes<T>(values).CopyTo(_memory.AsSpan(start));
    }

    /// <summary>Makes room for elements, names them with a slice, and returns where they start.</summary>
    public int Reserve(int at, int count, int size)
    {
        int start = Extend((long)count * size);
        Put(at, new Slice(start, count));
        return start;
    }

    internal void Start(int rootSize)
    {
        _size = 0;
        Extend(rootSize);
    }

    private int Extend(long count)
    {
        int start = _size;
        long end = (start + count + 3) & -4;
        if (end > _memory.Length) _memory = Encoder.Grown(_memory, end);
        _size = (int)end;
        return start;
    }
}
