#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <vector>

#include "base/error.h"

namespace gesso::engine {

class Session;

struct SessionCommand {
  uint32_t window;  // The one that it needs open, or 0.
  std::function<void(Session&)> run;
  RecordOrigin origin{};
};

/// A size is checked as its command runs, as a program may compute a bad one, and that must not lose the others.
void check_window_size(double width, double height);

/// Checks all of a batch of commands, given the windows that are open before it, and those that failed to open and may
/// be tried again. The batch must outlast the commands.
std::vector<SessionCommand> decode_commands(std::span<const std::byte> batch, std::set<uint32_t> open,
                                            std::set<uint32_t> unopened);

}  // namespace gesso::engine
