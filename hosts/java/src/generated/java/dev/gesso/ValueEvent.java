// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * For a handler of flags, numbers or indices.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param value What the user asks for.
 */
public record ValueEvent(int window, int handler, double value) implements WidgetEvent {}
