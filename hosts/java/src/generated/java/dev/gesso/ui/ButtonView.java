// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Something to press. It opens a popup that is its child. */
public final class ButtonView extends View<ButtonView> {
    ButtonView() {
        super(Widget.BUTTON);
    }

    /** Adds children. Those that are null are left out. */
    public ButtonView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public ButtonView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it says. */
    public ButtonView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Its symbol. */
    public ButtonView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }

    /** How much it stands out. */
    public ButtonView emphasis(Emphasis value) {
        return set(Prop.EMPHASIS, Value.choice(value));
    }
}
