// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A strip of tabs, which are its children. The host shows the page. */
public final class TabsView extends View<TabsView> {
    TabsView() {
        super(Widget.TABS);
    }

    /** Adds children. Those that are null are left out. */
    public TabsView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TabsView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The position of the one that is chosen, or -1. */
    public TabsView selected(int value) {
        return set(Prop.SELECTED, Value.number(value));
    }

    /** Gets the position that the user chose. */
    public TabsView onSelect(IntConsumer value) {
        return on(Prop.ON_SELECT, Handler.indexHandler(value));
    }
}
