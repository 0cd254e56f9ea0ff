using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gesso;

// One component in a window: what it remembers, and the components inside it.
internal sealed class Scope(UiWindow owner, int depth)
{
    [ThreadStatic]
    private static Scope? t_building;

    private readonly List<object?> _remembered = [];
    private readonly List<int> _handlerIds = [];
    private Description _shown = new();
    private IContent? _content;
    private int _node = depth == 0 ? Mutations.Root : 0;
    private int _nextSlot;
    private bool _isStale;
    private bool _hasEnded;

    // Null unless this thread is inside a component's build.
    public static Scope? Building => t_building;

    public UiWindow Owner => owner;

    public Bell? Bell { get; private set; }

    public event Action? Ended;

    public void Show(IContent content)
    {
        if (content is Component && content.Equals(_content)) return;
        _content = content;
        Invalidate();
    }

    public void Invalidate()
    {
        if (!_isStale) owner.Stale.Enqueue(this, depth);
        _isStale = true;
    }

    public void InvalidateAll()
    {
        Invalidate();
        foreach (Scope child in _shown.Children.Values) child.InvalidateAll();
    }

    public T Remember<T>(Func<T> make)
    {
        // What makes it runs only once, so it may not take slots or follow states.
        if (_nextSlot == _remembered.Count) _remembered.Add(new StrongBox<T>(Within(null, make)));
        return _remembered[_nextSlot++] is StrongBox<T> box
            ? box.Value!
            : throw new InvalidOperationException("A component must remember the same things in each build.");
    }

    // If the component throws, what it showed stays.
    public void Build()
    {
        _isStale = false;
        if (_hasEnded) return;
        Bell?.Silence();
        (Bell, _nextSlot) = (new(this), 0);
        var next = new Description();
        if (Within(this, _content!.Build) is { } content) Add(next, content, "", depth);
        // It throws for a resource that is disposed, so nothing is changed before it.
        owner.Mutations.Describe(_node, next.Elements);
        Replace(next);
    }

    public void End()
    {
        _hasEnded = true;
        Bell?.Silence();
        Replace(new());
        _handlerIds.ForEach(owner.FreeId);
        owner.FreeId(_node);
        Ended?.Invoke();
    }

    private static T Within<T>(Scope? scope, Func<T> work)
    {
        Scope? outer = t_building;
        t_building = scope;
        try
        {
            return work();
        }
        finally
        {
            t_building = outer;
        }
    }

    private void Replace(Description next)
    {
        (Description old, _shown) = (_shown, next);
        for (int i = 0; i < _handlerIds.Count; i++)
        {
            if (i < next.Handlers.Count) owner.Handlers[_handlerIds[i]] = (this, next.Handlers[i]);
            else owner.Handlers.Remove(_handlerIds[i]);
        }
        foreach (var (child, content) in next.Contents) child.Show(content);
        foreach (Ref reference in old.Refs.Except(next.Refs)) reference.Unbind(this);
        foreach (var (place, child) in old.Children)
        {
            if (!next.Children.ContainsKey(place)) child.End();
        }
        next.Elements.Clear();
    }

    private void Add(Description to, IContent content, string path, int level)
    {
        // The engine would refuse it too, but a stack overflow cannot be caught.
        if (level > Protocol.MaxTreeDepth)
            throw new InvalidOperationException($"Views are nested over {Protocol.MaxTreeDepth} deep.");
        if (content.Key != "") path += $"{content.Key.Length}:{content.Key}";
        if (content.Kind is { } kind)
        {
            var place = (path, kind, CollectionsMarshal.GetValueRefOrAddDefault(to.Counts, (path, kind), out _)++);
            Scope child = to.Children[place] = _shown.Children.GetValueOrDefault(place)
                ?? new(owner, depth + 1) { _node = owner.TakeId() };
            to.Elements.Add(new(Widget.Component, child._node));
            to.Contents.Add((child, content));
            return;
        }
        var view = (View)content;
        Element element = view.Element with { ChildCount = view.Children.Count, Node = view.Reference?.Bind(this, view.Element) ?? 0 };
        if (view.Reference is not null) to.Refs.Add(view.Reference);
        // A view may be shown twice, so its ids go in a copy.
        if (view.EventHandlers.Count > 0)
            element = element with { Props = new(element.Props), Modifiers = new(element.Modifiers) };
        foreach (var (name, handler) in view.EventHandlers)
        {
            if (to.Handlers.Count == _handlerIds.Count) _handlerIds.Add(owner.TakeId());
            Setting id = Setting.Handler(_handlerIds[to.Handlers.Count]);
            to.Handlers.Add(handler);
            if (name is Prop prop) element.Props[prop] = id;
            else element.Modifiers[(Modifier)name] = id;
        }
        to.Elements.Add(element);
        foreach (IContent child in view.Children) Add(to, child, path, level + 1);
    }

    private sealed class Description
    {
        public List<Element> Elements { get; } = [];

        // By the keys on the way to each, its kind, and how many such came before.
        public Dictionary<(string, object, int), Scope> Children { get; } = [];

        public Dictionary<(string, object), int> Counts { get; } = [];

        public List<(Scope, IContent)> Contents { get; } = [];

        public List<Func<InputEvent, bool>> Handlers { get; } = [];

        public List<Ref> Refs { get; } = [];
    }
}
