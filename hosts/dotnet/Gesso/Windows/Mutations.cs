namespace Gesso;

/// <summary>One node of a description. Its children follow it in the list.</summary>
/// <param name="Widget">Its kind.</param>
/// <param name="Node">0 for the engine to pick an id. A component with an id and no children keeps those that it has.</param>
/// <param name="Key">Tells it from its siblings.</param>
/// <param name="ChildCount">Not counting theirs.</param>
public sealed record Element(Widget Widget, int Node = 0, string Key = "", int ChildCount = 0)
{
    /// <summary>Its properties.</summary>
    public Dictionary<Prop, Setting> Props { get; init; } = [];

    /// <summary>Its modifiers.</summary>
    public Dictionary<Modifier, Setting> Modifiers { get; init; } = [];

    internal Wire.Element Encode(Encoder to) => new(
        Widget, (uint)Node, to.Utf8(Key), (uint)ChildCount, Setting.EncodeProps(Props, to),
        to.List(Modifiers, it => new Wire.ModifierSetting(it.Key, it.Value.Encode(to))));
}

/// <summary>
/// Changes that <see cref="Window.Apply"/> makes all at once or not at all, for a framework with a runtime of its
/// own.
/// </summary>
public sealed class Mutations
{
    /// <summary>The node of the window itself.</summary>
    public const int Root = Protocol.RootNode;

    /// <summary>Whether it holds no change.</summary>
    public bool IsEmpty => Encoder.Bytes.IsEmpty;

    internal Encoder Encoder { get; } = new();

    /// <summary>Makes a node that has no parent.</summary>
    public Mutations Create(int node, Widget widget) => Add(new Wire.Create((uint)node, widget));

    /// <summary>Sets a property that its widget has.</summary>
    public Mutations Set(int node, Prop name, Setting value) =>
        Add(new Wire.SetProp((uint)node, new(name, value.Encode(Encoder))));

    /// <summary>Sets a modifier.</summary>
    public Mutations Set(int node, Modifier name, Setting value) =>
        Add(new Wire.SetModifier((uint)node, new(name, value.Encode(Encoder))));

    /// <summary>Makes a node that has no parent the child at an index.</summary>
    public Mutations Insert(int node, int parent, int index) =>
        Add(new Wire.Insert((uint)node, (uint)parent, (uint)index));

    /// <summary>Takes a node from its parent, and then inserts it.</summary>
    public Mutations Move(int node, int parent, int index) =>
        Add(new Wire.Move((uint)node, (uint)parent, (uint)index));

    /// <summary>Ends a node and all inside it.</summary>
    public Mutations Remove(int node) => Add(new Wire.Remove((uint)node));

    /// <summary>Replaces a node's text.</summary>
    public Mutations SetText(int node, string text) => Add(new Wire.SetText((uint)node, Encoder.Utf8(text)));

    /// <summary>Adds to the end of a node's text.</summary>
    public Mutations AppendText(int node, string text) => Add(new Wire.AppendText((uint)node, Encoder.Utf8(text)));

    /// <summary>Gives a node the focus, if it can take it.</summary>
    public Mutations Focus(int node) => Add(new Wire.Focus((uint)node));

    /// <summary>Scrolls a node, or an item of a lazy one, into view.</summary>
    public Mutations Reveal(int node, int item = -1) => Add(new Wire.Reveal((uint)node, item));

    /// <summary>Makes the children of a node what the elements say, and keeps each node that matches one.</summary>
    public Mutations Describe(int node, IEnumerable<Element> elements) =>
        Add(new Wire.Describe((uint)node, Encoder.List(elements, it => it.Encode(Encoder))));

    private Mutations Add<T>(in T record) where T : unmanaged, Wire.IRecord
    {
        Encoder.Add(record);
        return this;
    }
}
