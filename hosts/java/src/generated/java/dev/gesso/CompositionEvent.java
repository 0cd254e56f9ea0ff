// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * An input method shows text that is not yet typed.
 *
 * @param window The number of the window.
 * @param text All of it, or nothing once it is typed or dropped.
 * @param caret In characters from its start, or -1.
 */
public record CompositionEvent(int window, String text, int caret) implements Event {}
