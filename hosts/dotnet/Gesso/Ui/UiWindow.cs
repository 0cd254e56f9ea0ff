using System.Collections.Concurrent;

namespace Gesso;

/// <summary>A window that shows a component. One that reads its theme, zoom or size class follows them.</summary>
public sealed class UiWindow
{
    [ThreadStatic]
    private static UiWindow? t_current;

    private readonly Scope _root;
    private readonly Context _context;
    private readonly Stack<int> _freeIds = [];
    private readonly List<int> _freedInBatch = []; // The engine still knows these.
    private readonly ConcurrentQueue<Scope> _rung = new();
    private readonly State<Appearance> _appearance = new(Appearance.System);
    private readonly State<bool> _isSystemDark = new(false);
    private readonly State<ZoomEvent> _zoom = new(new(0, 1, 1, 0));
    private readonly State<SizeClass> _sizeClass = new(SizeClass.Expanded);
    private int _lastId = Mutations.Root;
    private bool _hasStarted; // The first build waits for an event, after which the engine has a tree to measure in.
    private bool _wasRefused;

    internal UiWindow(Window window, Component content)
    {
        Window = window.Intercept<InputEvent>(input =>
        {
            using var inside = new Inside(this);
            return Handle(input);
        });
        (_root, _context) = (new(this, 0), new(this));
        _root.Show(content);
        window.Updating += Update;
        window.Closed += _root.End;
        window.Apply(Mutations);
        window.RequestFrame();
    }

    /// <summary>That of the component or handler that asks, even after an await.</summary>
    public static UiWindow Current =>
        t_current ?? throw new InvalidOperationException("This is not inside a component or one of its handlers.");

    /// <summary>The window itself.</summary>
    public Window Window { get; }

    /// <summary>Light or dark, or as the system is.</summary>
    public Appearance Appearance
    {
        get => _appearance.Value;
        set => Set(Prop.Appearance, Setting.Choice(_appearance.Value = value));
    }

    /// <summary>Whether the theme is dark now.</summary>
    public bool IsDark => Appearance == Appearance.System ? _isSystemDark.Value : Appearance == Appearance.Dark;

    /// <summary>The user's zoom and the system's text scale.</summary>
    public ZoomEvent Zoom => _zoom.Value;

    /// <summary>How wide the window is.</summary>
    public SizeClass SizeClass => _sizeClass.Value;

    internal Mutations Mutations { get; } = new();

    // By depth, as a parent may end or change its children.
    internal PriorityQueue<Scope, int> Stale { get; } = new();

    internal Dictionary<int, (Scope Scope, Func<InputEvent, bool> Handle)> Handlers { get; } = [];

    internal HashSet<Ref> ToServe { get; } = [];

    /// <summary>Sets the color that the theme is made from.</summary>
    public void SetAccent(Color color) => Set(Prop.Accent, Setting.Color(color));

    // Any thread may call this.
    internal void BuildSoon(Scope scope)
    {
        _rung.Enqueue(scope);
        Window.RequestFrame();
    }

    internal int TakeId() => _freeIds.TryPop(out int id) ? id : ++_lastId;

    internal void FreeId(int id) => _freedInBatch.Add(id);

    private void Set(Prop name, Setting value) => Window.Apply(new Mutations().Set(Mutations.Root, name, value));

    private bool Handle(InputEvent input)
    {
        _hasStarted = true;
        if (input is ZoomEvent zoom) _zoom.Value = zoom;
        if (input is SizeClassEvent width) _sizeClass.Value = width.SizeClass;
        if (input is SystemEvent system) _isSystemDark.Value = system.Dark;
        if (input is ProtocolErrorEvent)
        {
            _wasRefused = true;
            _freeIds.Clear(); // The engine still has the nodes that the batch would have removed.
        }
        if (input is not WidgetEvent aimed || !Handlers.TryGetValue(aimed.Handler, out var handler)) return false;
        // So that a field goes back if the handler leaves its state as it was.
        if (input is TextChangedEvent) handler.Scope.Invalidate();
        return handler.Handle(input);
    }

    private void Update()
    {
        if (!_hasStarted) return;
        using var inside = new Inside(this);
        try
        {
            while (_rung.TryDequeue(out Scope? changed)) changed.Invalidate();
            if (Stale.Count > 0 && Interlocked.Exchange(ref _wasRefused, false)) _root.InvalidateAll();
            while (Stale.TryDequeue(out Scope? scope, out _)) scope.Build();
            if (_wasRefused) return;
            foreach (Ref reference in ToServe) reference.Serve(this);
            ToServe.Clear();
            _freedInBatch.ForEach(_freeIds.Push);
            _freedInBatch.Clear();
        }
        finally
        {
            if (!Mutations.IsEmpty) Window.Apply(Mutations);
            if (Stale.Count > 0 || (ToServe.Count > 0 && !_wasRefused)) Window.RequestFrame();
        }
    }

    // Makes a window the current one until the end of a block.
    private readonly ref struct Inside : IDisposable
    {
        private readonly UiWindow? _outer = t_current;
        private readonly SynchronizationContext? _outerContext = SynchronizationContext.Current;

        public Inside(UiWindow window) => SynchronizationContext.SetSynchronizationContext((t_current = window)._context);

        public void Dispose()
        {
            t_current = _outer;
            SynchronizationContext.SetSynchronizationContext(_outerContext);
        }
    }

    // Brings a handler back to the UI thread after an await.
    private sealed class Context(UiWindow owner) : SynchronizationContext
    {
        public override void Post(SendOrPostCallback d, object? state) => owner.Window.Post(() =>
        {
            using var inside = new Inside(owner);
            d(state);
        });

        public override SynchronizationContext CreateCopy() => this;
    }
}
