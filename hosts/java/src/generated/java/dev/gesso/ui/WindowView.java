// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** The root, which the engine makes. Its child fills it. */
public final class WindowView extends View<WindowView> {
    WindowView() {
        super(Widget.WINDOW);
    }

    /** Adds children. Those that are null are left out. */
    public WindowView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public WindowView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** Light or dark. */
    public WindowView appearance(Appearance value) {
        return set(Prop.APPEARANCE, Value.choice(value));
    }

    /** The color of what is chosen, in place of the theme's. */
    public WindowView accent(int value) {
        return set(Prop.ACCENT, Value.color(value));
    }
}
