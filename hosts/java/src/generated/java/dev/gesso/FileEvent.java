// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A file dialog has closed.
 *
 * @param window The number of the window.
 * @param request That of the ChooseFile.
 * @param path What was chosen, or nothing.
 * @param problem Why there was no dialog, or nothing.
 */
public record FileEvent(int window, int request, String path, String problem) implements Event {}
