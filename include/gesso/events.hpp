// Generated from schema/ by `./dev generate`. Do not edit.
// The events of wire.hpp as values that own their strings.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "gesso/encoder.hpp"

namespace gesso {

/// It is time to draw a window.
struct FrameEvent {
uint32_t window{};  ///< The number of the window.
uint64_t nanoseconds{};  ///< The time of the frame, on a clock that never goes back.
double width{};  ///< Of the window.
double height{};  ///< Of the window.
double scale{};  ///< Pixels to a logical unit.
};

inline void encode(const FrameEvent& event, Encoder& to) {
  to.add(wire::FrameEvent{
event.window,
event.nanoseconds,
event.width,
event.height,
event.scale,
  });
}

inline FrameEvent decode(const wire::FrameEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.nanoseconds,
record.width,
record.height,
record.scale,
  };
}

/// A handler, a batch or a back end failed. If handling this fails too, the application ends.
struct ErrorEvent {
uint32_t window{};  ///< The number of the window, or 0.
Status status{};  ///< The kind of failure.
std::string message{};  ///< Its cause.
};

inline void encode(const ErrorEvent& event, Encoder& to) {
  to.add(wire::ErrorEvent{
event.window,
event.status,
to.string(event.message),
  });
}

inline ErrorEvent decode(const wire::ErrorEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.status,
{reinterpret_cast<const char*>(batch) + record.message.offset, record.message.length},
  };
}

/// A window has a new size or scale. One comes before its first frame.
struct ResizeEvent {
uint32_t window{};  ///< The number of the window.
double width{};  ///< Of the window.
double height{};  ///< Of the window.
double scale{};  ///< Pixels to a logical unit.
};

inline void encode(const ResizeEvent& event, Encoder& to) {
  to.add(wire::ResizeEvent{
event.window,
event.width,
event.height,
event.scale,
  });
}

inline ResizeEvent decode(const wire::ResizeEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.width,
record.height,
record.scale,
  };
}

/// The user asks to close a window. Unless this is consumed, it closes.
struct CloseEvent {
uint32_t window{};  ///< The number of the window.
};

inline void encode(const CloseEvent& event, Encoder& to) {
  to.add(wire::CloseEvent{
event.window,
  });
}

inline CloseEvent decode(const wire::CloseEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
  };
}

/// A window gained or lost the keyboard.
struct FocusEvent {
uint32_t window{};  ///< The number of the window.
bool focused{};  ///< Whether it has it now.
};

inline void encode(const FocusEvent& event, Encoder& to) {
  to.add(wire::FocusEvent{
event.window,
event.focused,
  });
}

inline FocusEvent decode(const wire::FocusEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.focused != 0,
  };
}

