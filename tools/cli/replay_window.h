#pragma once

#include "cli/player.h"

namespace gesso::cli {

/// With a `count`, presents that many frames, looping. Otherwise it stays on the last until the window is closed.
void replay_in_window(const CaptureIndex& index, const PlayOptions& options, Backend backend,
                      std::optional<size_t> count);

}  // namespace gesso::cli
