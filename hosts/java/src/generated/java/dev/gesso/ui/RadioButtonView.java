// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** One of several choices, which are its siblings. */
public final class RadioButtonView extends View<RadioButtonView> {
    RadioButtonView() {
        super(Widget.RADIO_BUTTON);
    }

    /** What it says. */
    public RadioButtonView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Whether it is on. */
    public RadioButtonView checked(boolean value) {
        return set(Prop.CHECKED, Value.flag(value));
    }

    /** The same as {@code checked(true)}. */
    public RadioButtonView checked() {
        return checked(true);
    }

    /** Gets the state that the user asks for. */
    public RadioButtonView onToggle(Consumer<Boolean> value) {
        return on(Prop.ON_TOGGLE, Handler.flagHandler(value));
    }
}
