// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A symbol in the color of text. */
public final class IconView extends View<IconView> {
    IconView() {
        super(Widget.ICON);
    }

    /** Its symbol. */
    public IconView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }

    /** A symbol of your own, which is stroked in a box of 24 by 24. */
    public IconView path(Path value) {
        return set(Prop.PATH, Value.resource(value));
    }
}
