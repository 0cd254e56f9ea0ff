// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A widget gained or lost the focus.
 *
 * @param window The number of the window.
 * @param handler What the host set the handler to.
 * @param focused Whether it has it now.
 */
public record WidgetFocusEvent(int window, int handler, boolean focused) implements WidgetEvent {}
