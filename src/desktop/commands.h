#pragma once

#include <functional>
#include <set>
#include <span>
#include <vector>

#include "desktop/windowing.h"

namespace gesso::engine {

struct WindowCommand {
  std::function<void(Windowing&)> run;
  uint32_t opens = 0;
  uint32_t closes = 0;
};

/// Checks all of a batch of commands, given the windows that are open before it.
std::vector<WindowCommand> decode_commands(std::span<const std::byte> batch, std::set<uint32_t> open);

}  // namespace gesso::engine
