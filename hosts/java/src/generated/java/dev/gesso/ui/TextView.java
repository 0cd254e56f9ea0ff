// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Text to read. Its children are spans, which follow its own text. */
public final class TextView extends View<TextView> {
    TextView() {
        super(Widget.TEXT);
    }

    /** Adds children. Those that are null are left out. */
    public TextView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TextView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** What it says. */
    public TextView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** The size and weight of its text. */
    public TextView type(TypeRole value) {
        return set(Prop.TYPE, Value.choice(value));
    }

    /** The font of its text. */
    public TextView font(Font value) {
        return set(Prop.FONT, Value.resource(value));
    }

    /** The size of its text. */
    public TextView fontSize(double value) {
        return set(Prop.FONT_SIZE, Value.number(value));
    }

    /** 400 is regular and 700 is bold. */
    public TextView fontWeight(double value) {
        return set(Prop.FONT_WEIGHT, Value.number(value));
    }

    /** Whether its text slants. */
    public TextView italic(boolean value) {
        return set(Prop.ITALIC, Value.flag(value));
    }

    /** The same as {@code italic(true)}. */
    public TextView italic() {
        return italic(true);
    }

    /** Whether its text has a line under it. */
    public TextView underline(boolean value) {
        return set(Prop.UNDERLINE, Value.flag(value));
    }

    /** The same as {@code underline(true)}. */
    public TextView underline() {
        return underline(true);
    }

    /** Whether its text has a line through it. */
    public TextView strikeThrough(boolean value) {
        return set(Prop.STRIKE_THROUGH, Value.flag(value));
    }

    /** The same as {@code strikeThrough(true)}. */
    public TextView strikeThrough() {
        return strikeThrough(true);
    }

    /** Where its lines lie across its width. */
    public TextView textAlign(TextAlign value) {
        return set(Prop.TEXT_ALIGN, Value.choice(value));
    }

    /** Text past this many lines gives way to an ellipsis. */
    public TextView maxLines(int value) {
        return set(Prop.MAX_LINES, Value.number(value));
    }

    /** Whether its text can be selected and copied. */
    public TextView selectable(boolean value) {
        return set(Prop.SELECTABLE, Value.flag(value));
    }

    /** The same as {@code selectable(true)}. */
    public TextView selectable() {
        return selectable(true);
    }
}
