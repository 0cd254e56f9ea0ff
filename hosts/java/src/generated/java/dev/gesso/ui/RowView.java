// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Children side by side. */
public final class RowView extends View<RowView> {
    RowView() {
        super(Widget.ROW);
    }

    /** Adds children. Those that are null are left out. */
    public RowView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public RowView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The distance between its children. */
    public RowView gap(double value) {
        return set(Prop.GAP, Value.number(value));
    }

    /** The distance between its children. */
    public RowView gap(SpaceRole value) {
        return set(Prop.GAP, Value.role(value));
    }

    /** Where its spare length goes. */
    public RowView arrange(Arrangement value) {
        return set(Prop.ARRANGE, Value.choice(value));
    }

    /** Where its children lie, unless they say otherwise. */
    public RowView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
