#pragma once

#include <vector>

#include "gesso/encoder.hpp"

namespace gesso {

struct Stroke {
  double width = 1;
  LineCap cap = LineCap::butt;
  LineJoin join = LineJoin::miter;
  double miter_limit = 10;
  std::vector<double> dashes{};  ///< Lengths on and off by turns.
  double dash_offset = 0;
  bool in_pixels = false;  ///< Width and dashes ignore the transform.

  /// One pixel wide at any scale.
  static Stroke hairline() { return {.in_pixels = true}; }

  wire::Pen encode(Encoder& encoder) const {
    return {width, miter_limit, dash_offset, encoder.list<double>(dashes), cap, join, in_pixels};
  }
};

}  // namespace gesso
