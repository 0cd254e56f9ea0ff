// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Menu items and dividers that open over all else. As the last child of most widgets it is the context menu. */
public final class PopupView extends View<PopupView> {
    PopupView() {
        super(Widget.POPUP);
    }

    /** Adds children. Those that are null are left out. */
    public PopupView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public PopupView add(Iterable<? extends Content> children) {
        return addAll(children);
    }
}
