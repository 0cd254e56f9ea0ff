// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The same, with items that nest. */
public final class LazyTreeView extends View<LazyTreeView> {
    LazyTreeView() {
        super(Widget.LAZY_TREE);
    }

    /** Adds children. Those that are null are left out. */
    public LazyTreeView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public LazyTreeView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** How many items it has. */
    public LazyTreeView count(int value) {
        return set(Prop.COUNT, Value.number(value));
    }

    /** A guess at the height of the rows that are out of view. */
    public LazyTreeView rowHeight(double value) {
        return set(Prop.ROW_HEIGHT, Value.number(value));
    }

    /** The position of the one that is chosen, or -1. */
    public LazyTreeView selected(int value) {
        return set(Prop.SELECTED, Value.number(value));
    }

    /** Gets the position that the user chose. */
    public LazyTreeView onSelect(IntConsumer value) {
        return on(Prop.ON_SELECT, Handler.indexHandler(value));
    }

    /** Gets the item that was opened, by a double click or Enter. */
    public LazyTreeView onActivate(IntConsumer value) {
        return on(Prop.ON_ACTIVATE, Handler.indexHandler(value));
    }

    /** Is told which items to give. */
    public LazyTreeView onRange(Consumer<RangeEvent> value) {
        return on(Prop.ON_RANGE, Handler.rangeHandler(value));
    }
}
