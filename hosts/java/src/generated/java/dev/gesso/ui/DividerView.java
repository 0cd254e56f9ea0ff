// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A thin line, across a column or down a row. */
public final class DividerView extends View<DividerView> {
    DividerView() {
        super(Widget.DIVIDER);
    }
}
