using System.Runtime.InteropServices;

namespace Gesso;

/// <summary>The engine refused a call, and changed nothing.</summary>
/// <param name="status">The kind of failure.</param>
/// <param name="message">Its cause.</param>
public sealed class GessoException(Status status, string message) : Exception(message)
{
    /// <summary>The kind of failure.</summary>
    public Status Status { get; } = status;

    /// <summary>The position of the record at fault, from 0, or -1.</summary>
    public int RecordIndex { get; init; } = -1;

    /// <summary>The name of the record at fault, or an empty string.</summary>
    public string RecordName { get; init; } = "";

    /// <summary>The field or argument at fault, or an empty string.</summary>
    public string FieldName { get; init; } = "";
}

internal static class Errors
{
    public static void Check(Status status)
    {
        if (status != Status.Ok) throw Latest(status);
    }

    public static string Text(nint utf8) => Marshal.PtrToStringUTF8(utf8) ?? "";

    private static Exception Latest(Status status)
    {
        var refusal = new GessoException(status, Text(Native.gesso_error_message()))
        {
            RecordIndex = Native.gesso_error_record_index(),
            RecordName = Text(Native.gesso_error_record_name()),
            FieldName = Text(Native.gesso_error_field_name()),
        };
        // A fault in a frame is not one of the arguments of the call that submits it.
        if (status != Status.InvalidArgument || refusal.RecordIndex >= 0) return refusal;
        return new ArgumentException(refusal.Message, refusal.FieldName, refusal);
    }
}
