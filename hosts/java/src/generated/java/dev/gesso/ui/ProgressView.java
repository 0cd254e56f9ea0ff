// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A bar that fills. With no value it moves to and fro. */
public final class ProgressView extends View<ProgressView> {
    ProgressView() {
        super(Widget.PROGRESS);
    }

    /** Its number. */
    public ProgressView value(double value) {
        return set(Prop.VALUE, Value.number(value));
    }

    /** Its least value. The default is 0. */
    public ProgressView least(double value) {
        return set(Prop.LEAST, Value.number(value));
    }

    /** Its greatest value. The default is 1. */
    public ProgressView most(double value) {
        return set(Prop.MOST, Value.number(value));
    }
}
