// Paths as hosts give them: verbs, and the values that the verbs take in turn.
#pragma once

#include <span>

#include "geometry/path.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

/// The arrays may still be the host's. Each element is read once.
void add_path_data(PathBuilder& path, std::span<const std::byte> verbs, std::span<const std::byte> values);

}  // namespace gesso::engine
