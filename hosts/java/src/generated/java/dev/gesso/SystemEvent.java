// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The system's settings have changed.
 *
 * @param window The number of the window.
 * @param dark Whether it asks for dark windows.
 * @param textScale How much larger it asks for text to be, from 0.25 to 8.
 */
public record SystemEvent(int window, boolean dark, double textScale) implements Event {}
