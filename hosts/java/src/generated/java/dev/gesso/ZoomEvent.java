// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * Tells the zoom of a window of widgets, at first and after each change.
 *
 * @param window The number of the window.
 * @param factor The text scale times 1.2 to the power of the level.
 * @param textScale The system's part.
 * @param level The user's part.
 */
public record ZoomEvent(int window, double factor, double textScale, int level) implements Event {}
