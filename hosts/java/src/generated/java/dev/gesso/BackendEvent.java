// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A window has its first back end, or another in place of one that failed.
 *
 * @param window The number of the window.
 * @param backend The one in use.
 * @param reasons A line for each that is not in use, and why.
 */
public record BackendEvent(int window, Backend backend, String reasons) implements Event {}
