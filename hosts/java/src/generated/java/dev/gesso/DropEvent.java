// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A file was dropped on a window. Several files give one event each.
 *
 * @param window The number of the window.
 * @param x Of the pointer.
 * @param y Of the pointer.
 * @param path Of the file.
 */
public record DropEvent(int window, double x, double y, String path) implements Event {}
