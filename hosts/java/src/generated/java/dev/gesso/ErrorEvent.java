// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A handler, a batch or a back end failed. If handling this fails too, the application ends.
 *
 * @param window The number of the window, or 0.
 * @param status The kind of failure.
 * @param message Its cause.
 */
public record ErrorEvent(int window, Status status, String message) implements Event {}
