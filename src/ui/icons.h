#pragma once

#include "geometry/path.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

/// A path to stroke, in a box of 24 by 24.
const PathView& icon_path(Icon icon);

}  // namespace gesso::engine