/// The mouse, a pen or a finger did something.
struct PointerEvent {
uint32_t window{};  ///< The number of the window.
PointerAction action{};  ///< What it did.
double x{};  ///< Of the pointer.
double y{};  ///< Of the pointer.
PointerButton button{};  ///< The one that changed, or in a move, the first that is held.
int32_t clicks{};  ///< 2 for a double click, and so on.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const PointerEvent& event, Encoder& to) {
  to.add(wire::PointerEvent{
event.window,
event.action,
event.x,
event.y,
event.button,
event.clicks,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline PointerEvent decode(const wire::PointerEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.action,
record.x,
record.y,
record.button,
record.clicks,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

/// The wheel turned.
struct WheelEvent {
uint32_t window{};  ///< The number of the window.
double x{};  ///< Of the pointer.
double y{};  ///< Of the pointer.
double across{};  ///< Notches towards the right.
double down{};  ///< Notches towards the end of a page.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const WheelEvent& event, Encoder& to) {
  to.add(wire::WheelEvent{
event.window,
event.x,
event.y,
event.across,
event.down,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline WheelEvent decode(const wire::WheelEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.x,
record.y,
record.across,
record.down,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

/// A key went down or up. One that is consumed types no text.
struct KeyEvent {
uint32_t window{};  ///< The number of the window.
std::string key{};  ///< What is printed on it, such as A, F1, Left, Return or Escape.
bool pressed{};  ///< Whether it went down.
bool repeated{};  ///< Whether it is being held.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const KeyEvent& event, Encoder& to) {
  to.add(wire::KeyEvent{
event.window,
to.string(event.key),
event.pressed,
event.repeated,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline KeyEvent decode(const wire::KeyEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
{reinterpret_cast<const char*>(batch) + record.key.offset, record.key.length},
record.pressed != 0,
record.repeated != 0,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

/// The user typed some text.
struct TextEvent {
uint32_t window{};  ///< The number of the window.
std::string text{};  ///< One or more characters.
};

inline void encode(const TextEvent& event, Encoder& to) {
  to.add(wire::TextEvent{
event.window,
to.string(event.text),
  });
}

inline TextEvent decode(const wire::TextEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
{reinterpret_cast<const char*>(batch) + record.text.offset, record.text.length},
  };
}

/// A file was dropped on a window. Several files give one event each.
struct DropEvent {
uint32_t window{};  ///< The number of the window.
double x{};  ///< Of the pointer.
double y{};  ///< Of the pointer.
std::string path{};  ///< Of the file.
};

inline void encode(const DropEvent& event, Encoder& to) {
  to.add(wire::DropEvent{
event.window,
event.x,
event.y,
to.string(event.path),
  });
}

inline DropEvent decode(const wire::DropEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.x,
record.y,
{reinterpret_cast<const char*>(batch) + record.path.offset, record.path.length},
  };
}

/// A window has its first back end, or another in place of one that failed.
struct BackendEvent {
uint32_t window{};  ///< The number of the window.
Backend backend{};  ///< The one in use.
std::string reasons{};  ///< A line for each that is not in use, and why.
};

inline void encode(const BackendEvent& event, Encoder& to) {
  to.add(wire::BackendEvent{
event.window,
event.backend,
to.string(event.reasons),
  });
}

inline BackendEvent decode(const wire::BackendEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.backend,
{reinterpret_cast<const char*>(batch) + record.reasons.offset, record.reasons.length},
  };
}

/// An input method shows text that is not yet typed.
struct CompositionEvent {
uint32_t window{};  ///< The number of the window.
std::string text{};  ///< All of it, or nothing once it is typed or dropped.
int32_t caret{};  ///< In characters from its start, or -1.
};

inline void encode(const CompositionEvent& event, Encoder& to) {
  to.add(wire::CompositionEvent{
event.window,
to.string(event.text),
event.caret,
  });
}

inline CompositionEvent decode(const wire::CompositionEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
{reinterpret_cast<const char*>(batch) + record.text.offset, record.text.length},
record.caret,
  };
}

/// The system's settings have changed.
struct SystemEvent {
uint32_t window{};  ///< The number of the window.
bool dark{};  ///< Whether it asks for dark windows.
double text_scale{};  ///< How much larger it asks for text to be, from 0.25 to 8.
};

inline void encode(const SystemEvent& event, Encoder& to) {
  to.add(wire::SystemEvent{
event.window,
event.dark,
event.text_scale,
  });
}

inline SystemEvent decode(const wire::SystemEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.dark != 0,
record.text_scale,
  };
}

/// A file dialog has closed.
struct FileEvent {
uint32_t window{};  ///< The number of the window.
uint32_t request{};  ///< That of the ChooseFile.
std::string path{};  ///< What was chosen, or nothing.
std::string problem{};  ///< Why there was no dialog, or nothing.
};

inline void encode(const FileEvent& event, Encoder& to) {
  to.add(wire::FileEvent{
event.window,
event.request,
to.string(event.path),
to.string(event.problem),
  });
}

inline FileEvent decode(const wire::FileEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.request,
{reinterpret_cast<const char*>(batch) + record.path.offset, record.path.length},
{reinterpret_cast<const char*>(batch) + record.problem.offset, record.problem.length},
  };
}

/// A window of widgets is about to be drawn, and the host has requested a frame.
struct UpdateEvent {
uint32_t window{};  ///< The number of the window.
uint64_t nanoseconds{};  ///< The time of the frame.
};

inline void encode(const UpdateEvent& event, Encoder& to) {
  to.add(wire::UpdateEvent{
event.window,
event.nanoseconds,
  });
}

inline UpdateEvent decode(const wire::UpdateEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.nanoseconds,
  };
}

/// A batch of mutations was refused, and the tree is as it was.
struct ProtocolErrorEvent {
uint32_t window{};  ///< The number of the window.
Status status{};  ///< The kind of mistake.
int32_t record_index{};  ///< The position of the mutation at fault, or -1.
std::string message{};  ///< Names it, its field and the cause.
};

inline void encode(const ProtocolErrorEvent& event, Encoder& to) {
  to.add(wire::ProtocolErrorEvent{
event.window,
event.status,
event.record_index,
to.string(event.message),
  });
}

inline ProtocolErrorEvent decode(const wire::ProtocolErrorEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.status,
record.record_index,
{reinterpret_cast<const char*>(batch) + record.message.offset, record.message.length},
  };
}

/// Tells the zoom of a window of widgets, at first and after each change.
struct ZoomEvent {
uint32_t window{};  ///< The number of the window.
double factor{};  ///< The text scale times 1.2 to the power of the level.
double text_scale{};  ///< The system's part.
int32_t level{};  ///< The user's part.
};

inline void encode(const ZoomEvent& event, Encoder& to) {
  to.add(wire::ZoomEvent{
event.window,
event.factor,
event.text_scale,
event.level,
  });
}

inline ZoomEvent decode(const wire::ZoomEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.factor,
record.text_scale,
record.level,
  };
}

/// Tells how wide a window of widgets is, at first and after each change.
struct SizeClassEvent {
uint32_t window{};  ///< The number of the window.
SizeClass size_class{};  ///< The class that it is in.
};

inline void encode(const SizeClassEvent& event, Encoder& to) {
  to.add(wire::SizeClassEvent{
event.window,
event.size_class,
  });
}

inline SizeClassEvent decode(const wire::SizeClassEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.size_class,
  };
}

/// For a handler that is an action.
struct ClickEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
};

inline void encode(const ClickEvent& event, Encoder& to) {
  to.add(wire::ClickEvent{
event.window,
event.handler,
  });
}

inline ClickEvent decode(const wire::ClickEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
  };
}

