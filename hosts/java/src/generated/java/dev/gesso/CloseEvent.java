// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The user asks to close a window. Unless this is consumed, it closes.
 *
 * @param window The number of the window.
 */
public record CloseEvent(int window) implements Event {}
