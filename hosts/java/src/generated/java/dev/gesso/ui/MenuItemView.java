// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** An entry of a menu or a menu bar. It opens a popup that is its child. */
public final class MenuItemView extends View<MenuItemView> {
    MenuItemView() {
        super(Widget.MENU_ITEM);
    }

    /** Adds children. Those that are null are left out. */
    public MenuItemView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public MenuItemView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it says. */
    public MenuItemView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Its symbol. */
    public MenuItemView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }

    /** Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command. */
    public MenuItemView shortcut(String value) {
        return set(Prop.SHORTCUT, Value.text(value));
    }

    /** Whether it is on. */
    public MenuItemView checked(boolean value) {
        return set(Prop.CHECKED, Value.flag(value));
    }

    /** The same as {@code checked(true)}. */
    public MenuItemView checked() {
        return checked(true);
    }

    /** What it does to the text that has the focus. */
    public MenuItemView command(EditCommand value) {
        return set(Prop.COMMAND, Value.choice(value));
    }
}
