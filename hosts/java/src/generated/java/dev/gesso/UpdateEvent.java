// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A window of widgets is about to be drawn, and the host has requested a frame.
 *
 * @param window The number of the window.
 * @param nanoseconds The time of the frame.
 */
public record UpdateEvent(int window, long nanoseconds) implements Event {}
