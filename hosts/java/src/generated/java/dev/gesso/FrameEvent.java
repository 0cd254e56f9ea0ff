// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * It is time to draw a window.
 *
 * @param window The number of the window.
 * @param nanoseconds The time of the frame, on a clock that never goes back.
 * @param width Of the window.
 * @param height Of the window.
 * @param scale Pixels to a logical unit.
 */
public record FrameEvent(int window, long nanoseconds, double width, double height, double scale) implements Event {}
