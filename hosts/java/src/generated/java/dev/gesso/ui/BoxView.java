// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Children one over another. */
public final class BoxView extends View<BoxView> {
    BoxView() {
        super(Widget.BOX);
    }

    /** Adds children. Those that are null are left out. */
    public BoxView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public BoxView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** Where its children lie, unless they say otherwise. */
    public BoxView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
