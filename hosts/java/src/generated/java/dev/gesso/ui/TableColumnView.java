// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The name and first width of a column. */
public final class TableColumnView extends View<TableColumnView> {
    TableColumnView() {
        super(Widget.TABLE_COLUMN);
    }

    /** What it says. */
    public TableColumnView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** The least width of a tile, or the first width of a column. */
    public TableColumnView cellWidth(double value) {
        return set(Prop.CELL_WIDTH, Value.number(value));
    }

    /** Where its lines lie across its width. */
    public TableColumnView textAlign(TextAlign value) {
        return set(Prop.TEXT_ALIGN, Value.choice(value));
    }
}
