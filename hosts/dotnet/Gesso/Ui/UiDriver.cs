using System.Diagnostics.CodeAnalysis;

namespace Gesso;

/// <summary>Drives an application with no display, for tests. Each action returns once the window has settled.</summary>
public sealed class UiDriver : IDisposable
{
    private static readonly TimeSpan LongestTransition = TimeSpan.FromMilliseconds(200);

    private double _scale;
    private TimeSpan _now;

    /// <summary>Shows a component in a window of this size.</summary>
    public UiDriver(double width, double height, Func<IContent?> content)
        : this(width, height, app => Ui.Show(app.OpenWindow("", width, height), content)) { }

    /// <summary>Drives the first window that <paramref name="setUp"/> opens.</summary>
    public UiDriver(double width, double height, Action<App> setUp)
    {
        Window = App.Embed(setUp).Windows is [var first, ..]
            ? first
            : throw new ArgumentException("It opened no window.", nameof(setUp));
        Resize(width, height);
    }

    /// <summary>The one that it drives.</summary>
    public Window Window { get; }

    /// <summary>What the window shows.</summary>
    public Surface Picture { get; private set; }

    /// <summary>The scale is in pixels to a unit.</summary>
    [MemberNotNull(nameof(Picture))]
    public void Resize(double width, double height, double scale = 1)
    {
        Picture?.Dispose();
        (Picture, _scale) = (Surface.Create((int)Math.Round(width * scale), (int)Math.Round(height * scale)), scale);
        Picture.TrackDamage();
        Settle();
    }

    /// <summary>The first with a role and a name, as it is now. A role of None or an empty name matches any.</summary>
    public NodeInfo Find(Role role, string name = "")
    {
        if (Window.Find(role, name) is [var first, ..]) return first;
        string others = string.Join(", ", Window.Find(role).Take(50).Select(TextOf));
        throw new KeyNotFoundException($"Nothing of that role is named '{name}'. There are: {others}");
    }

    /// <summary>The first with a name.</summary>
    public NodeInfo Find(string name) => Find(Role.None, name);

    /// <summary>Whether any widget has this name.</summary>
    public bool Has(string name) => Window.Find(Role.None, name).Length > 0;

    /// <summary>Its text, or else its name.</summary>
    public string TextOf(NodeInfo widget) => Window.TextOf(widget.Node);

    /// <summary>Scrolls it into view, moves the pointer to its middle, and returns that point.</summary>
    public Point Hover(NodeInfo widget)
    {
        Window.Apply(new Mutations().Reveal(widget.Node));
        Settle();
        NodeInfo now = Array.Find(Window.Find(widget.Role), it => it.Node == widget.Node);
        if (now == default) throw new KeyNotFoundException("The widget is gone, or behind a dialog.");
        Point middle = new(now.X + now.Width / 2, now.Y + now.Height / 2);
        Pointer(PointerAction.Move, middle, PointerButton.None, 0);
        return middle;
    }

    /// <summary>Clicks it, some times in a row.</summary>
    public void Click(NodeInfo widget, PointerButton button = PointerButton.Primary, int times = 1)
    {
        Point at = Hover(widget);
        for (int clicks = 1; clicks <= times; clicks++)
        {
            Pointer(PointerAction.Press, at, button, clicks);
            Pointer(PointerAction.Release, at, button, clicks);
        }
    }

    /// <summary>Turns the wheel over it, towards the end.</summary>
    public void Scroll(NodeInfo widget, double notches)
    {
        Point at = Hover(widget);
        Feed(new WheelEvent(Window.Number, at.X, at.Y, 0, notches, false, false, false, false));
    }

    /// <summary>Drags with the primary button.</summary>
    public void Drag(Point from, Point to)
    {
        Pointer(PointerAction.Press, from, PointerButton.Primary, 1);
        Pointer(PointerAction.Move, to, PointerButton.Primary, 0);
        Pointer(PointerAction.Release, to, PointerButton.Primary, 1);
    }

    /// <summary>Types into what has the focus.</summary>
    public void Type(string text) => Feed(new TextEvent(Window.Number, text));

    /// <summary>Presses and releases a key, such as "Return" or "Ctrl+Shift+Left".</summary>
    public void Press(string keys)
    {
        string key = keys.Replace("Shift+", "").Replace("Ctrl+", "").Replace("Alt+", "");
        KeyEvent down = new(
            Window.Number, key, true, false, keys.Contains("Shift+"), keys.Contains("Ctrl+"), keys.Contains("Alt+"), false);
        Feed(down);
        Feed(down with { Pressed = false });
    }

    /// <summary>Answers the oldest file dialog that is open. An empty path cancels it.</summary>
    public void ChooseFile(string path) => Feed(new FileEvent(Window.Number, Window.FileRequests.First(), path, ""));

    /// <summary>Dispatches any event.</summary>
    public void Feed(InputEvent input)
    {
        Window.App.Feed(input);
        Settle();
    }

    /// <summary>Lets a moment pass, in which posted tasks run and transitions end.</summary>
    public void Settle()
    {
        for (int frame = 0; frame < 2 && Window.IsOpen; frame++)
            Window.App.Tick(Window, Picture, _now += LongestTransition, _scale);
    }

    /// <summary>Ends the application.</summary>
    public void Dispose()
    {
        Window.App.Dispose();
        Picture.Dispose();
    }

    private void Pointer(PointerAction action, Point at, PointerButton button, int clicks) =>
        Feed(new PointerEvent(Window.Number, action, at.X, at.Y, button, clicks, false, false, false, false));
}
