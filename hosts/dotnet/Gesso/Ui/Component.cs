namespace Gesso;

/// <summary>
/// A part of a window that is described anew whenever a <see cref="State{T}"/> that it read changes. When its parent is
/// described anew it is too, unless it equals the one that was there.
/// </summary>
public abstract record Component : IContent
{
    /// <summary>
    /// Tells it from others of its type in the same parent, so that its state goes with it when they are reordered.
    /// </summary>
    public string Key { get; init; } = "";

    object IContent.Kind => Kind;

    private protected virtual object Kind => GetType();

    /// <summary>Describes what to show, or returns null for nothing.</summary>
    public abstract IContent? Build();
}

// What it captures may have changed, so it never equals another.
internal sealed record FunctionComponent(Func<IContent?> Function) : Component
{
    private protected override object Kind => Function.Method;

    public override IContent? Build() => Function();

    public bool Equals(FunctionComponent? other) => false;

    public override int GetHashCode() => Function.GetHashCode();
}