/// For a handler of flags, numbers or indices.
struct ValueEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
double value{};  ///< What the user asks for.
};

inline void encode(const ValueEvent& event, Encoder& to) {
  to.add(wire::ValueEvent{
event.window,
event.handler,
event.value,
  });
}

inline ValueEvent decode(const wire::ValueEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.value,
  };
}

/// The user edited a field.
struct TextChangedEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
std::string text{};  ///< All its text.
};

inline void encode(const TextChangedEvent& event, Encoder& to) {
  to.add(wire::TextChangedEvent{
event.window,
event.handler,
to.string(event.text),
  });
}

inline TextChangedEvent decode(const wire::TextChangedEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
{reinterpret_cast<const char*>(batch) + record.text.offset, record.text.length},
  };
}

/// The user pressed Enter in a field.
struct SubmitEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
std::string text{};  ///< All its text.
};

inline void encode(const SubmitEvent& event, Encoder& to) {
  to.add(wire::SubmitEvent{
event.window,
event.handler,
to.string(event.text),
  });
}

inline SubmitEvent decode(const wire::SubmitEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
{reinterpret_cast<const char*>(batch) + record.text.offset, record.text.length},
  };
}

/// A lazy widget needs other items.
struct RangeEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
int32_t first{};  ///< The index of the first.
int32_t end{};  ///< The index after the last.
};

inline void encode(const RangeEvent& event, Encoder& to) {
  to.add(wire::RangeEvent{
event.window,
event.handler,
event.first,
event.end,
  });
}

inline RangeEvent decode(const wire::RangeEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.first,
record.end,
  };
}

/// A widget gained or lost the focus.
struct WidgetFocusEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
bool focused{};  ///< Whether it has it now.
};

inline void encode(const WidgetFocusEvent& event, Encoder& to) {
  to.add(wire::WidgetFocusEvent{
event.window,
event.handler,
event.focused,
  });
}

inline WidgetFocusEvent decode(const wire::WidgetFocusEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.focused != 0,
  };
}

/// A widget has a new size.
struct WidgetSizeEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
double width{};  ///< Inside its padding.
double height{};  ///< Inside its padding.
};

inline void encode(const WidgetSizeEvent& event, Encoder& to) {
  to.add(wire::WidgetSizeEvent{
event.window,
event.handler,
event.width,
event.height,
  });
}

inline WidgetSizeEvent decode(const wire::WidgetSizeEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.width,
record.height,
  };
}

