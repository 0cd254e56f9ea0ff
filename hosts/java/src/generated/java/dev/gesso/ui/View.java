// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/**
 * The description of a widget. Each setter changes it and returns it. These are the modifiers, which all widgets have.
 *
 * @param <V> the subclass
 */
public abstract class View<V extends View<V>> extends Describer<V> {
    View(Widget widget) {
        super(widget);
    }

    /** Room inside all its edges. */
    public V padding(double value) {
        return set(Modifier.PADDING, Value.number(value));
    }

    /** Room inside all its edges. */
    public V padding(SpaceRole value) {
        return set(Modifier.PADDING, Value.role(value));
    }

    /** Room inside its sides. */
    public V paddingX(double value) {
        return set(Modifier.PADDING_X, Value.number(value));
    }

    /** Room inside its sides. */
    public V paddingX(SpaceRole value) {
        return set(Modifier.PADDING_X, Value.role(value));
    }

    /** Room inside its top and bottom. */
    public V paddingY(double value) {
        return set(Modifier.PADDING_Y, Value.number(value));
    }

    /** Room inside its top and bottom. */
    public V paddingY(SpaceRole value) {
        return set(Modifier.PADDING_Y, Value.role(value));
    }

    /** Room inside the side where lines start. */
    public V paddingStart(double value) {
        return set(Modifier.PADDING_START, Value.number(value));
    }

    /** Room inside the side where lines start. */
    public V paddingStart(SpaceRole value) {
        return set(Modifier.PADDING_START, Value.role(value));
    }

    /** Room inside the side where lines end. */
    public V paddingEnd(double value) {
        return set(Modifier.PADDING_END, Value.number(value));
    }

    /** Room inside the side where lines end. */
    public V paddingEnd(SpaceRole value) {
        return set(Modifier.PADDING_END, Value.role(value));
    }

    /** Room inside its top. */
    public V paddingTop(double value) {
        return set(Modifier.PADDING_TOP, Value.number(value));
    }

    /** Room inside its top. */
    public V paddingTop(SpaceRole value) {
        return set(Modifier.PADDING_TOP, Value.role(value));
    }

    /** Room inside its bottom. */
    public V paddingBottom(double value) {
        return set(Modifier.PADDING_BOTTOM, Value.number(value));
    }

    /** Room inside its bottom. */
    public V paddingBottom(SpaceRole value) {
        return set(Modifier.PADDING_BOTTOM, Value.role(value));
    }

    /** Its width, padding included, as far as its parent allows. */
    public V width(double value) {
        return set(Modifier.WIDTH, Value.number(value));
    }

    /** Its height, padding included, as far as its parent allows. */
    public V height(double value) {
        return set(Modifier.HEIGHT, Value.number(value));
    }

    /** Its least width. */
    public V minWidth(double value) {
        return set(Modifier.MIN_WIDTH, Value.number(value));
    }

    /** Its greatest width. */
    public V maxWidth(double value) {
        return set(Modifier.MAX_WIDTH, Value.number(value));
    }

    /** Its least height. */
    public V minHeight(double value) {
        return set(Modifier.MIN_HEIGHT, Value.number(value));
    }

    /** Its greatest height. */
    public V maxHeight(double value) {
        return set(Modifier.MAX_HEIGHT, Value.number(value));
    }

    /** Whether it is as wide as it may be. */
    public V fillWidth(boolean value) {
        return set(Modifier.FILL_WIDTH, Value.flag(value));
    }

    /** The same as {@code fillWidth(true)}. */
    public V fillWidth() {
        return fillWidth(true);
    }

    /** Whether it is as high as it may be. */
    public V fillHeight(boolean value) {
        return set(Modifier.FILL_HEIGHT, Value.flag(value));
    }

    /** The same as {@code fillHeight(true)}. */
    public V fillHeight() {
        return fillHeight(true);
    }

    /** Its width over its height. */
    public V aspectRatio(double value) {
        return set(Modifier.ASPECT_RATIO, Value.number(value));
    }

    /** Its share of the length that a row or column has left. */
    public V weight(double value) {
        return set(Modifier.WEIGHT, Value.number(value));
    }

    /** Where it lies across a column or box. */
    public V alignX(Alignment value) {
        return set(Modifier.ALIGN_X, Value.choice(value));
    }

    /** Where it lies down a row or box. */
    public V alignY(Alignment value) {
        return set(Modifier.ALIGN_Y, Value.choice(value));
    }

    /** Moves it along the line, and leaves its siblings where they are. */
    public V offsetX(double value) {
        return set(Modifier.OFFSET_X, Value.number(value));
    }

