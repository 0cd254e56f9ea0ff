// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/** Between events and their records. */
final class Events {
    private Events() {}

    /** Null if the record at {@code at} is not an event. */
    static Event read(ByteBuffer bytes, int at) {
        return switch (bytes.getChar(at + HEADER_TAG_AT)) {
            case FRAME_EVENT_TAG -> new FrameEvent(
bytes.getInt(at + FRAME_EVENT_WINDOW_AT),
bytes.getLong(at + FRAME_EVENT_NANOSECONDS_AT),
bytes.getDouble(at + FRAME_EVENT_WIDTH_AT),
bytes.getDouble(at + FRAME_EVENT_HEIGHT_AT),
bytes.getDouble(at + FRAME_EVENT_SCALE_AT));
            case ERROR_EVENT_TAG -> new ErrorEvent(
bytes.getInt(at + ERROR_EVENT_WINDOW_AT),
Status.of(bytes.getInt(at + ERROR_EVENT_STATUS_AT)),
Arena.stringAt(bytes, bytes.getLong(at + ERROR_EVENT_MESSAGE_AT)));
            case RESIZE_EVENT_TAG -> new ResizeEvent(
bytes.getInt(at + RESIZE_EVENT_WINDOW_AT),
bytes.getDouble(at + RESIZE_EVENT_WIDTH_AT),
bytes.getDouble(at + RESIZE_EVENT_HEIGHT_AT),
bytes.getDouble(at + RESIZE_EVENT_SCALE_AT));
            case CLOSE_EVENT_TAG -> new CloseEvent(
bytes.getInt(at + CLOSE_EVENT_WINDOW_AT));
            case FOCUS_EVENT_TAG -> new FocusEvent(
bytes.getInt(at + FOCUS_EVENT_WINDOW_AT),
bytes.getInt(at + FOCUS_EVENT_FOCUSED_AT) != 0);
            case POINTER_EVENT_TAG -> new PointerEvent(
bytes.getInt(at + POINTER_EVENT_WINDOW_AT),
PointerAction.of(bytes.getInt(at + POINTER_EVENT_ACTION_AT)),
bytes.getDouble(at + POINTER_EVENT_X_AT),
bytes.getDouble(at + POINTER_EVENT_Y_AT),
PointerButton.of(bytes.getInt(at + POINTER_EVENT_BUTTON_AT)),
bytes.getInt(at + POINTER_EVENT_CLICKS_AT),
bytes.getInt(at + POINTER_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + POINTER_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + POINTER_EVENT_ALT_AT) != 0,
bytes.getInt(at + POINTER_EVENT_META_AT) != 0);
            case WHEEL_EVENT_TAG -> new WheelEvent(
bytes.getInt(at + WHEEL_EVENT_WINDOW_AT),
bytes.getDouble(at + WHEEL_EVENT_X_AT),
bytes.getDouble(at + WHEEL_EVENT_Y_AT),
bytes.getDouble(at + WHEEL_EVENT_ACROSS_AT),
bytes.getDouble(at + WHEEL_EVENT_DOWN_AT),
bytes.getInt(at + WHEEL_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + WHEEL_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + WHEEL_EVENT_ALT_AT) != 0,
bytes.getInt(at + WHEEL_EVENT_META_AT) != 0);
            case KEY_EVENT_TAG -> new KeyEvent(
bytes.getInt(at + KEY_EVENT_WINDOW_AT),
Arena.stringAt(bytes, bytes.getLong(at + KEY_EVENT_KEY_AT)),
bytes.getInt(at + KEY_EVENT_PRESSED_AT) != 0,
bytes.getInt(at + KEY_EVENT_REPEATED_AT) != 0,
bytes.getInt(at + KEY_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + KEY_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + KEY_EVENT_ALT_AT) != 0,
bytes.getInt(at + KEY_EVENT_META_AT) != 0);
            case TEXT_EVENT_TAG -> new TextEvent(
bytes.getInt(at + TEXT_EVENT_WINDOW_AT),
Arena.stringAt(bytes, bytes.getLong(at + TEXT_EVENT_TEXT_AT)));
            case DROP_EVENT_TAG -> new DropEvent(
bytes.getInt(at + DROP_EVENT_WINDOW_AT),
bytes.getDouble(at + DROP_EVENT_X_AT),
bytes.getDouble(at + DROP_EVENT_Y_AT),
Arena.stringAt(bytes, bytes.getLong(at + DROP_EVENT_PATH_AT)));
            case BACKEND_EVENT_TAG -> new BackendEvent(
bytes.getInt(at + BACKEND_EVENT_WINDOW_AT),
Backend.of(bytes.getInt(at + BACKEND_EVENT_BACKEND_AT)),
Arena.stringAt(bytes, bytes.getLong(at + BACKEND_EVENT_REASONS_AT)));
            default -> null;
        };
    }

    static void write(Event event, Encoder to) {
        switch (event) {
            case FrameEvent it -> to.frameEvent(it.window(), it.nanoseconds(), it.width(), it.height(), it.scale());
            case ErrorEvent it -> to.errorEvent(it.window(), it.status().code, to.string(it.message()));
            case ResizeEvent it -> to.resizeEvent(it.window(), it.width(), it.height(), it.scale());
            case CloseEvent it -> to.closeEvent(it.window());
            case FocusEvent it -> to.focusEvent(it.window(), it.focused());
            case PointerEvent it -> to.pointerEvent(it.window(), it.action().code, it.x(), it.y(), it.button().code, it.clicks(), it.shift(), it.control(), it.alt(), it.meta());
            case WheelEvent it -> to.wheelEvent(it.window(), it.x(), it.y(), it.across(), it.down(), it.shift(), it.control(), it.alt(), it.meta());
            case KeyEvent it -> to.keyEvent(it.window(), to.string(it.key()), it.pressed(), it.repeated(), it.shift(), it.control(), it.alt(), it.meta());
            case TextEvent it -> to.textEvent(it.window(), to.string(it.text()));
            case DropEvent it -> to.dropEvent(it.window(), it.x(), it.y(), to.string(it.path()));
            case BackendEvent it -> to.backendEvent(it.window(), it.backend().code, to.string(it.reasons()));
        }
    }
}
