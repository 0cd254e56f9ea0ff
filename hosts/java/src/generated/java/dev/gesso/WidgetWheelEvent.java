// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The wheel turned over a widget.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param x From the left of the widget, inside its padding.
 * @param y From the top of the widget, inside its padding.
 * @param across Notches towards the right.
 * @param down Notches towards the end of a page.
 * @param shift Whether Shift is held.
 * @param control Whether Control is held.
 * @param alt Whether Alt is held.
 * @param meta Whether the Windows or Command key is held.
 */
public record WidgetWheelEvent(int window, int handler, double x, double y, double across, double down, boolean shift, boolean control, boolean alt, boolean meta) implements WidgetEvent {}
