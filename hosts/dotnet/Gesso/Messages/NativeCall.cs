namespace Gesso.Messages;

/// <summary>Calls a function that <c>gesso gen</c> wrote. It does not load the engine.</summary>
public static class NativeCall
{
    [ThreadStatic]
    private static MessageWriter? t_spare;

    /// <summary>For generated code.</summary>
    public static unsafe Reply<TView> Invoke<TRequest, TView>(
        Func<ulong, nint, nuint, nint, uint> function, ulong schemaHash, TRequest request, int size,
        Action<MessageWriter, int, TRequest> write, Func<Message, int, TView> read)
    {
        ArgumentNullException.ThrowIfNull(request);
        MessageWriter writer = t_spare ?? new();
        t_spare = null;
        writer.Start(size);
        write(writer, 0, request);
        RawReply raw = default;
        Status status;
        fixed (byte* bytes = writer.Bytes)
            status = (Status)function(schemaHash, (nint)bytes, (nuint)writer.Bytes.Length, (nint)(&raw));
        if (writer.Capacity <= Encoder.MostIdleBytes) t_spare = writer;

        var message = new Message(raw);
        var reply = new Reply<TView>(message, read(message, 0));
        if (status == Status.Ok) return reply;
        using (reply) throw new GessoException(status, message.AsText());
    }
}
