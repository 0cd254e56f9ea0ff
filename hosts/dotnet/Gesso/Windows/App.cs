using System.Runtime.ExceptionServices;

namespace Gesso;

/// <summary>Some windows, and the loop that serves them. Use it on the thread that started it.</summary>
public sealed class App : IDisposable
{
    private readonly Action<App> _setUp;
    private readonly Host _host;
    private readonly SortedDictionary<int, Window> _windows = [];
    private readonly int _thread = Environment.CurrentManagedThreadId;
    private int _lastNumber;
    private bool _isEmbedded;

    private App(Action<App> setUp)
    {
        _setUp = setUp ?? throw new ArgumentNullException(nameof(setUp));
        _host = new(this);
    }

    /// <summary>
    /// Gets what a handler threw, or the engine refused. Without one, that ends the application and is thrown.
    /// </summary>
    public event Action<Exception>? Error;

    /// <summary>Comes last, when the windows are closed.</summary>
    public event Action? ShutDown;

    /// <summary>Those that are open.</summary>
    public IReadOnlyList<Window> Windows => [.. _windows.Values.Where(window => window.IsOpen)];

    /// <summary>The text on the clipboard.</summary>
    public string Clipboard
    {
        get => Native.AppClipboard(Handle).TakeText();
        set => Commands.Add(new Wire.SetClipboard(Commands.Utf8(value)));
    }

    internal NativeHandle Handle { get; } = Native.AppCreate();

    internal Encoder Commands => OwnHost.Commands;

    private Host OwnHost => Environment.CurrentManagedThreadId == _thread
        ? _host
        : throw new InvalidOperationException(
            "Only the thread that started an application may use it. Others can call Window.Post.");

    /// <summary>Calls <paramref name="setUp"/>, which opens windows, and serves them until the last is closed.</summary>
    public static void Run(Action<App> setUp)
    {
        using var app = new App(setUp);
        app.SetName(AppDomain.CurrentDomain.FriendlyName);
        app.Call(Native.AppRun);
    }

    /// <summary>
    /// Starts the same application with no display, for a loop of your own that calls <see cref="Feed"/> and
    /// <see cref="Tick"/>.
    /// </summary>
    public static App Embed(Action<App> setUp)
    {
        var app = new App(setUp) { _isEmbedded = true };
        app.Call(Native.AppStart);
        return app;
    }

    /// <summary>Opens a window when the handler returns. Its size is in logical units.</summary>
    public Window OpenWindow(
        string title, double width, double height, bool resizable = true, bool vsync = true,
        Backend backend = Backend.Automatic)
    {
        Commands.Add(
            new Wire.OpenWindow((uint)_lastNumber + 1, Commands.Utf8(title), width, height, resizable, vsync, backend));
        return _windows[++_lastNumber] = new(this, _lastNumber);
    }

    /// <summary>
    /// Names it to screen readers, and for saving its zoom. Under <see cref="Run"/> it starts as the name of the
    /// program.
    /// </summary>
    public void SetName(string name) => Commands.Add(new Wire.SetName(Commands.Utf8(name)));

    /// <summary>Zooms all windows of widgets by 1.2 to the power of the level, which is held between -8 and 8.</summary>
    public void SetZoomLevel(int level) => Commands.Add(new Wire.SetZoom(level));

    /// <summary>Closes every window.</summary>
    public void Quit()
    {
        foreach (Window window in Windows) window.Close();
    }

    /// <summary>Dispatches an event, and returns whether it was consumed.</summary>
    public bool Feed(InputEvent input)
    {
        ArgumentNullException.ThrowIfNull(input);
        var batch = new Encoder();
        input.Write(batch);
        return OwnHost.Serve(host => Native.AppFeed(Handle, host, batch.Bytes));
    }

    /// <summary>Draws a window if it needs a frame, and returns whether it did. The scale is in pixels to a unit.</summary>
    public bool Tick(Window window, Surface surface, TimeSpan time, double scale = 1)
    {
        ArgumentNullException.ThrowIfNull(window);
        ArgumentNullException.ThrowIfNull(surface);
        if (!Commands.Bytes.IsEmpty) window.RequestFrame(); // They go with its answer.
        ulong nanoseconds = (ulong)time.Ticks * TimeSpan.NanosecondsPerTick;
        return OwnHost.Serve(host => Native.AppTick(Handle, host, (uint)window.Number, surface.Handle, scale, nanoseconds));
    }

    /// <summary>Ends a loop of your own. Disposing it again does nothing.</summary>
    public void Dispose()
    {
        try
        {
            if (_isEmbedded) Call(Native.AppStop);
        }
        finally
        {
            if (!_isEmbedded) Handle.Dispose();
        }
    }

    internal void SetUp() => _setUp(this);

    internal void End()
    {
        _isEmbedded = false;
        foreach (Window window in _windows.Values.ToList()) window.End();
        _windows.Clear();
        ShutDown?.Invoke();
    }

    internal void Paint(Canvas canvas, FrameEvent frame) =>
        _windows.GetValueOrDefault(frame.Window)?.PaintFrame(canvas.Clear(Colors.White).SetPixelScale(frame.Scale), frame);

    internal bool Dispatch(InputEvent input)
    {
        if (input is ErrorEvent error) return Report(error.Status, error.Message);
        bool isConsumed = _windows.GetValueOrDefault(input.Window)?.Handle(input) ?? false;
        if (input is ProtocolErrorEvent refusal) return isConsumed || Report(refusal.Status, refusal.Message);
        Update();
        return isConsumed;
    }

    private bool Report(Status status, string message)
    {
        ExceptionDispatchInfo failure = (status == Status.HostFailed ? _host.Thrown : null)
            ?? ExceptionDispatchInfo.Capture(new GessoException(status, message));
        if (Error is null) failure.Throw();
        Error(failure.SourceException);
        return true;
    }

    private void Update()
    {
        foreach (Window window in _windows.Values.ToList())
        {
            if (window.IsOpen) window.Update();
            if (!window.IsOpen && _windows.Remove(window.Number)) window.End();
        }
    }

    private void Call(Action<NativeHandle, nint> function) => OwnHost.Serve(host =>
    {
        function(Handle, host);
        return 0;
    });
}
