// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A strip of menu items. */
public final class MenuBarView extends View<MenuBarView> {
    MenuBarView() {
        super(Widget.MENU_BAR);
    }

    /** Adds children. Those that are null are left out. */
    public MenuBarView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public MenuBarView add(Iterable<? extends Content> children) {
        return addAll(children);
    }
}
