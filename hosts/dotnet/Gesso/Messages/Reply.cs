using System.Diagnostics.CodeAnalysis;

namespace Gesso.Messages;

/// <summary>
/// Owns the buffer of a reply. Once it is disposed the buffer goes back to its pool, and reading a view throws.
/// </summary>
/// <typeparam name="TView">What reads it.</typeparam>
public sealed class Reply<TView> : IDisposable
{
    private readonly Message _message;

    internal Reply(Message message, TView value) => (_message, Value) = (message, value);

    /// <summary>Reads it in place.</summary>
    public TView Value { get; }

    /// <summary>Disposing it again does nothing.</summary>
    [SuppressMessage("Usage", "CA1816", Justification = "The finalizer is the message's, as views hold only that.")]
    public void Dispose()
    {
        _message.Release();
        GC.SuppressFinalize(_message);
    }
}
