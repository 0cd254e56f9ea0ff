#include "desktop/input.h"

#include <bit>

namespace gesso::engine {
namespace {

template <class Input>
Input with_modifiers(Input input, SDL_Keymod held) {
  input.shift = (held & SDL_KMOD_SHIFT) != 0;
  input.control = (held & SDL_KMOD_CTRL) != 0;
  input.alt = (held & SDL_KMOD_ALT) != 0;
  input.meta = (held & SDL_KMOD_GUI) != 0;
  return input;
}

/// SDL numbers its buttons as PointerButton does.
PointerButton button_numbered(int number) {
  return number <= SDL_BUTTON_X2 ? static_cast<PointerButton>(number) : PointerButton::none;
}

}  // namespace

std::optional<Event> translate_input(const SDL_Event& event, uint32_t window, double unit, SDL_Keymod held) {
  const auto pointer = [&](PointerAction action, float x, float y, int button, int clicks) {
    return with_modifiers(PointerEvent{window, action, x * unit, y * unit, button_numbered(button), clicks}, held);
  };
  switch (event.type) {
    case SDL_EVENT_WINDOW_CLOSE_REQUESTED: return CloseEvent{window};
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_FOCUS_LOST: return FocusEvent{window, event.type == SDL_EVENT_WINDOW_FOCUS_GAINED};
    case SDL_EVENT_WINDOW_MOUSE_ENTER:
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: {
      SDL_FPoint at{};
      SDL(GetMouseState)(&at.x, &at.y);
      return pointer(event.type == SDL_EVENT_WINDOW_MOUSE_ENTER ? PointerAction::enter : PointerAction::leave, at.x,
                     at.y, 0, 0);
    }
    case SDL_EVENT_MOUSE_MOTION:
      return pointer(PointerAction::move, event.motion.x, event.motion.y, std::countr_zero(event.motion.state) + 1, 0);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      return pointer(event.button.down ? PointerAction::press : PointerAction::release, event.button.x, event.button.y,
                     event.button.button, event.button.clicks);
    case SDL_EVENT_MOUSE_WHEEL:
      return with_modifiers(
          WheelEvent{window, event.wheel.mouse_x * unit, event.wheel.mouse_y * unit, event.wheel.x, 0 - event.wheel.y},
          held);
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
      return with_modifiers(KeyEvent{window, SDL(GetKeyName)(event.key.key), event.key.down, event.key.repeat}, held);
    case SDL_EVENT_TEXT_INPUT: return TextEvent{window, event.text.text};
    case SDL_EVENT_TEXT_EDITING:
      return CompositionEvent{window, event.edit.text,
                              event.edit.start < 0 ? -1 : event.edit.start + std::max(event.edit.length, 0)};
    case SDL_EVENT_DROP_FILE: return DropEvent{window, event.drop.x * unit, event.drop.y * unit, event.drop.data};
    default: return std::nullopt;
  }
}

SDL_SystemCursor system_cursor(Cursor cursor) {
  switch (cursor) {
    case Cursor::text: return SDL_SYSTEM_CURSOR_TEXT;
    case Cursor::hand: return SDL_SYSTEM_CURSOR_POINTER;
    case Cursor::crosshair: return SDL_SYSTEM_CURSOR_CROSSHAIR;
    case Cursor::move: return SDL_SYSTEM_CURSOR_MOVE;
    case Cursor::resize_across: return SDL_SYSTEM_CURSOR_EW_RESIZE;
    case Cursor::resize_down: return SDL_SYSTEM_CURSOR_NS_RESIZE;
    case Cursor::wait: return SDL_SYSTEM_CURSOR_WAIT;
    case Cursor::forbidden: return SDL_SYSTEM_CURSOR_NOT_ALLOWED;
    default: return SDL_SYSTEM_CURSOR_DEFAULT;
  }
}

}  // namespace gesso::engine
