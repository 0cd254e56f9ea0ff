// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Something that happened to a window. Positions and sizes are in logical units. */
public sealed interface Event permits FrameEvent, ErrorEvent, ResizeEvent, CloseEvent, FocusEvent, PointerEvent, WheelEvent, KeyEvent, TextEvent, DropEvent, BackendEvent, CompositionEvent, SystemEvent, FileEvent, UpdateEvent, ProtocolErrorEvent, ZoomEvent, SizeClassEvent, WidgetEvent {
    /** The {@link Window#number} of the window. */
    int window();
}
