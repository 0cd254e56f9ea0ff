// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Part of a text, with a style of its own. */
public final class SpanView extends View<SpanView> {
    SpanView() {
        super(Widget.SPAN);
    }

    /** What it says. */
    public SpanView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** The size and weight of its text. */
    public SpanView type(TypeRole value) {
        return set(Prop.TYPE, Value.choice(value));
    }

    /** The font of its text. */
    public SpanView font(Font value) {
        return set(Prop.FONT, Value.resource(value));
    }

    /** The size of its text. */
    public SpanView fontSize(double value) {
        return set(Prop.FONT_SIZE, Value.number(value));
    }

    /** 400 is regular and 700 is bold. */
    public SpanView fontWeight(double value) {
        return set(Prop.FONT_WEIGHT, Value.number(value));
    }

    /** Whether its text slants. */
    public SpanView italic(boolean value) {
        return set(Prop.ITALIC, Value.flag(value));
    }

    /** The same as {@code italic(true)}. */
    public SpanView italic() {
        return italic(true);
    }

    /** Whether its text has a line under it. */
    public SpanView underline(boolean value) {
        return set(Prop.UNDERLINE, Value.flag(value));
    }

    /** The same as {@code underline(true)}. */
    public SpanView underline() {
        return underline(true);
    }

    /** Whether its text has a line through it. */
    public SpanView strikeThrough(boolean value) {
        return set(Prop.STRIKE_THROUGH, Value.flag(value));
    }

    /** The same as {@code strikeThrough(true)}. */
    public SpanView strikeThrough() {
        return strikeThrough(true);
    }
}
