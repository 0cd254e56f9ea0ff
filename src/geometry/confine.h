// Brings a path that reaches far outside the view back within the range where floats are exact enough.
#pragma once

#include "geometry/box.h"
#include "geometry/path.h"
#include "geometry/transform.h"

namespace gesso::engine {

/// Adds to `out` the transformed path, with its parts outside `view` replaced by a few lines that stay inside `guard`
/// and outside `view`. Every point of `view` keeps its winding number. `close_all` closes open contours, as filling
/// does.
void confine(const PathView& path, const Transform& transform, const Box& view, const Box& guard, bool close_all,
             PathBuilder& out);

}  // namespace gesso::engine
