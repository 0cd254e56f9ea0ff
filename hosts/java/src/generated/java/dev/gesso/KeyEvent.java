// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A key went down or up. One that is consumed types no text.
 *
 * @param window The number of the window.
 * @param key What is printed on it, such as A, F1, Left, Return or Escape.
 * @param pressed Whether it went down.
 * @param repeated Whether it is being held.
 * @param shift Whether Shift is held.
 * @param control Whether Control is held.
 * @param alt Whether Alt is held.
 * @param meta Whether the Windows or Command key is held.
 */
public record KeyEvent(int window, String key, boolean pressed, boolean repeated, boolean shift, boolean control, boolean alt, boolean meta) implements Event {}
