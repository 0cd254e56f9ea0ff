// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The wheel turned.
 *
 * @param window The number of the window.
 * @param x Of the pointer.
 * @param y Of the pointer.
 * @param across Notches towards the right.
 * @param down Notches towards the end of a page.
 * @param shift Whether Shift is held.
 * @param control Whether Control is held.
 * @param alt Whether Alt is held.
 * @param meta Whether the Windows or Command key is held.
 */
public record WheelEvent(int window, double x, double y, double across, double down, boolean shift, boolean control, boolean alt, boolean meta) implements Event {}
