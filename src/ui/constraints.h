// The geometry of layout.
#pragma once

#include "geometry/box.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

inline constexpr Box kEverywhere{-INFINITY, -INFINITY, INFINITY, INFINITY};

inline Box box_at(Point corner, Point size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
inline Box moved(const Box& box, Point by) {
  return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}
inline Point corner_of(const Box& box) { return {box.left, box.top}; }
inline Point size_of(const Box& box) { return {box.width(), box.height()}; }
inline bool touch(const Box& a, const Box& b) { return !a.intersection(b).is_empty(); }
inline bool holds(const Box& box, Point at) {
  return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}
inline Box square_around(Point middle, double side) { return box_at(middle, {}).grown(side / 2); }

inline Point larger(Point a, Point b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
inline Point smaller(Point a, Point b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }

/// How much of the spare room goes before a child.
inline double share_before(Alignment alignment) {
  return alignment == Alignment::center ? 0.5 : alignment == Alignment::end ? 1 : 0;
}

/// `start` and `end` are sides, as lines of text have them.
struct Insets {
  static Insets of(double across, double down) { return {across, down, across, down}; }
  Point total() const { return {start + end, top + bottom}; }

  double start = 0;
  double top = 0;
  double end = 0;
  double bottom = 0;
};

/// What a parent tells a child. `least` is finite and no more than `most`.
struct Constraints {
  bool operator==(const Constraints&) const = default;

  Point fit(Point size) const { return larger(least, smaller(size, most)); }

  /// All that there is, or `otherwise` along an axis that has no bound.
  Point fill(Point otherwise) const {
    return fit({std::isinf(most.x) ? otherwise.x : most.x, std::isinf(most.y) ? otherwise.y : most.y});
  }

  /// For a child, with the same direction.
  Constraints between(Point from, Point to) const {
    from = larger(from, {});
    return {from, larger(from, to), is_right_to_left};
  }

  Constraints exactly(Point size) const { return between(size, size); }
  Constraints as_wide_as(double width) const { return between({width, 0}, {width, INFINITY}); }

  Point least{};
  Point most{INFINITY, INFINITY};
  bool is_right_to_left = false;
};

}  // namespace gesso::engine
