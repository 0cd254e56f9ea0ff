// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * The user edited a field.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param text All its text.
 */
public record TextChangedEvent(int window, int handler, String text) implements WidgetEvent {}
