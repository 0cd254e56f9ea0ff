// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A column on a raised surface. */
public final class CardView extends View<CardView> {
    CardView() {
        super(Widget.CARD);
    }

    /** Adds children. Those that are null are left out. */
    public CardView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public CardView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The distance between its children. */
    public CardView gap(double value) {
        return set(Prop.GAP, Value.number(value));
    }

    /** The distance between its children. */
    public CardView gap(SpaceRole value) {
        return set(Prop.GAP, Value.role(value));
    }

    /** Where its spare length goes. */
    public CardView arrange(Arrangement value) {
        return set(Prop.ARRANGE, Value.choice(value));
    }

    /** Where its children lie, unless they say otherwise. */
    public CardView alignItems(Alignment value) {
        return set(Prop.ALIGN_ITEMS, Value.choice(value));
    }
}
