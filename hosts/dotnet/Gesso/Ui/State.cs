namespace Gesso;

/// <summary>A value that components follow. Any thread may read and set it.</summary>
/// <param name="first">Its value until it is set.</param>
/// <typeparam name="T">It should be immutable, as only setting the state is noticed.</typeparam>
public sealed class State<T>(T first)
{
    private readonly Lock _lock = new();
    private readonly HashSet<Bell> _bells = [];
    private int _liveBells;
    private T _value = first;

    /// <summary>
    /// A component that reads this as it is built is built again after a change. An equal value changes nothing.
    /// </summary>
    public T Value
    {
        get
        {
            lock (_lock)
            {
                if (Scope.Building?.Bell is { } bell) Follow(bell);
                return _value;
            }
        }
        set => Update(_ => value);
    }

    /// <summary>Sets it, as a handler can.</summary>
    public void Set(T value) => Value = value;

    /// <summary>Sets it from its old value, with no other change in between.</summary>
    public void Update(Func<T, T> change)
    {
        ArgumentNullException.ThrowIfNull(change);
        lock (_lock)
        {
            T value = change(_value);
            if (EqualityComparer<T>.Default.Equals(value, _value)) return;
            _value = value;
            foreach (Bell bell in _bells) bell.Ring();
            _bells.Clear();
        }
    }

    private void Follow(Bell bell)
    {
        // Builds that are over leave their bells behind.
        if (_bells.Count > 2 * _liveBells + 8)
        {
            _bells.RemoveWhere(old => old.IsSilent);
            _liveBells = _bells.Count;
        }
        _bells.Add(bell);
    }
}

// Stands for one build of a scope to the states that it read. Any thread may ring it.
internal sealed class Bell(Scope scope)
{
    private Scope? _scope = scope;

    public bool IsSilent => Volatile.Read(ref _scope) is null;

    public void Ring()
    {
        if (Interlocked.Exchange(ref _scope, null) is { } stale) stale.Owner.BuildSoon(stale);
    }

    public void Silence() => Volatile.Write(ref _scope, null);
}
