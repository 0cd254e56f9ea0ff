namespace Gesso;

/// <summary>Something that happened to a window.</summary>
public abstract record InputEvent
{
    private protected InputEvent(int window) => Window = window;

    /// <summary>The number of the window.</summary>
    public int Window { get; init; }

    internal abstract void Write(Encoder to);
}

/// <summary>An event for one handler of a widget.</summary>
public abstract record WidgetEvent : InputEvent
{
    private protected WidgetEvent(int window, int handler) : base(window) => Handler = handler;

    /// <summary>The id that the widget's property was set to.</summary>
    public int Handler { get; init; }
}
