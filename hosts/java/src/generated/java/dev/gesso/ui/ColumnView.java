// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Children one under another. */
public final class ColumnView extends View<ColumnView> {
    ColumnView() {
        super(Widget.COLUMN);
    }

    /** Adds children. Those that are null are left out. */
    public ColumnView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public ColumnView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The distance between its children. */
    public ColumnView gap(double value) {
        return set(Prop.GAP, Value.number(value));
    }

    /** The distance between its children. */
    public ColumnView gap(SpaceRole value) {
        return set(Prop.GAP, Value.role(value));
    }

    /** Where its spare length goes. */
    public ColumnView arrange(Arrangement value) {
        return set(Prop.ARRANGE, Value.choice(value));
    }

    /** Where its children lie, unless they say otherwise. */
    public ColumnView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
