// What the desktop says over D-Bus and SDL does not pass on.
#pragma once

namespace gesso::engine {

struct BusFacts {
  double text_scale = 1;
  bool has_accessibility = false;  // The bus that screen readers use is running.
};

/// The first call starts a thread that follows them, and wakes the engine's loop when they may have changed.
BusFacts bus_facts();

}  // namespace gesso::engine
