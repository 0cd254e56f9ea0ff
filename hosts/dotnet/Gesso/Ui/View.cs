namespace Gesso;

/// <summary>What a window or a widget holds: a <see cref="View"/> or a <see cref="Component"/>.</summary>
public interface IContent
{
    internal string Key { get; }

    // What tells a component from others of the same key, or null for a plain widget.
    internal object? Kind { get; }

    internal IContent? Build();
}

/// <summary>The description of a widget.</summary>
public abstract class View : IContent
{
    private protected View(Widget widget) => Element = new(widget);

    string IContent.Key => Element.Key;

    object? IContent.Kind => Expand?.Method;

    internal Element Element { get; private protected set; }

    // By a Prop or a Modifier. Each returns whether it consumed the event.
    internal Dictionary<Enum, Func<InputEvent, bool>> EventHandlers { get; } = [];

    internal List<IContent> Children { get; } = [];

    internal Ref? Reference { get; private protected set; }

    // Describes the widget in this one's place, with state of its own.
    internal Func<View>? Expand { get; set; }

    IContent IContent.Build() => Expand!().Merge(this);

    // Takes on all that the user gave to a view that this stands in for. Its children go last, as a context menu must.
    private View Merge(View given)
    {
        foreach (var (name, value) in given.Element.Props) Element.Props[name] = value;
        foreach (var (name, value) in given.Element.Modifiers) Element.Modifiers[name] = value;
        foreach (var (name, theirs) in given.EventHandlers)
            EventHandlers[name] = EventHandlers.TryGetValue(name, out var own)
                ? input => own(input) && theirs(input)
                : theirs;
        Reference = given.Reference;
        Children.AddRange(given.Children);
        return this;
    }
}

/// <summary>The modifiers, which all widgets have. Each setter changes the view and returns it.</summary>
/// <typeparam name="TSelf">The subclass.</typeparam>
public abstract partial class View<TSelf> : View where TSelf : View<TSelf>
{
    private protected View(Widget widget) : base(widget) { }

    /// <summary>Tells it from its siblings, by its text, so that its state goes with it when they are reordered.</summary>
    public TSelf Key(object key)
    {
        ArgumentNullException.ThrowIfNull(key);
        Element = Element with { Key = key.ToString() ?? "" };
        return (TSelf)this;
    }

    /// <summary>Lets a <see cref="Gesso.Ref"/> act on the widget.</summary>
    public TSelf Ref(Ref reference)
    {
        Reference = reference ?? throw new ArgumentNullException(nameof(reference));
        return (TSelf)this;
    }

    internal TSelf AddAll(IEnumerable<IContent?> children)
    {
        Children.AddRange((children ?? []).OfType<IContent>());
        return (TSelf)this;
    }

    internal TSelf Set(Prop name, Setting value)
    {
        Element.Props[name] = value;
        return (TSelf)this;
    }

    internal TSelf On(Enum name, Func<InputEvent, bool> handler)
    {
        EventHandlers[name] = handler;
        return (TSelf)this;
    }

    private TSelf Set(Modifier name, Setting value)
    {
        Element.Modifiers[name] = value;
        return (TSelf)this;
    }
}
