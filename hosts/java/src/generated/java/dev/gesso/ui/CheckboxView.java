// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A choice of yes or no. */
public final class CheckboxView extends View<CheckboxView> {
    CheckboxView() {
        super(Widget.CHECKBOX);
    }

    /** What it says. */
    public CheckboxView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Whether it is on. */
    public CheckboxView checked(boolean value) {
        return set(Prop.CHECKED, Value.flag(value));
    }

    /** The same as {@code checked(true)}. */
    public CheckboxView checked() {
        return checked(true);
    }

    /** Gets the state that the user asks for. */
    public CheckboxView onToggle(Consumer<Boolean> value) {
        return on(Prop.ON_TOGGLE, Handler.flagHandler(value));
    }
}
