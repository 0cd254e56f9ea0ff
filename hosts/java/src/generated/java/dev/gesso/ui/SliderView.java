// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A number to set by dragging. */
public final class SliderView extends View<SliderView> {
    SliderView() {
        super(Widget.SLIDER);
    }

    /** Its number. */
    public SliderView value(double value) {
        return set(Prop.VALUE, Value.number(value));
    }

    /** Gets the value that the user asks for. */
    public SliderView onChange(DoubleConsumer value) {
        return on(Prop.ON_CHANGE, Handler.numberHandler(value));
    }

    /** Its least value. The default is 0. */
    public SliderView least(double value) {
        return set(Prop.LEAST, Value.number(value));
    }

    /** Its greatest value. The default is 1. */
    public SliderView most(double value) {
        return set(Prop.MOST, Value.number(value));
    }

    /** Its value is a whole number of these past the least. */
    public SliderView step(double value) {
        return set(Prop.STEP, Value.number(value));
    }
}
