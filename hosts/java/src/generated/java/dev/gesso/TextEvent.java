// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The user typed some text.
 *
 * @param window The number of the window.
 * @param text One or more characters.
 */
public record TextEvent(int window, String text) implements Event {}
