namespace Gesso;

// From what users pass to setters to what gets events. The methods are named for the schema's types.
internal static class Handlers
{
    public static Func<InputEvent, bool> Action(Action value) => Of<ClickEvent>(value, _ => value());

    public static Func<InputEvent, bool> FlagHandler(Action<bool> value) =>
        Of<ValueEvent>(value, it => value(it.Value != 0));

    public static Func<InputEvent, bool> NumberHandler(Action<double> value) =>
        Of<ValueEvent>(value, it => value(it.Value));

    public static Func<InputEvent, bool> IndexHandler(Action<int> value) =>
        Of<ValueEvent>(value, it => value((int)it.Value));

    public static Func<InputEvent, bool> FocusHandler(Action<bool> value) =>
        Of<WidgetFocusEvent>(value, it => value(it.Focused));

    public static Func<InputEvent, bool> TextHandler(Action<string> value) =>
        Of<TextChangedEvent>(value, it => value(it.Text));

    public static Func<InputEvent, bool> SubmitHandler(Action<string> value) =>
        Of<SubmitEvent>(value, it => value(it.Text));

    public static Func<InputEvent, bool> RangeHandler(Action<RangeEvent> value) => Of(value, value);

    public static Func<InputEvent, bool> SizeHandler(Action<WidgetSizeEvent> value) => Of(value, value);

    public static Func<InputEvent, bool> PointerHandler(Action<WidgetPointerEvent> value) => Of(value, value);

    public static Func<InputEvent, bool> WheelHandler(Action<WidgetWheelEvent> value) => Of(value, value);

    public static Func<InputEvent, bool> KeyHandler(Func<WidgetKeyEvent, bool> value)
    {
        ArgumentNullException.ThrowIfNull(value);
        return input => input is WidgetKeyEvent key && value(key);
    }

    private static Func<InputEvent, bool> Of<TEvent>(Delegate value, Action<TEvent> call)
    {
        ArgumentNullException.ThrowIfNull(value);
        return input =>
        {
            if (input is TEvent wanted) call(wanted);
            return input is TEvent;
        };
    }
}
