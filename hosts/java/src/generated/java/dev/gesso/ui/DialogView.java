// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A column over the window, which takes all input for as long as it is in the tree. */
public final class DialogView extends View<DialogView> {
    DialogView() {
        super(Widget.DIALOG);
    }

    /** Adds children. Those that are null are left out. */
    public DialogView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public DialogView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it says. */
    public DialogView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Runs when the user presses Escape. */
    public DialogView onDismiss(Runnable value) {
        return on(Prop.ON_DISMISS, Handler.action(value));
    }

    /** The distance between its children. */
    public DialogView gap(double value) {
        return set(Prop.GAP, Value.number(value));
    }

    /** The distance between its children. */
    public DialogView gap(SpaceRole value) {
        return set(Prop.GAP, Value.role(value));
    }

    /** Where its spare length goes. */
    public DialogView arrange(Arrangement value) {
        return set(Prop.ARRANGE, Value.choice(value));
    }

    /** Where its children lie, unless they say otherwise. */
    public DialogView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
