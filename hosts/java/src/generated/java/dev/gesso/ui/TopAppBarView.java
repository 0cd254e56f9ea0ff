// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A title, and then its children at the far end. */
public final class TopAppBarView extends View<TopAppBarView> {
    TopAppBarView() {
        super(Widget.TOP_APP_BAR);
    }

    /** Adds children. Those that are null are left out. */
    public TopAppBarView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TopAppBarView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it says. */
    public TopAppBarView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Its symbol. */
    public TopAppBarView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }
}
