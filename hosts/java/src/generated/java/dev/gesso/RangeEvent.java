// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A lazy widget needs other items.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param first The index of the first.
 * @param end The index after the last.
 */
public record RangeEvent(int window, int handler, int first, int end) implements WidgetEvent {}
