using System.Collections.Concurrent;

namespace Gesso;

/// <summary>A window of an <see cref="Gesso.App"/>. Changes take effect when the handler that makes them returns.</summary>
public sealed class Window
{
    private readonly List<Func<InputEvent, bool>> _handlers = [];
    private readonly SortedDictionary<int, Action<FileEvent>> _fileDialogs = [];
    private readonly ConcurrentQueue<Action> _tasks = new();
    private volatile bool _isOpen = true;
    private int _lastRequest;

    internal Window(App app, int number) => (App, Number) = (app, number);

    /// <summary>Draws each frame. The canvas starts white, in logical units, and is lent for this call only.</summary>
    public event Action<Canvas, FrameEvent>? Paint;

    /// <summary>Comes after each event of the application, for a runtime of widgets to send its changes.</summary>
    public event Action? Updating;

    /// <summary>Comes once it has closed.</summary>
    public event Action? Closed;

    /// <summary>The application that it belongs to.</summary>
    public App App { get; }

    /// <summary>The one that its events carry.</summary>
    public int Number { get; }

    /// <summary>False once it has been told to close.</summary>
    public bool IsOpen => _isOpen;

    /// <summary>For your own loop: the requests that await a <see cref="FileEvent"/>, oldest first.</summary>
    public IReadOnlyCollection<int> FileRequests => _fileDialogs.Keys;

    /// <summary>Adds a handler of one kind of event.</summary>
    public Window On<TEvent>(Action<TEvent> handler) where TEvent : InputEvent
    {
        ArgumentNullException.ThrowIfNull(handler);
        return Intercept<TEvent>(input =>
        {
            handler(input);
            return false;
        });
    }

    /// <summary>The same, for one that returns whether it consumed the event.</summary>
    public Window Intercept<TEvent>(Func<TEvent, bool> handler) where TEvent : InputEvent
    {
        ArgumentNullException.ThrowIfNull(handler);
        _handlers.Add(input => input is TEvent wanted && handler(wanted));
        return this;
    }

    /// <summary>
    /// Any thread may call this. Requests before the frame count as one, and after it has closed they do nothing.
    /// </summary>
    public void RequestFrame()
    {
        try
        {
            if (IsOpen) Native.AppRequestFrame(App.Handle, (uint)Number);
        }
        catch (Exception) when (!IsOpen)
        {
            // It closed meanwhile.
        }
    }

    /// <summary>Any thread may call this, to run a task on the UI thread before the next frame.</summary>
    public void Post(Action task)
    {
        ArgumentNullException.ThrowIfNull(task);
        if (IsOpen) _tasks.Enqueue(task);
        RequestFrame();
    }

    /// <summary>Renames it.</summary>
    public void SetTitle(string title) => Send(new Wire.SetTitle((uint)Number, App.Commands.Utf8(title)));

    /// <summary>Asks the system for a new size, in logical units.</summary>
    public void Resize(double width, double height) => Send(new Wire.ResizeWindow((uint)Number, width, height));

    /// <summary>Sets the pointer's look over it.</summary>
    public void SetCursor(Cursor cursor) => Send(new Wire.SetCursor((uint)Number, cursor));

    /// <summary>The engine's loop ends when no window is left.</summary>
    public void Close()
    {
        Send(new Wire.CloseWindow((uint)Number));
        _isOpen = false;
    }

    /// <summary>
    /// Opens the system's file dialog, and returns at once. The extensions are such as "txt;md", or empty for any
    /// file.
    /// </summary>
    public void ChooseFile(FileDialogMode mode, string location, string extensions, Action<FileEvent> handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        Send(
            new Wire.ChooseFile(
                (uint)Number, (uint)++_lastRequest, mode, App.Commands.Utf8(location), App.Commands.Utf8(extensions)));
        _fileDialogs[_lastRequest] = handler;
    }

    /// <summary>Changes its tree of widgets, and empties the mutations. From then on the engine draws it.</summary>
    public void Apply(Mutations mutations)
    {
        ArgumentNullException.ThrowIfNull(mutations);
        Send(new Wire.UpdateTree((uint)Number, App.Commands.Take(mutations.Encoder)));
    }

    /// <summary>The size of each node or text. An error's record index is that of the request.</summary>
    public Size[] Measure(params IEnumerable<SizeRequest> requests) => Encoder.Send(
        to => new Wire.SizeRequests(to.List(requests, it => it.Encode(to))),
        message => Native.AppMeasure(App.Handle, (uint)Number, message)).Take<Size>();

    /// <summary>
    /// The widgets that the user can reach that have a role and a name. A role of None or an empty name matches
    /// any.
    /// </summary>
    public NodeInfo[] Find(Role role, string name = "") =>
        Native.AppFind(App.Handle, (uint)Number, role, Encoder.ToUtf8(name)).Take<NodeInfo>();

    /// <summary>A node's text, or else its name.</summary>
    public string TextOf(int node) => Native.AppNodeText(App.Handle, (uint)Number, (uint)node).TakeText();

    internal void PaintFrame(Canvas canvas, FrameEvent frame)
    {
        RunTasks();
        Paint?.Invoke(canvas, frame);
    }

    internal bool Handle(InputEvent input)
    {
        if (input is FileEvent chosen && _fileDialogs.Remove(chosen.Request, out Action<FileEvent>? then)) then(chosen);
        bool isConsumed = _handlers.ToArray().Any(handler => handler(input));
        if (input is CloseEvent && !isConsumed) Close();
        return isConsumed;
    }

    internal void Update()
    {
        RunTasks();
        Updating?.Invoke();
    }

    internal void End()
    {
        _isOpen = false;
        _tasks.Clear();
        Closed?.Invoke();
    }

    // Runs those that were there when it began. If one throws, the rest wait for the next frame.
    private void RunTasks()
    {
        try
        {
            for (int count = _tasks.Count; count > 0 && _tasks.TryDequeue(out Action? task); count--) task();
        }
        finally
        {
            if (!_tasks.IsEmpty) RequestFrame();
        }
    }

    private void Send<T>(in T command) where T : unmanaged, Wire.IRecord
    {
        if (IsOpen) App.Commands.Add(command);
    }
}
