// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A window gained or lost the keyboard.
 *
 * @param window The number of the window.
 * @param focused Whether it has it now.
 */
public record FocusEvent(int window, boolean focused) implements Event {}
