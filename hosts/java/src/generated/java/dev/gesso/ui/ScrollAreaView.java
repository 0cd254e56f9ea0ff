// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Shows part of a child that is larger than it. */
public final class ScrollAreaView extends View<ScrollAreaView> {
    ScrollAreaView() {
        super(Widget.SCROLL_AREA);
    }

    /** Adds children. Those that are null are left out. */
    public ScrollAreaView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public ScrollAreaView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** Which way it scrolls, or its panes follow each other. */
    public ScrollAreaView axis(Axis value) {
        return set(Prop.AXIS, Value.choice(value));
    }
}
