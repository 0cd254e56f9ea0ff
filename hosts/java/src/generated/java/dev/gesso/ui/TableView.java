// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The same, under a header that is its first child. The children of an item are its cells. */
public final class TableView extends View<TableView> {
    TableView() {
        super(Widget.TABLE);
    }

    /** Adds children. Those that are null are left out. */
    public TableView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TableView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** How many items it has. */
    public TableView count(int value) {
        return set(Prop.COUNT, Value.number(value));
    }

    /** A guess at the height of the rows that are out of view. */
    public TableView rowHeight(double value) {
        return set(Prop.ROW_HEIGHT, Value.number(value));
    }

    /** The position of the one that is chosen, or -1. */
    public TableView selected(int value) {
        return set(Prop.SELECTED, Value.number(value));
    }

    /** Gets the position that the user chose. */
    public TableView onSelect(IntConsumer value) {
        return on(Prop.ON_SELECT, Handler.indexHandler(value));
    }

    /** Gets the item that was opened, by a double click or Enter. */
    public TableView onActivate(IntConsumer value) {
        return on(Prop.ON_ACTIVATE, Handler.indexHandler(value));
    }

    /** Is told which items to give. */
    public TableView onRange(Consumer<RangeEvent> value) {
        return on(Prop.ON_RANGE, Handler.rangeHandler(value));
    }

    /** The column that is marked as sorted, or -1. */
    public TableView sortColumn(int value) {
        return set(Prop.SORT_COLUMN, Value.number(value));
    }

    /** Whether that mark points down. */
    public TableView sortDescending(boolean value) {
        return set(Prop.SORT_DESCENDING, Value.flag(value));
    }

    /** The same as {@code sortDescending(true)}. */
    public TableView sortDescending() {
        return sortDescending(true);
    }

    /** Gets the column whose name was clicked. */
    public TableView onSort(IntConsumer value) {
        return on(Prop.ON_SORT, Handler.indexHandler(value));
    }
}
