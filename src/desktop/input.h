#pragma once

#include <optional>

#include "gesso/events.hpp"
#include "gpu/sdl.h"

namespace gesso::engine {

/// The event that one of SDL's is, if any. `unit` is the logical size of one of the window's coordinates.
std::optional<Event> translate_input(const SDL_Event& event, uint32_t window, double unit, SDL_Keymod held);

SDL_SystemCursor system_cursor(Cursor cursor);

}  // namespace gesso::engine
