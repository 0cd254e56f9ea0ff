#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <vector>

namespace gesso::engine {

class Session;

struct SessionCommand {
  uint32_t window;  // The one that it needs open, or 0.
  std::function<void(Session&)> run;
};

/// Checks all of a batch of commands, given the windows that are open before it. The batch must outlast them.
std::vector<SessionCommand> decode_commands(std::span<const std::byte> batch, std::set<uint32_t> open);

}  // namespace gesso::engine
