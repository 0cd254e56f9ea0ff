// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Something that happened to a widget that has a handler for it. */
public sealed interface WidgetEvent extends Event permits ClickEvent, ValueEvent, TextChangedEvent, SubmitEvent, RangeEvent, WidgetFocusEvent, WidgetSizeEvent, WidgetPointerEvent, WidgetWheelEvent, WidgetKeyEvent {
    /** The number that was given to {@link Value#handler}. */
    int handler();
}
