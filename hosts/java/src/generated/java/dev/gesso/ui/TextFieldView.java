// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** Text to edit. */
public final class TextFieldView extends View<TextFieldView> {
    TextFieldView() {
        super(Widget.TEXT_FIELD);
    }

    /** Adds children. Those that are null are left out. */
    public TextFieldView add(Content... children) {
        return addAll(java.util.Arrays.asList(children));
    }

    /** Adds children. Those that are null are left out. */
    public TextFieldView add(Iterable<? extends Content> children) {
        return addAll(children);
    }

    /** The size and weight of its text. */
    public TextFieldView type(TypeRole value) {
        return set(Prop.TYPE, Value.choice(value));
    }

    /** The font of its text. */
    public TextFieldView font(Font value) {
        return set(Prop.FONT, Value.resource(value));
    }

    /** The size of its text. */
    public TextFieldView fontSize(double value) {
        return set(Prop.FONT_SIZE, Value.number(value));
    }

    /** 400 is regular and 700 is bold. */
    public TextFieldView fontWeight(double value) {
        return set(Prop.FONT_WEIGHT, Value.number(value));
    }

    /** Whether its text slants. */
    public TextFieldView italic(boolean value) {
        return set(Prop.ITALIC, Value.flag(value));
    }

    /** The same as {@code italic(true)}. */
    public TextFieldView italic() {
        return italic(true);
    }

    /** What it says. */
    public TextFieldView text(String value) {
        return set(Prop.TEXT, Value.text(value));
    }

    /** Its symbol. */
    public TextFieldView icon(Icon value) {
        return set(Prop.ICON, Value.choice(value));
    }

    /** What it shows while it is empty. */
    public TextFieldView placeholder(String value) {
        return set(Prop.PLACEHOLDER, Value.text(value));
    }

    /** Whether it holds many lines, which wrap and scroll. */
    public TextFieldView multiline(boolean value) {
        return set(Prop.MULTILINE, Value.flag(value));
    }

    /** The same as {@code multiline(true)}. */
    public TextFieldView multiline() {
        return multiline(true);
    }

    /** Whether it hides its text. */
    public TextFieldView password(boolean value) {
        return set(Prop.PASSWORD, Value.flag(value));
    }

    /** The same as {@code password(true)}. */
    public TextFieldView password() {
        return password(true);
    }

    /** Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended. */
    public TextFieldView readOnly(boolean value) {
        return set(Prop.READ_ONLY, Value.flag(value));
    }

    /** The same as {@code readOnly(true)}. */
    public TextFieldView readOnly() {
        return readOnly(true);
    }

    /** Whether to show that its text is wrong. */
    public TextFieldView invalid(boolean value) {
        return set(Prop.INVALID, Value.flag(value));
    }

    /** The same as {@code invalid(true)}. */
    public TextFieldView invalid() {
        return invalid(true);
    }

    /** Gets all its text after each edit. */
    public TextFieldView onText(Consumer<String> value) {
        return on(Prop.ON_TEXT, Handler.textHandler(value));
    }

    /** Runs after each edit. Unlike the text handler, it costs the same for any length of text. */
    public TextFieldView onEdit(Runnable value) {
        return on(Prop.ON_EDIT, Handler.action(value));
    }

    /** Gets its text when Enter is pressed, with Ctrl if it has many lines. */
    public TextFieldView onSubmit(Consumer<String> value) {
        return on(Prop.ON_SUBMIT, Handler.submitHandler(value));
    }
}
