namespace Gesso.Wire;

// The types of gesso.h that the schema does not define.

internal interface IRecord
{
    static abstract Header Header { get; }
}

internal readonly record struct Header(ushort Tag, ushort Length);

internal readonly record struct Payload(Header Header, int Size)
{
    public const ushort Tag = 0;
}

internal readonly record struct Slice(int Offset, int Length)
{
    public string TextIn(ReadOnlySpan<byte> batch) => System.Text.Encoding.UTF8.GetString(batch.Slice(Offset, Length));
}

internal readonly record struct Flag(uint Bits)
{
    public static implicit operator Flag(bool value) => new(value ? 1u : 0u);
    public static implicit operator bool(Flag value) => value.Bits != 0;
}

internal readonly record struct Answer(nint Batch, nuint BatchSize, Reply Reply);
