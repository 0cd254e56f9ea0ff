#pragma once

#include "geometry/path.h"
#include "geometry/pen.h"

namespace gesso::engine {

/// Adds to `out` the polygons that, filled by the nonzero rule, cover what stroking the finite `path` would.
void add_stroke_outline(const PathView& path, const Pen& pen, PathBuilder& out);

}  // namespace gesso::engine
