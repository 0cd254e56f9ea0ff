// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Children side by side, on as many lines as they need. */
public final class FlowRowView extends View<FlowRowView> {
    FlowRowView() {
        super(Widget.FLOW_ROW);
    }

    /** Adds children. Those that are null are left out. */
    public FlowRowView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public FlowRowView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The distance between its children. */
    public FlowRowView gap(double value) {
        return set(Prop.GAP, Value.number(value));
    }

    /** The distance between its children. */
    public FlowRowView gap(SpaceRole value) {
        return set(Prop.GAP, Value.role(value));
    }

    /** Where its children lie, unless they say otherwise. */
    public FlowRowView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
