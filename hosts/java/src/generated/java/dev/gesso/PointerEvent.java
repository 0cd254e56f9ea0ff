// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The mouse, a pen or a finger did something.
 *
 * @param window The number of the window.
 * @param action What it did.
 * @param x Of the pointer.
 * @param y Of the pointer.
 * @param button The one that changed, or in a move, the first that is held.
 * @param clicks 2 for a double click, and so on.
 * @param shift Whether Shift is held.
 * @param control Whether Control is held.
 * @param alt Whether Alt is held.
 * @param meta Whether the Windows or Command key is held.
 */
public record PointerEvent(int window, PointerAction action, double x, double y, PointerButton button, int clicks, boolean shift, boolean control, boolean alt, boolean meta) implements Event {}
