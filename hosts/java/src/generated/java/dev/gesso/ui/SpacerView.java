// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Empty room. With no size of its own it takes what a row or column has left. */
public final class SpacerView extends View<SpacerView> {
    SpacerView() {
        super(Widget.SPACER);
    }
}
