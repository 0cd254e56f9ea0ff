// Questions about a finite path, answered in double precision.
#pragma once

#include <variant>
#include <vector>

#include "geometry/curves.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

/// Of the curves, not of their control points. All zero for an empty path.
Box tight_bounds(const PathView& path);

/// A point on the edge is inside.
bool contains(const PathView& path, Point point, FillRule rule);

/// The distances along a path, so that a place on it is found without walking from the start.
class PathRuler {
 public:
  struct Place {
    Point point;
    Point direction;
  };

  explicit PathRuler(const PathView& path);

  double length() const { return ends_.empty() ? 0 : ends_.back(); }

  /// The path is not empty. The distance is held between its ends.
  Place at(double distance) const;

  size_t bytes() const { return segments_.capacity() * sizeof segments_[0] + ends_.capacity() * sizeof(double); }

 private:
  std::vector<std::variant<Line, Cubic>> segments_;
  std::vector<double> ends_;
};

}  // namespace gesso::engine
