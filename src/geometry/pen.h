#pragma once

#include <algorithm>
#include <numbers>
#include <span>

#include "gesso/wire.hpp"

namespace gesso::engine {

/// How a path is stroked.
struct Pen {
  double width = 1;
  double miter_limit = 10;
  double dash_offset = 0;
  std::span<const double> dashes;  // Empty, or an even number of lengths whose sum is positive.
  LineCap cap = LineCap::butt;
  LineJoin join = LineJoin::miter;
  bool in_pixels = false;

  /// Floats cannot tell a sharper corner than this from a line that turns straight back.
  double usable_miter_limit() const { return std::min(miter_limit, 1000.0); }

  /// How far ink may lie from the path, in half widths.
  double reach() const {
    return std::max(cap == LineCap::square ? std::numbers::sqrt2 : 1,
                    join == LineJoin::miter ? usable_miter_limit() : 1);
  }
};

}  // namespace gesso::engine
