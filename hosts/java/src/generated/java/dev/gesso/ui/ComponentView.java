// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Holds the one child that a component describes, if any, and adds nothing to it. */
public final class ComponentView extends View<ComponentView> {
    ComponentView() {
        super(Widget.COMPONENT);
    }

    /** Adds children. Those that are null are left out. */
    public ComponentView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public ComponentView add(Iterable<? extends Content> children) {
        return addAll(children);
    }
}
