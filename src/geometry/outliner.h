// From a path to the lines that bound its ink: dash, confine, flatten, stroke.
#pragma once

#include "geometry/box.h"
#include "geometry/dash.h"
#include "geometry/flatten.h"
#include "geometry/lines.h"
#include "geometry/path.h"
#include "geometry/pen.h"
#include "geometry/transform.h"

namespace gesso::engine {

/// Flattening moves vertices outwards by less than this.
inline constexpr double kBulge = 0.25;

/// A pen under a transform. Stroking happens in "pen space", where the pen is round and a unit is at most a pixel.
struct PlacedPen {
  PlacedPen(const Pen& source, const Transform& transform);

  Pen pen;
  double scale;         // Units of pen space in one of the pen's own.
  double radius;        // In pen space. 0 when the pen leaves no ink.
  Transform to_pixels;  // From pen space. It is linear, and the identity unless the transform distorts.
  double opacity = 1;   // Below 1 when dashes too fine to see were replaced by a paler solid line.

  Point half_width;  // Along each axis, in pixels.

  /// How far ink may lie from `path` along each axis, in pixels.
  Point reach(const PathView& path) const { return half_width * pen.reach(path.points.size() > 2); }
};

/// Holds the scratch memory of one thread. Results are in pixels, right within `view`, and last until the next call.
class Outliner {
 public:
  Lines fill(const PathView& path, const Transform& transform, const Box& view);
  Lines stroke(const PathView& path, const Transform& transform, const PlacedPen& placed, const Box& view);

  size_t reserved_bytes() const { return reserved_bytes_of(dasher_, confined_, polyline_, outline_); }

 private:
  PathView confined(const PathView& path, const Transform& transform, const Box& view, bool close_all);
  Lines bar(Point from, Point to, const PlacedPen& placed);
  Lines stroke_near(const PathView& path, const Transform& transform, const PlacedPen& placed, const Box& view);

  Dasher dasher_;
  PathBuilder confined_;
  Polyline polyline_;
  FloatArrays<4> outline_;
};

}  // namespace gesso::engine
