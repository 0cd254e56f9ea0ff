// Generated from schema/ by `./dev generate`. Do not edit.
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
            case COMPOSITION_EVENT_TAG -> new CompositionEvent(
bytes.getInt(at + COMPOSITION_EVENT_WINDOW_AT),
Arena.stringAt(bytes, bytes.getLong(at + COMPOSITION_EVENT_TEXT_AT)),
bytes.getInt(at + COMPOSITION_EVENT_CARET_AT));
            case SYSTEM_EVENT_TAG -> new SystemEvent(
bytes.getInt(at + SYSTEM_EVENT_WINDOW_AT),
bytes.getInt(at + SYSTEM_EVENT_DARK_AT) != 0,
bytes.getDouble(at + SYSTEM_EVENT_TEXT_SCALE_AT));
            case FILE_EVENT_TAG -> new FileEvent(
bytes.getInt(at + FILE_EVENT_WINDOW_AT),
bytes.getInt(at + FILE_EVENT_REQUEST_AT),
Arena.stringAt(bytes, bytes.getLong(at + FILE_EVENT_PATH_AT)),
Arena.stringAt(bytes, bytes.getLong(at + FILE_EVENT_PROBLEM_AT)));
            case UPDATE_EVENT_TAG -> new UpdateEvent(
bytes.getInt(at + UPDATE_EVENT_WINDOW_AT),
bytes.getLong(at + UPDATE_EVENT_NANOSECONDS_AT));
            case PROTOCOL_ERROR_EVENT_TAG -> new ProtocolErrorEvent(
bytes.getInt(at + PROTOCOL_ERROR_EVENT_WINDOW_AT),
Status.of(bytes.getInt(at + PROTOCOL_ERROR_EVENT_STATUS_AT)),
bytes.getInt(at + PROTOCOL_ERROR_EVENT_RECORD_INDEX_AT),
Arena.stringAt(bytes, bytes.getLong(at + PROTOCOL_ERROR_EVENT_MESSAGE_AT)));
            case ZOOM_EVENT_TAG -> new ZoomEvent(
bytes.getInt(at + ZOOM_EVENT_WINDOW_AT),
bytes.getDouble(at + ZOOM_EVENT_FACTOR_AT),
bytes.getDouble(at + ZOOM_EVENT_TEXT_SCALE_AT),
bytes.getInt(at + ZOOM_EVENT_LEVEL_AT));
            case SIZE_CLASS_EVENT_TAG -> new SizeClassEvent(
bytes.getInt(at + SIZE_CLASS_EVENT_WINDOW_AT),
SizeClass.of(bytes.getInt(at + SIZE_CLASS_EVENT_SIZE_CLASS_AT)));
            case CLICK_EVENT_TAG -> new ClickEvent(
bytes.getInt(at + CLICK_EVENT_WINDOW_AT),
bytes.getInt(at + CLICK_EVENT_HANDLER_AT));
            case VALUE_EVENT_TAG -> new ValueEvent(
bytes.getInt(at + VALUE_EVENT_WINDOW_AT),
bytes.getInt(at + VALUE_EVENT_HANDLER_AT),
bytes.getDouble(at + VALUE_EVENT_VALUE_AT));
            case TEXT_CHANGED_EVENT_TAG -> new TextChangedEvent(
bytes.getInt(at + TEXT_CHANGED_EVENT_WINDOW_AT),
bytes.getInt(at + TEXT_CHANGED_EVENT_HANDLER_AT),
Arena.stringAt(bytes, bytes.getLong(at + TEXT_CHANGED_EVENT_TEXT_AT)));
            case SUBMIT_EVENT_TAG -> new SubmitEvent(
bytes.getInt(at + SUBMIT_EVENT_WINDOW_AT),
bytes.getInt(at + SUBMIT_EVENT_HANDLER_AT),
Arena.stringAt(bytes, bytes.getLong(at + SUBMIT_EVENT_TEXT_AT)));
            case RANGE_EVENT_TAG -> new RangeEvent(
bytes.getInt(at + RANGE_EVENT_WINDOW_AT),
bytes.getInt(at + RANGE_EVENT_HANDLER_AT),
bytes.getInt(at + RANGE_EVENT_FIRST_AT),
bytes.getInt(at + RANGE_EVENT_END_AT));
            case WIDGET_FOCUS_EVENT_TAG -> new WidgetFocusEvent(
bytes.getInt(at + WIDGET_FOCUS_EVENT_WINDOW_AT),
bytes.getInt(at + WIDGET_FOCUS_EVENT_HANDLER_AT),
bytes.getInt(at + WIDGET_FOCUS_EVENT_FOCUSED_AT) != 0);
            case WIDGET_SIZE_EVENT_TAG -> new WidgetSizeEvent(
bytes.getInt(at + WIDGET_SIZE_EVENT_WINDOW_AT),
bytes.getInt(at + WIDGET_SIZE_EVENT_HANDLER_AT),
bytes.getDouble(at + WIDGET_SIZE_EVENT_WIDTH_AT),
bytes.getDouble(at + WIDGET_SIZE_EVENT_HEIGHT_AT));
            case WIDGET_POINTER_EVENT_TAG -> new WidgetPointerEvent(
bytes.getInt(at + WIDGET_POINTER_EVENT_WINDOW_AT),
bytes.getInt(at + WIDGET_POINTER_EVENT_HANDLER_AT),
PointerAction.of(bytes.getInt(at + WIDGET_POINTER_EVENT_ACTION_AT)),
bytes.getDouble(at + WIDGET_POINTER_EVENT_X_AT),
bytes.getDouble(at + WIDGET_POINTER_EVENT_Y_AT),
PointerButton.of(bytes.getInt(at + WIDGET_POINTER_EVENT_BUTTON_AT)),
bytes.getInt(at + WIDGET_POINTER_EVENT_CLICKS_AT),
bytes.getInt(at + WIDGET_POINTER_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + WIDGET_POINTER_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + WIDGET_POINTER_EVENT_ALT_AT) != 0,
bytes.getInt(at + WIDGET_POINTER_EVENT_META_AT) != 0);
            case WIDGET_WHEEL_EVENT_TAG -> new WidgetWheelEvent(
bytes.getInt(at + WIDGET_WHEEL_EVENT_WINDOW_AT),
bytes.getInt(at + WIDGET_WHEEL_EVENT_HANDLER_AT),
bytes.getDouble(at + WIDGET_WHEEL_EVENT_X_AT),
bytes.getDouble(at + WIDGET_WHEEL_EVENT_Y_AT),
bytes.getDouble(at + WIDGET_WHEEL_EVENT_ACROSS_AT),
bytes.getDouble(at + WIDGET_WHEEL_EVENT_DOWN_AT),
bytes.getInt(at + WIDGET_WHEEL_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + WIDGET_WHEEL_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + WIDGET_WHEEL_EVENT_ALT_AT) != 0,
bytes.getInt(at + WIDGET_WHEEL_EVENT_META_AT) != 0);
            case WIDGET_KEY_EVENT_TAG -> new WidgetKeyEvent(
bytes.getInt(at + WIDGET_KEY_EVENT_WINDOW_AT),
bytes.getInt(at + WIDGET_KEY_EVENT_HANDLER_AT),
Arena.stringAt(bytes, bytes.getLong(at + WIDGET_KEY_EVENT_KEY_AT)),
bytes.getInt(at + WIDGET_KEY_EVENT_PRESSED_AT) != 0,
bytes.getInt(at + WIDGET_KEY_EVENT_REPEATED_AT) != 0,
bytes.getInt(at + WIDGET_KEY_EVENT_SHIFT_AT) != 0,
bytes.getInt(at + WIDGET_KEY_EVENT_CONTROL_AT) != 0,
bytes.getInt(at + WIDGET_KEY_EVENT_ALT_AT) != 0,
bytes.getInt(at + WIDGET_KEY_EVENT_META_AT) != 0);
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
            case CompositionEvent it -> to.compositionEvent(it.window(), to.string(it.text()), it.caret());
            case SystemEvent it -> to.systemEvent(it.window(), it.dark(), it.textScale());
            case FileEvent it -> to.fileEvent(it.window(), it.request(), to.string(it.path()), to.string(it.problem()));
            case UpdateEvent it -> to.updateEvent(it.window(), it.nanoseconds());
            case ProtocolErrorEvent it -> to.protocolErrorEvent(it.window(), it.status().code, it.recordIndex(), to.string(it.message()));
            case ZoomEvent it -> to.zoomEvent(it.window(), it.factor(), it.textScale(), it.level());
            case SizeClassEvent it -> to.sizeClassEvent(it.window(), it.sizeClass().code);
            case ClickEvent it -> to.clickEvent(it.window(), it.handler());
            case ValueEvent it -> to.valueEvent(it.window(), it.handler(), it.value());
            case TextChangedEvent it -> to.textChangedEvent(it.window(), it.handler(), to.string(it.text()));
            case SubmitEvent it -> to.submitEvent(it.window(), it.handler(), to.string(it.text()));
            case RangeEvent it -> to.rangeEvent(it.window(), it.handler(), it.first(), it.end());
            case WidgetFocusEvent it -> to.widgetFocusEvent(it.window(), it.handler(), it.focused());
            case WidgetSizeEvent it -> to.widgetSizeEvent(it.window(), it.handler(), it.width(), it.height());
            case WidgetPointerEvent it -> to.widgetPointerEvent(it.window(), it.handler(), it.action().code, it.x(), it.y(), it.button().code, it.clicks(), it.shift(), it.control(), it.alt(), it.meta());
            case WidgetWheelEvent it -> to.widgetWheelEvent(it.window(), it.handler(), it.x(), it.y(), it.across(), it.down(), it.shift(), it.control(), it.alt(), it.meta());
            case WidgetKeyEvent it -> to.widgetKeyEvent(it.window(), it.handler(), to.string(it.key()), it.pressed(), it.repeated(), it.shift(), it.control(), it.alt(), it.meta());
        }
    }
}
