// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Two children, with a line between them that can be dragged. */
public final class SplitPaneView extends View<SplitPaneView> {
    SplitPaneView() {
        super(Widget.SPLIT_PANE);
    }

    /** Adds children. Those that are null are left out. */
    public SplitPaneView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public SplitPaneView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** Which way it scrolls, or its panes follow each other. */
    public SplitPaneView axis(Axis value) {
        return set(Prop.AXIS, Value.choice(value));
    }

    /** The first pane's share, from 0 to 1, until the user drags it. */
    public SplitPaneView split(double value) {
        return set(Prop.SPLIT, Value.number(value));
    }

    /** Gets the value that the user asks for. */
    public SplitPaneView onChange(DoubleConsumer value) {
        return on(Prop.ON_CHANGE, Handler.numberHandler(value));
    }
}
