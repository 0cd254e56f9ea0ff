// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A picture. Its children name its shapes, and can be clicked. */
public final class CanvasView extends View<CanvasView> {
    CanvasView() {
        super(Widget.CANVAS);
    }

    /** Adds children. Those that are null are left out. */
    public CanvasView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public CanvasView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it shows. */
    public CanvasView picture(Picture value) {
        return set(Prop.PICTURE, Value.resource(value));
    }
}
