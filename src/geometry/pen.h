#pragma once

#include <algorithm>
#include <numbers>
#include <numeric>
#include <span>

#include "geometry/point.h"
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

  double period() const { return std::accumulate(dashes.begin(), dashes.end(), 0.0); }
  bool is_finite() const { return all_finite(width, usable_miter_limit(), dash_offset, period()); }

  friend bool operator==(const Pen& a, const Pen& b) {
    return a.width == b.width && a.miter_limit == b.miter_limit && a.dash_offset == b.dash_offset && a.cap == b.cap &&
           a.join == b.join && a.in_pixels == b.in_pixels && std::ranges::equal(a.dashes, b.dashes);
  }

  /// How far ink may lie from a path, in half widths.
  double reach(bool has_corners) const {
    const bool miters = has_corners && join == LineJoin::miter;
    return std::max(cap == LineCap::square ? std::numbers::sqrt2 : 1, miters ? usable_miter_limit() : 1);
  }
};

}  // namespace gesso::engine
