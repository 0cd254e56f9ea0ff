// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** One of some tabs. */
public final class TabView extends View<TabView> {
    TabView() {
        super(Widget.TAB);
    }

    /** What it says. */
    public TabView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Its symbol. */
    public TabView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }
}
