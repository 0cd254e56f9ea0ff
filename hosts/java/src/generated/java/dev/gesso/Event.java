// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
package dev.gesso;

/** Something that happened to a window. Positions and sizes are in logical units. */
public sealed interface Event permits FrameEvent, ErrorEvent, ResizeEvent, CloseEvent, FocusEvent, PointerEvent, WheelEvent, KeyEvent, TextEvent, DropEvent, BackendEvent {
    /** The {@link Window#number} of the window. */
    int window();
}
