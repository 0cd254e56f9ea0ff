// The outline of a stroked polyline, a vector of vertices at a time.
#pragma once

#include "geometry/flatten.h"
#include "geometry/lines.h"
#include "geometry/pen.h"

namespace gesso::engine {

/// The lines around `polyline`, to be filled by the nonzero rule and mapped by `to_pixels`. They live in `out`.
/// `radius` stands in for the pen's width.
Lines stroke(Polyline& polyline, const Pen& pen, float radius, const Transform& to_pixels, FloatArrays<4>& out);

}  // namespace gesso::engine
