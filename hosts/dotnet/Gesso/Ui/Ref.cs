using System.Collections.Concurrent;

namespace Gesso;

/// <summary>
/// Acts on the widget of one view, for what a description cannot say. Any thread may call its methods. What is asked
/// while there is no such widget waits until there is.
/// </summary>
public sealed class Ref
{
    private readonly ConcurrentQueue<Action<Mutations, int>> _requests = new();
    private volatile Scope? _scope;
    private int _node;
    private (Widget, string) _identity;

    /// <summary>For a <see cref="SizeRequest"/>.</summary>
    public int Node => Bound.Node;

    /// <summary>As it was when this handler began.</summary>
    public string Text => Bound.Window.TextOf(Node);

    private (Window Window, int Node) Bound =>
        (_scope?.Owner.Window ?? throw new InvalidOperationException("No widget has this Ref."), _node);

    /// <summary>Gives it the focus.</summary>
    public void Focus() => Ask((to, node) => to.Focus(node));

    /// <summary>Scrolls it into view.</summary>
    public void Reveal() => ScrollTo(-1);

    /// <summary>Scrolls a lazy widget to one of its items.</summary>
    public void ScrollTo(int index) => Ask((to, node) => to.Reveal(node, index));

    /// <summary>Its view must then leave the text out.</summary>
    public void SetText(string text)
    {
        ArgumentNullException.ThrowIfNull(text);
        Ask((to, node) => to.SetText(node, text));
    }

    /// <summary>Adds to the end of its text.</summary>
    public void AppendText(string text)
    {
        ArgumentNullException.ThrowIfNull(text);
        Ask((to, node) => to.AppendText(node, text));
    }

    // A view of another kind or key gets a new node.
    internal int Bind(Scope scope, Element element)
    {
        bool isHere = _scope?.Owner == scope.Owner;
        if (!isHere || _identity != (element.Widget, element.Key))
        {
            if (isHere) scope.Owner.FreeId(_node);
            _node = scope.Owner.TakeId();
            _identity = (element.Widget, element.Key);
        }
        _scope = scope;
        scope.Owner.ToServe.Add(this);
        return _node;
    }

    // Another scope may have taken it over.
    internal void Unbind(Scope scope)
    {
        if (_scope != scope) return;
        _scope = null;
        scope.Owner.FreeId(_node);
    }

    internal void Serve(UiWindow owner)
    {
        while (_scope?.Owner == owner && _requests.TryDequeue(out var request)) request(owner.Mutations, _node);
    }

    private void Ask(Action<Mutations, int> request)
    {
        _requests.Enqueue(request);
        if (_scope?.Owner is { } owner) owner.Window.Post(() => owner.ToServe.Add(this));
    }
}
