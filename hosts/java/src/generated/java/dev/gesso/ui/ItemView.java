// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** One row or tile of a lazy widget. */
public final class ItemView extends View<ItemView> {
    ItemView() {
        super(Widget.ITEM);
    }

    /** Adds children. Those that are null are left out. */
    public ItemView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public ItemView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** Its position among all the items. */
    public ItemView index(int value) {
        return set(Prop.INDEX, Value.number(value));
    }

    /** How many items it lies under. */
    public ItemView depth(int value) {
        return set(Prop.DEPTH, Value.number(value));
    }

    /** The position of the item that it lies under. */
    public ItemView parentIndex(int value) {
        return set(Prop.PARENT_INDEX, Value.number(value));
    }

    /** Whether the items under it show. One that has none leaves this out. */
    public ItemView expanded(boolean value) {
        return set(Prop.EXPANDED, Value.flag(value));
    }

    /** The same as {@code expanded(true)}. */
    public ItemView expanded() {
        return expanded(true);
    }

    /** Gets the state that the user asks for. */
    public ItemView onToggle(Consumer<Boolean> value) {
        return on(Prop.ON_TOGGLE, Handler.flagHandler(value));
    }
}
