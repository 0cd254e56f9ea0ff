package dev.gesso.ui;

import dev.gesso.App;
import dev.gesso.Canvas;
import dev.gesso.Emphasis;
import dev.gesso.Icon;
import dev.gesso.Picture;
import dev.gesso.WidgetSizeEvent;
import dev.gesso.Window;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Declares windows of widgets. Import all of it statically.
 *
 * <pre>{@code
 * Ui.run("Counter", 320, 160, () -> {
 *     State<Integer> count = state(0);
 *     return button("Clicked " + count.get()).onClick(() -> count.update(n -> n + 1));
 * });
 * }</pre>
 */
public final class Ui extends Widgets {
    /** Draws a canvas widget. It runs again when the size, or a state that it read, changes. */
    @FunctionalInterface
    public interface Painter {
        /** The canvas is transparent, and lent for this call only. */
        void paint(Canvas canvas, double width, double height);
    }

    private record Keyed(Object key, Component inner) implements Component {
        @Override
        public Content build() {
            return inner;
        }
    }

    private Ui() {}

    /** Opens one window, and returns when it is closed. */
    public static void run(String title, double width, double height, Component content) {
        App.run(app -> show(app.openWindow(title, width, height), content));
    }

    /** Makes a window of any application show a component. */
    public static UiWindow show(Window window, Component content) {
        return new UiWindow(window, content);
    }

    /** That of the component or handler that calls this. */
    public static UiWindow uiWindow() {
        return UiWindow.current();
    }

    /** Lets a lambda stand among views, as a component of its own. */
    public static Component component(Component content) {
        return content;
    }

    /** The same, with a {@link Component#key}. */
    public static Component component(Object key, Component content) {
        return new Keyed(key, content);
    }

    /** A value that lasts as long as the component. Each build must make the same such calls, in the same order. */
    public static <T> T remember(Supplier<T> make) {
        Scope scope = Scope.building();
        if (scope == null) {
            throw new IllegalStateException("only a component can remember, as it is built");
        }
        return scope.remember(make);
    }

    /** A remembered state. */
    public static <T> State<T> state(T first) {
        return remember(() -> new State<>(first));
    }

    /** Calls {@code start} in the component's first build, and what it returns once the component is gone. */
    public static void whileShown(Supplier<Runnable> start) {
        remember(() -> new Scope.Cleanup(start.get()));
    }

    /** A button that runs an action. */
    public static ButtonView button(String text, Runnable action) {
        return button(text).onClick(action);
    }

    /** A button with only an icon. {@code name} is its tooltip, and what a screen reader calls it. */
    public static ButtonView iconButton(Icon icon, String name, Runnable action) {
        return button("", action).icon(icon).tooltip(name).emphasis(Emphasis.QUIET);
    }

    /** A field that shows and sets a state. */
    public static TextFieldView textField(State<String> state) {
        return textField().text(state.get()).onText(state::set);
    }

    /** A checkbox that shows and sets a state. */
    public static CheckboxView checkbox(String text, State<Boolean> state) {
        return checkbox(text, state.get(), state::set);
    }

    /** A switch that shows and sets a state. */
    public static ToggleSwitchView toggleSwitch(String text, State<Boolean> state) {
        return toggleSwitch(text, state.get(), state::set);
    }

    /** A radio button that is on while a state has one value. */
    public static <T> RadioButtonView radioButton(String text, State<T> state, T value) {
        return radioButton(text, Objects.equals(state.get(), value), _ -> state.set(value));
    }

    /** A slider that shows and sets a state. */
    public static SliderView slider(State<Double> state) {
        return slider(state.get(), state::set);
    }

    /** A dropdown of values, each shown as its {@code toString}. */
    public static <T> DropdownView dropdown(List<T> values, State<T> state) {
        PopupView items = popup();
        for (T value : values) {
            items.add(menuItem(value.toString()));
        }
        T chosen = state.get();
        return dropdown(chosen == null ? -1 : values.indexOf(chosen), index -> state.set(values.get(index)), items);
    }

    /** Tabs that show and set a state. */
    public static TabsView tabs(State<Integer> state, Content... tabs) {
        return tabs(state.get(), state::set, tabs);
    }

    /** A menu of a menu bar, or a submenu. */
    public static MenuItemView menu(String text, Content... items) {
        return menuItem(text, popup(items));
    }

    /** A menu item that runs an action. */
    public static MenuItemView menuItem(String text, Runnable action) {
        return menuItem(text).onClick(action);
    }

    /** A drawing, which fills the room that it is given. */
    public static CanvasView canvas(Painter painter) {
        CanvasView given = new CanvasView();
        return given.expandedBy(() -> {
            State<WidgetSizeEvent> size = state(null);
            Picture[] last = remember(() -> new Picture[] {Picture.record(_ -> {})});
            whileShown(() -> () -> last[0].close());
            if (size.get() instanceof WidgetSizeEvent now) {
                Picture next = Picture.record(canvas -> painter.paint(canvas, now.width(), now.height()));
                last[0].close();
                last[0] = next;
            }
            return new CanvasView().onSize(size::set).merge(given).picture(last[0]);
        });
    }

    /** A list that builds only the rows in view. A row is any content, or an {@link #item}. */
    public static LazyListView lazyList(int count, IntFunction<? extends Content> row) {
        return LazyRows.of(new LazyListView(), LazyListView::new, count, row);
    }

    /** The same, as tiles. */
    public static LazyGridView lazyGrid(int count, IntFunction<? extends Content> tile) {
        return LazyRows.of(new LazyGridView(), LazyGridView::new, count, tile);
    }

    /** The same, with items that say how they nest. {@link #tree} works that out for you. */
    public static LazyTreeView lazyTree(int count, IntFunction<ItemView> row) {
        return LazyRows.of(new LazyTreeView(), LazyTreeView::new, count, row);
    }

    /** A lazy tree of distinct values, which remembers those that are expanded. */
    public static <T> LazyTreeView tree(
            List<T> roots, Function<T, List<T>> children, State<T> selected, Function<T, ? extends Content> row) {
        LazyTreeView given = new LazyTreeView();
        return given.expandedBy(
                () -> new TreeRows<>(roots, children).view(selected, row).merge(given));
    }

    /** A lazy table. Each row is an {@link #item} with a child for each column. */
    public static TableView table(List<TableColumnView> columns, int count, IntFunction<ItemView> row) {
        return LazyRows.of(new TableView(), () -> new TableView().add(new TableHeaderView().add(columns)), count, row);
    }
}
