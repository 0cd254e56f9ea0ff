// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * For a handler that is an action.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 */
public record ClickEvent(int window, int handler) implements WidgetEvent {}
