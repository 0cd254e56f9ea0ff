// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/**
 * A batch of mutations was refused, and the tree is as it was.
 *
 * @param window The number of the window.
 * @param status The kind of mistake.
 * @param recordIndex The position of the mutation at fault, or -1.
 * @param message Names it, its field and the cause.
 */
public record ProtocolErrorEvent(int window, Status status, int recordIndex, String message) implements Event {}
