// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A widget has a new size.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param width Inside its padding.
 * @param height Inside its padding.
 */
public record WidgetSizeEvent(int window, int handler, double width, double height) implements WidgetEvent {}
