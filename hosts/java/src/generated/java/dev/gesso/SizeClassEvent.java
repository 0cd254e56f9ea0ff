// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * Tells how wide a window of widgets is, at first and after each change.
 *
 * @param window The number of the window.
 * @param sizeClass The class that it is in.
 */
public record SizeClassEvent(int window, SizeClass sizeClass) implements Event {}