    /** Moves it down, and leaves its siblings where they are. */
    public V offsetY(double value) {
        return set(Modifier.OFFSET_Y, Value.number(value));
    }

    /** The side that it and all inside it start from. */
    public V direction(TextDirection value) {
        return set(Modifier.DIRECTION, Value.choice(value));
    }

    /** The color behind it. */
    public V background(int value) {
        return set(Modifier.BACKGROUND, Value.color(value));
    }

    /** The color behind it. */
    public V background(ColorRole value) {
        return set(Modifier.BACKGROUND, Value.role(value));
    }

    /** The color of the text and icons in it. */
    public V color(int value) {
        return set(Modifier.COLOR, Value.color(value));
    }

    /** The color of the text and icons in it. */
    public V color(ColorRole value) {
        return set(Modifier.COLOR, Value.role(value));
    }

    /** The color of a line inside its edge. */
    public V border(int value) {
        return set(Modifier.BORDER, Value.color(value));
    }

    /** The color of a line inside its edge. */
    public V border(ColorRole value) {
        return set(Modifier.BORDER, Value.role(value));
    }

    /** The width of that line. The default is 1. */
    public V borderWidth(double value) {
        return set(Modifier.BORDER_WIDTH, Value.number(value));
    }

    /** The radius of its corners. */
    public V radius(double value) {
        return set(Modifier.RADIUS, Value.number(value));
    }

    /** The radius of its corners. */
    public V radius(ShapeRole value) {
        return set(Modifier.RADIUS, Value.role(value));
    }

    /** How far it is raised. */
    public V shadow(double value) {
        return set(Modifier.SHADOW, Value.number(value));
    }

    /** Whether what is inside it is cut to its shape. */
    public V clip(boolean value) {
        return set(Modifier.CLIP, Value.flag(value));
    }

    /** The same as {@code clip(true)}. */
    public V clip() {
        return clip(true);
    }

    /** Its opacity, from 0 to 1. */
    public V alpha(double value) {
        return set(Modifier.ALPHA, Value.number(value));
    }

    /** Whether it and all inside it are dimmed and take no input. */
    public V disabled(boolean value) {
        return set(Modifier.DISABLED, Value.flag(value));
    }

    /** The same as {@code disabled(true)}. */
    public V disabled() {
        return disabled(true);
    }

    /** Whether it can take the focus. */
    public V focusable(boolean value) {
        return set(Modifier.FOCUSABLE, Value.flag(value));
    }

    /** The same as {@code focusable(true)}. */
    public V focusable() {
        return focusable(true);
    }

    /** Whether it takes the focus when it is made. */
    public V autofocus(boolean value) {
        return set(Modifier.AUTOFOCUS, Value.flag(value));
    }

    /** The same as {@code autofocus(true)}. */
    public V autofocus() {
        return autofocus(true);
    }

    /** The look of the pointer over it. */
    public V cursor(Cursor value) {
        return set(Modifier.CURSOR, Value.choice(value));
    }

    /** What shows when the pointer rests on it. */
    public V tooltip(String value) {
        return set(Modifier.TOOLTIP, Value.text(value));
    }

    /** What it is to a screen reader. */
    public V role(Role value) {
        return set(Modifier.ROLE, Value.choice(value));
    }

    /** Its name to a screen reader. */
    public V label(String value) {
        return set(Modifier.LABEL, Value.text(value));
    }

    /** Runs when it is clicked, or gets Enter or Space. */
    public V onClick(Runnable value) {
        return on(Modifier.ON_CLICK, Handler.action(value));
    }

    /** Is told when it gains or loses the focus. */
    public V onFocus(Consumer<Boolean> value) {
        return on(Modifier.ON_FOCUS, Handler.focusHandler(value));
    }

    /** Gets what the pointer does over it, and while it is dragged from it. */
    public V onPointer(Consumer<WidgetPointerEvent> value) {
        return on(Modifier.ON_POINTER, Handler.pointerHandler(value));
    }

    /** Gets turns of the wheel over it. */
    public V onWheel(Consumer<WidgetWheelEvent> value) {
        return on(Modifier.ON_WHEEL, Handler.wheelHandler(value));
    }

    /** Gets keys before the focused widget inside it does, and says whether it consumed them. */
    public V onKey(Predicate<WidgetKeyEvent> value) {
        return on(Modifier.ON_KEY, Handler.keyHandler(value));
    }

    /** Is told its size, at first and after each change. */
    public V onSize(Consumer<WidgetSizeEvent> value) {
        return on(Modifier.ON_SIZE, Handler.sizeHandler(value));
    }
}