/// The pointer did something over a widget.
struct WidgetPointerEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
PointerAction action{};  ///< What it did.
double x{};  ///< From the left of the widget, inside its padding.
double y{};  ///< From the top of the widget, inside its padding.
PointerButton button{};  ///< The one that changed, or in a move, the first that is held.
int32_t clicks{};  ///< 2 for a double click, and so on.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const WidgetPointerEvent& event, Encoder& to) {
  to.add(wire::WidgetPointerEvent{
event.window,
event.handler,
event.action,
event.x,
event.y,
event.button,
event.clicks,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline WidgetPointerEvent decode(const wire::WidgetPointerEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.action,
record.x,
record.y,
record.button,
record.clicks,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

/// The wheel turned over a widget.
struct WidgetWheelEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
double x{};  ///< From the left of the widget, inside its padding.
double y{};  ///< From the top of the widget, inside its padding.
double across{};  ///< Notches towards the right.
double down{};  ///< Notches towards the end of a page.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const WidgetWheelEvent& event, Encoder& to) {
  to.add(wire::WidgetWheelEvent{
event.window,
event.handler,
event.x,
event.y,
event.across,
event.down,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline WidgetWheelEvent decode(const wire::WidgetWheelEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
record.x,
record.y,
record.across,
record.down,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

/// A key went down or up while the focus was in a widget.
struct WidgetKeyEvent {
uint32_t window{};  ///< The number of the window.
uint32_t handler{};  ///< What the host set the handler to.
std::string key{};  ///< What is printed on it, such as A, F1, Left, Return or Escape.
bool pressed{};  ///< Whether it went down.
bool repeated{};  ///< Whether it is being held.
bool shift{};  ///< Whether Shift is held.
bool control{};  ///< Whether Control is held.
bool alt{};  ///< Whether Alt is held.
bool meta{};  ///< Whether the Windows or Command key is held.
};

inline void encode(const WidgetKeyEvent& event, Encoder& to) {
  to.add(wire::WidgetKeyEvent{
event.window,
event.handler,
to.string(event.key),
event.pressed,
event.repeated,
event.shift,
event.control,
event.alt,
event.meta,
  });
}

inline WidgetKeyEvent decode(const wire::WidgetKeyEvent& record, [[maybe_unused]] const std::byte* batch) {
  return {
record.window,
record.handler,
{reinterpret_cast<const char*>(batch) + record.key.offset, record.key.length},
record.pressed != 0,
record.repeated != 0,
record.shift != 0,
record.control != 0,
record.alt != 0,
record.meta != 0,
  };
}

using Event = std::variant<FrameEvent, ErrorEvent, ResizeEvent, CloseEvent, FocusEvent, PointerEvent, WheelEvent, KeyEvent, TextEvent, DropEvent, BackendEvent, CompositionEvent, SystemEvent, FileEvent, UpdateEvent, ProtocolErrorEvent, ZoomEvent, SizeClassEvent, ClickEvent, ValueEvent, TextChangedEvent, SubmitEvent, RangeEvent, WidgetFocusEvent, WidgetSizeEvent, WidgetPointerEvent, WidgetWheelEvent, WidgetKeyEvent>;

/// The event at `offset` of a batch that the engine wrote, or nothing if the record there is not one.
inline std::optional<Event> decode_event(const std::byte* batch, size_t offset) {
  switch (value_at<gesso_record_header>(batch + offset).tag) {
    case 130: return decode(value_at<wire::FrameEvent>(batch + offset + 4), batch);
    case 131: return decode(value_at<wire::ErrorEvent>(batch + offset + 4), batch);
    case 132: return decode(value_at<wire::ResizeEvent>(batch + offset + 4), batch);
    case 133: return decode(value_at<wire::CloseEvent>(batch + offset + 4), batch);
    case 134: return decode(value_at<wire::FocusEvent>(batch + offset + 4), batch);
    case 135: return decode(value_at<wire::PointerEvent>(batch + offset + 4), batch);
    case 136: return decode(value_at<wire::WheelEvent>(batch + offset + 4), batch);
    case 137: return decode(value_at<wire::KeyEvent>(batch + offset + 4), batch);
    case 138: return decode(value_at<wire::TextEvent>(batch + offset + 4), batch);
    case 139: return decode(value_at<wire::DropEvent>(batch + offset + 4), batch);
    case 140: return decode(value_at<wire::BackendEvent>(batch + offset + 4), batch);
    case 141: return decode(value_at<wire::CompositionEvent>(batch + offset + 4), batch);
    case 142: return decode(value_at<wire::SystemEvent>(batch + offset + 4), batch);
    case 143: return decode(value_at<wire::FileEvent>(batch + offset + 4), batch);
    case 144: return decode(value_at<wire::UpdateEvent>(batch + offset + 4), batch);
    case 145: return decode(value_at<wire::ProtocolErrorEvent>(batch + offset + 4), batch);
    case 146: return decode(value_at<wire::ZoomEvent>(batch + offset + 4), batch);
    case 147: return decode(value_at<wire::SizeClassEvent>(batch + offset + 4), batch);
    case 150: return decode(value_at<wire::ClickEvent>(batch + offset + 4), batch);
    case 151: return decode(value_at<wire::ValueEvent>(batch + offset + 4), batch);
    case 152: return decode(value_at<wire::TextChangedEvent>(batch + offset + 4), batch);
    case 153: return decode(value_at<wire::SubmitEvent>(batch + offset + 4), batch);
    case 154: return decode(value_at<wire::RangeEvent>(batch + offset + 4), batch);
    case 155: return decode(value_at<wire::WidgetFocusEvent>(batch + offset + 4), batch);
    case 156: return decode(value_at<wire::WidgetSizeEvent>(batch + offset + 4), batch);
    case 157: return decode(value_at<wire::WidgetPointerEvent>(batch + offset + 4), batch);
    case 158: return decode(value_at<wire::WidgetWheelEvent>(batch + offset + 4), batch);
    case 159: return decode(value_at<wire::WidgetKeyEvent>(batch + offset + 4), batch);
    default: return std::nullopt;
  }
}

}  // namespace gesso
