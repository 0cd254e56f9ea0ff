using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Gesso.Wire;

namespace Gesso.Messages;

/// <summary>A list, read in place.</summary>
/// <typeparam name="T">What reading an element gives.</typeparam>
public class ListView<T> : IReadOnlyList<T>
{
    private readonly int _size;
    private readonly Func<Message, int, T> _read;

    internal ListView(Message from, Slice slice, int size, Func<Message, int, T> read) =>
        (From, Slice, _size, _read) = (from, slice, size, read);

    /// <inheritdoc/>
    public int Count => Slice.Length;

    private protected Message From { get; }

    private protected Slice Slice { get; }

    /// <inheritdoc/>
    public T this[int index] =>
        (uint)index < Count
            ? _read(From, Slice.Offset + index * _size)
            : throw new ArgumentOutOfRangeException(nameof(index));

    /// <summary>A copy that outlasts the reply.</summary>
    public TValue[] Copy<TValue>(Func<T, TValue> copy) => [.. this.Select(copy)];

    /// <inheritdoc/>
    public IEnumerator<T> GetEnumerator()
    {
        for (int index = 0; index < Count; index++) yield return this[index];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>A list of numbers, read in place.</summary>
/// <typeparam name="T">Their type.</typeparam>
public sealed class Numbers<T> : ListView<T> where T : unmanaged
{
    internal Numbers(Message from, Slice slice)
        : base(from, slice, Unsafe.SizeOf<T>(), (message, at) => message.Get<T>(at)) { }

    /// <summary>Copies them all at once.</summary>
    public void CopyTo(Span<T> destination) => From.CopyTo(Slice, destination);

    /// <summary>A copy that outlasts the reply.</summary>
    public T[] Copy()
    {
        var copy = new T[Count];
        CopyTo(copy);
        return copy;
    }
}

/// <summary>A map, read in place. A lookup goes through the entries, so copy it for many.</summary>
/// <typeparam name="TKey">Its keys.</typeparam>
/// <typeparam name="TValue">What reading a value gives.</typeparam>
[SuppressMessage("Naming", "CA1710", Justification = "It is named as in the other hosts.")]
public sealed class MapView<TKey, TValue> : IReadOnlyDictionary<TKey, TValue> where TKey : notnull
{
    private readonly ListView<KeyValuePair<TKey, TValue>> _entries;

    internal MapView(ListView<KeyValuePair<TKey, TValue>> entries) => _entries = entries;

    /// <inheritdoc/>
    public int Count => _entries.Count;

    /// <inheritdoc/>
    public IEnumerable<TKey> Keys => _entries.Select(entry => entry.Key);

    /// <inheritdoc/>
    public IEnumerable<TValue> Values => _entries.Select(entry => entry.Value);

    /// <inheritdoc/>
    public TValue this[TKey key] =>
        TryGetValue(key, out TValue? value) ? value : throw new KeyNotFoundException($"There is no key {key}.");

    /// <inheritdoc/>
    public bool ContainsKey(TKey key) => Keys.Contains(key);

    /// <inheritdoc/>
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        foreach (KeyValuePair<TKey, TValue> entry in _entries)
        {
            value = entry.Value;
            if (entry.Key.Equals(key)) return true;
        }
        value = default;
        return false;
    }

    /// <summary>A copy that outlasts the reply.</summary>
    public Dictionary<TKey, TCopy> Copy<TCopy>(Func<TValue, TCopy> copy) =>
        _entries.ToDictionary(entry => entry.Key, entry => copy(entry.Value));

    /// <inheritdoc/>
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => _entries.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
