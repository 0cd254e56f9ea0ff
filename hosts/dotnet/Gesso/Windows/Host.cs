using System.Buffers;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using Gesso.Wire;

namespace Gesso;

// The host's end of the engine's calls. It answers with what handlers recorded, and lets no exception out.
internal sealed unsafe class Host(App app)
{
    private Encoder _sent = new();
    private MemoryHandle _answer;
    private bool _isServing;

    // They go with the next answer that is not a frame.
    public Encoder Commands { get; private set; } = new();

    // What a handler threw last.
    public ExceptionDispatchInfo? Thrown { get; private set; }

    [UnmanagedCallersOnly]
    public static void Call(nint context, byte* call, nuint size, Answer* answer)
    {
        Host host = GCHandle<Host>.FromIntPtr(context).Target;
        try
        {
            *answer = host.AnswerTo(new(call, (int)size));
        }
        catch (Exception failure)
        {
            *answer = host.Fail(failure);
        }
    }

    // Gives `call` a context that is good until it returns. If a handler's exception ends it, it throws that.
    public T Serve<T>(Func<nint, T> call)
    {
        if (_isServing) throw new InvalidOperationException("A handler may not run the loop that calls it.");
        using var self = new GCHandle<Host>(this);
        _isServing = true;
        try
        {
            return call(GCHandle<Host>.ToIntPtr(self));
        }
        catch (GessoException failure) when (failure.Status == Status.HostFailed && Thrown is not null)
        {
            Thrown.Throw();
            throw;
        }
        finally
        {
            _isServing = false;
            ForgetAnswer();
        }
    }

    private Answer AnswerTo(ReadOnlySpan<byte> call)
    {
        ForgetAnswer();
        ReadOnlySpan<byte> record = call;
        while (Encoder.Read<Header>(record).Tag == Payload.Tag)
            record = record[(sizeof(Payload) + Encoder.Read<Payload>(record).Size)..];
        Header header = Encoder.Read<Header>(record);
        if (header == Initialize.Header) app.SetUp();
        if (header == ShutDown.Header) app.End();
        InputEvent? happened = Events.Read(header.Tag, record[sizeof(Header)..], call);
        if (happened is FrameEvent frame)
            return Pinned(Canvas.Lend(_sent, canvas => app.Paint(canvas, frame)).Memory, Reply.Ignored);
        bool isConsumed = happened is not null && app.Dispatch(happened);
        (Commands, _sent) = (_sent, Commands);
        return Pinned(_sent.Memory, isConsumed ? Reply.Consumed : Reply.Ignored);
    }

    private Answer Fail(Exception failure)
    {
        try
        {
            Thrown = ExceptionDispatchInfo.Capture(failure);
            return Pinned(Encoder.ToUtf8(failure.Message), Reply.Failed);
        }
        catch (Exception)
        {
            return new(0, 0, Reply.Failed);
        }
    }

    // The engine reads the bytes after the call has returned.
    private Answer Pinned(ReadOnlyMemory<byte> batch, Reply reply)
    {
        if (batch.IsEmpty) return new(0, 0, reply);
        _answer = batch.Pin();
        return new((nint)_answer.Pointer, (nuint)batch.Length, reply);
    }

    private void ForgetAnswer()
    {
        _answer.Dispose();
        _sent.Clear();
    }
}
