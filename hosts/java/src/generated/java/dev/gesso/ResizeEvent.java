// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A window has a new size or scale. One comes before its first frame.
 *
 * @param window The number of the window.
 * @param width Of the window.
 * @param height Of the window.
 * @param scale Pixels to a logical unit.
 */
public record ResizeEvent(int window, double width, double height, double scale) implements Event {}
