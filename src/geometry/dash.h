// Cuts a path into dashes. What lies outside the view is measured but not cut, so its length costs nothing.
#pragma once

#include <span>

#include "geometry/box.h"
#include "geometry/path.h"
#include "geometry/transform.h"

namespace gesso::engine {

struct DashPattern {
  std::span<const double> lengths;  // On and off by turns; an even number.
  double period;                    // Their sum.
  double offset;
  Transform from_pixels;  // Takes a vector in pixels to the units of the lengths.
  bool has_caps;          // Whether a dash of no length shows.
};

class Dasher {
 public:
  /// The dashes of the transformed path, in pixels. Valid until the next call.
  PathView dash(const PathView& path, const Transform& transform, const DashPattern& pattern, const Box& view);

  size_t reserved_bytes() const { return reserved_bytes_of(dashes_, first_dash_); }

 private:
  PathBuilder dashes_;
  PathBuilder first_dash_;
};

}  // namespace gesso::engine
