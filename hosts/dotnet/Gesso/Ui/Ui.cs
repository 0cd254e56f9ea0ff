namespace Gesso;

/// <summary>Declares windows of widgets. Import it with <c>using static Gesso.Ui;</c>.</summary>
public static partial class Ui
{
    private static Scope Building =>
        Scope.Building ?? throw new InvalidOperationException("Only a component can remember, as it is built.");

    /// <summary>Opens one window, and returns when it is closed.</summary>
    public static void Run(string title, double width, double height, Func<IContent?> content) =>
        App.Run(app => Show(app.OpenWindow(title, width, height), content));

    /// <summary>Makes a window of any application show a component.</summary>
    public static UiWindow Show(Window window, Func<IContent?> content) =>
        new(window ?? throw new ArgumentNullException(nameof(window)), Component(content));

    /// <summary>Lets a function stand among views, as a component of its own.</summary>
    public static Component Component(Func<IContent?> content, object? key = null) =>
        new FunctionComponent(content ?? throw new ArgumentNullException(nameof(content))) { Key = key?.ToString() ?? "" };

    /// <summary>
    /// A value that lasts as long as the component. Each build must make the same such calls, in the same order.
    /// </summary>
    public static T Remember<T>(Func<T> make) => Building.Remember(make ?? throw new ArgumentNullException(nameof(make)));

    /// <summary>The same, for one that is disposed once the component is gone.</summary>
    public static T WhileShown<T>(Func<T> make) where T : IDisposable
    {
        Scope scope = Building;
        return scope.Remember(() =>
        {
            T made = make();
            scope.Ended += () => made.Dispose();
            return made;
        });
    }

    /// <summary>A remembered state.</summary>
    public static State<T> State<T>(T first) => Remember(() => new State<T>(first));

    /// <summary>A button that runs an action.</summary>
    public static ButtonView Button(string text, Action action) => Button(text).OnClick(action);

    /// <summary>A button with only an icon. The name is its tooltip, and what a screen reader calls it.</summary>
    public static ButtonView IconButton(Symbol icon, string name, Action action) =>
        Button("", action).Icon(icon).Tooltip(name).Emphasis(Emphasis.Quiet);

    /// <summary>A menu of a menu bar, or a submenu.</summary>
    public static MenuItemView Menu(string text, params IEnumerable<IContent?> items) => MenuItem(text, Popup(items));

    /// <summary>A menu item that runs an action.</summary>
    public static MenuItemView MenuItem(string text, Action action) => MenuItem(text).OnClick(action);

    /// <summary>A field that shows and sets a state.</summary>
    public static TextFieldView TextField(State<string> state) => TextField().Text(state.Value).OnText(state.Set);

    /// <summary>A checkbox that shows and sets a state.</summary>
    public static CheckboxView Checkbox(string text, State<bool> state) => Checkbox(text, state.Value, state.Set);

    /// <summary>A switch that shows and sets a state.</summary>
    public static ToggleSwitchView ToggleSwitch(string text, State<bool> state) =>
        ToggleSwitch(text, state.Value, state.Set);

    /// <summary>A slider that shows and sets a state.</summary>
    public static SliderView Slider(State<double> state) => Slider(state.Value, state.Set);

    /// <summary>Tabs that show and set a state.</summary>
    public static TabsView Tabs(State<int> state, params IEnumerable<IContent?> tabs) => Tabs(state.Value, state.Set, tabs);

    /// <summary>A radio button that is on while a state has one value.</summary>
    public static RadioButtonView RadioButton<T>(string text, State<T> state, T value) =>
        RadioButton(text, EqualityComparer<T>.Default.Equals(state.Value, value), _ => state.Value = value);

    /// <summary>A dropdown of values, each shown as its ToString.</summary>
    public static DropdownView Dropdown<T>(IEnumerable<T> values, State<T> state)
    {
        List<T> all = [.. values];
        return Dropdown(
            all.IndexOf(state.Value), index => state.Value = all[index], Popup(all.Select(value => MenuItem($"{value}"))));
    }
}
