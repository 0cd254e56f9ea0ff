// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Something that is on or off. */
public final class ToggleSwitchView extends View<ToggleSwitchView> {
    ToggleSwitchView() {
        super(Widget.TOGGLE_SWITCH);
    }

    /** What it says. */
    public ToggleSwitchView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Whether it is on. */
    public ToggleSwitchView checked(boolean value) {
        return set(Prop.CHECKED, Value.flag(value));
    }

    /** The same as {@code checked(true)}. */
    public ToggleSwitchView checked() {
        return checked(true);
    }

    /** Gets the state that the user asks for. */
    public ToggleSwitchView onToggle(Consumer<Boolean> value) {
        return on(Prop.ON_TOGGLE, Handler.flagHandler(value));
    }
}
