// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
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

using Event = std::variant<FrameEvent, ErrorEvent, ResizeEvent, CloseEvent, FocusEvent, PointerEvent, WheelEvent, KeyEvent, TextEvent, DropEvent, BackendEvent>;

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
    default: return std::nullopt;
  }
}

}  // namespace gesso
