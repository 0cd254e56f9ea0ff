// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The pointer did something over a widget.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param action What it did.
 * @param x From the left of the widget, inside its padding.
 * @param y From the top of the widget, inside its padding.
 * @param button The one that changed, or in a move, the first that is held.
 * @param clicks 2 for a double click, and so on.
 * @param shift Whether Shift is held.
 * @param control Whether Control is held.
 * @param alt Whether Alt is held.
 * @param meta Whether the Windows or Command key is held.
 */
public record WidgetPointerEvent(int window, int handler, PointerAction action, double x, double y, PointerButton button, int clicks, boolean shift, boolean control, boolean alt, boolean meta) implements WidgetEvent {}
