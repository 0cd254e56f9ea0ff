// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A choice among the items of a popup that is its child. */
public final class DropdownView extends View<DropdownView> {
    DropdownView() {
        super(Widget.DROPDOWN);
    }

    /** Adds children. Those that are null are left out. */
    public DropdownView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public DropdownView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The position of the one that is chosen, or -1. */
    public DropdownView selected(int value) {
        return set(Prop.SELECTED, Value.number(value));
    }

    /** Gets the position that the user chose. */
    public DropdownView onSelect(IntConsumer value) {
        return on(Prop.ON_SELECT, Handler.indexHandler(value));
    }

    /** What it shows while it is empty. */
    public DropdownView placeholder(String value) {
        return set(Prop.PLACEHOLDER, Value.text(value));
    }
}
