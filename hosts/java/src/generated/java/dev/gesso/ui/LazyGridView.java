// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The same, as tiles. */
public final class LazyGridView extends View<LazyGridView> {
    LazyGridView() {
        super(Widget.LAZY_GRID);
    }

    /** Adds children. Those that are null are left out. */
    public LazyGridView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public LazyGridView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** How many items it has. */
    public LazyGridView count(int value) {
        return set(Prop.COUNT, Value.number(value));
    }

    /** The least width of a tile, or the first width of a column. */
    public LazyGridView cellWidth(double value) {
        return set(Prop.CELL_WIDTH, Value.number(value));
    }

    /** A guess at the height of the rows that are out of view. */
    public LazyGridView rowHeight(double value) {
        return set(Prop.ROW_HEIGHT, Value.number(value));
    }

    /** The position of the one that is chosen, or -1. */
    public LazyGridView selected(int value) {
        return set(Prop.SELECTED, Value.number(value));
    }

    /** Gets the position that the user chose. */
    public LazyGridView onSelect(IntConsumer value) {
        return on(Prop.ON_SELECT, Handler.indexHandler(value));
    }

    /** Gets the item that was opened, by a double click or Enter. */
    public LazyGridView onActivate(IntConsumer value) {
        return on(Prop.ON_ACTIVATE, Handler.indexHandler(value));
    }

    /** Is told which items to give. */
    public LazyGridView onRange(Consumer<RangeEvent> value) {
        return on(Prop.ON_RANGE, Handler.rangeHandler(value));
    }
}
