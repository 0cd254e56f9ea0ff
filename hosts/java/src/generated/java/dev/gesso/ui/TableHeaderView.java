// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The columns of a table. */
public final class TableHeaderView extends View<TableHeaderView> {
    TableHeaderView() {
        super(Widget.TABLE_HEADER);
    }

    /** Adds children. Those that are null are left out. */
    public TableHeaderView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TableHeaderView add(Iterable<? extends Content> children) {
        return addAll(children);
    }
}
