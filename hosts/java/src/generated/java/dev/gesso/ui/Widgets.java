// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A factory for each widget. {@link Ui} has these and more. */
public abstract sealed class Widgets permits Ui {
    Widgets() {}

    /** Children side by side. */
    public static RowView row(Content... children) {
        return new RowView().add(children);
    }

    /** Children one under another. */
    public static ColumnView column(Content... children) {
        return new ColumnView().add(children);
    }

    /** Children side by side, on as many lines as they need. */
    public static FlowRowView flowRow(Content... children) {
        return new FlowRowView().add(children);
    }

    /** Children one over another. */
    public static BoxView box(Content... children) {
        return new BoxView().add(children);
    }

    /** Empty room. With no size of its own it takes what a row or column has left. */
    public static SpacerView spacer() {
        return new SpacerView();
    }

    /** Shows part of a child that is larger than it. */
    public static ScrollAreaView scrollArea(Content... children) {
        return new ScrollAreaView().add(children);
    }

    /** Two children, with a line between them that can be dragged. */
    public static SplitPaneView splitPane(Content... children) {
        return new SplitPaneView().add(children);
    }

    /** A column on a raised surface. */
    public static CardView card(Content... children) {
        return new CardView().add(children);
    }

    /** A title, and then its children at the far end. */
    public static TopAppBarView topAppBar(String text, Content... children) {
        return new TopAppBarView().text(text).add(children);
    }

    /** A thin line, across a column or down a row. */
    public static DividerView divider() {
        return new DividerView();
    }

    /** Text to read. Its children are spans, which follow its own text. */
    public static TextView text(String text, Content... children) {
        return new TextView().text(text).add(children);
    }

    /** Part of a text, with a style of its own. */
    public static SpanView span(String text) {
        return new SpanView().text(text);
    }

    /** Text to edit. */
    public static TextFieldView textField(Content... children) {
        return new TextFieldView().add(children);
    }

    /** Something to press. It opens a popup that is its child. */
    public static ButtonView button(String text, Content... children) {
        return new ButtonView().text(text).add(children);
    }

    /** A choice of yes or no. */
    public static CheckboxView checkbox(String text, boolean checked, Consumer<Boolean> onToggle) {
        return new CheckboxView().text(text).checked(checked).onToggle(onToggle);
    }

    /** One of several choices, which are its siblings. */
    public static RadioButtonView radioButton(String text, boolean checked, Consumer<Boolean> onToggle) {
        return new RadioButtonView().text(text).checked(checked).onToggle(onToggle);
    }

    /** Something that is on or off. */
    public static ToggleSwitchView toggleSwitch(String text, boolean checked, Consumer<Boolean> onToggle) {
        return new ToggleSwitchView().text(text).checked(checked).onToggle(onToggle);
    }

    /** A number to set by dragging. */
    public static SliderView slider(double value, DoubleConsumer onChange) {
        return new SliderView().value(value).onChange(onChange);
    }

    /** A choice among the items of a popup that is its child. */
    public static DropdownView dropdown(int selected, IntConsumer onSelect, Content... children) {
        return new DropdownView().selected(selected).onSelect(onSelect).add(children);
    }

    /** A bar that fills. With no value it moves to and fro. */
    public static ProgressView progress() {
        return new ProgressView();
    }

    /** A texture. */
    public static ImageView image(Texture texture) {
        return new ImageView().texture(texture);
    }

    /** A symbol in the color of text. */
    public static IconView icon(Icon icon) {
        return new IconView().icon(icon);
    }

    /** A strip of tabs, which are its children. The host shows the page. */
    public static TabsView tabs(int selected, IntConsumer onSelect, Content... children) {
        return new TabsView().selected(selected).onSelect(onSelect).add(children);
    }

    /** One of some tabs. */
    public static TabView tab(String text) {
        return new TabView().text(text);
    }

    /** A strip of menu items. */
    public static MenuBarView menuBar(Content... children) {
        return new MenuBarView().add(children);
    }

    /** Menu items and dividers that open over all else. As the last child of most widgets it is the context menu. */
    public static PopupView popup(Content... children) {
        return new PopupView().add(children);
    }

    /** An entry of a menu or a menu bar. It opens a popup that is its child. */
    public static MenuItemView menuItem(String text, Content... children) {
        return new MenuItemView().text(text).add(children);
    }

    /** A column over the window, which takes all input for as long as it is in the tree. */
    public static DialogView dialog(String text, Runnable onDismiss, Content... children) {
        return new DialogView().text(text).onDismiss(onDismiss).add(children);
    }

    /** The name and first width of a column. */
    public static TableColumnView tableColumn(String text) {
        return new TableColumnView().text(text);
    }

    /** One row or tile of a lazy widget. */
    public static ItemView item(Content... children) {
        return new ItemView().add(children);
    }
}
