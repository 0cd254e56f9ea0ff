#include "geometry/outliner.h"

#include <numeric>

#include "geometry/confine.h"
#include "geometry/stroke.h"

namespace gesso::engine {
namespace {

// A path that reaches farther than this outside the view is first cut down in double precision.
constexpr double kGuardPixels = 2048;

// Floats place the edge of a wider pen no better than a tenth of a pixel.
constexpr double kLargestPenRadius = 0x1p20;

// A transform that squashes one direction more than this has flattened the plane.
constexpr double kFlattestTransform = 1e-12;

// Dashes and gaps that average less than this many pixels blend into an even line.
constexpr double kFinestDash = 1.0 / 32;

double sum(std::span<const double> values) { return std::accumulate(values.begin(), values.end(), 0.0); }

double share_on(std::span<const double> dashes) {
  double on = 0;
  for (size_t i = 0; i < dashes.size(); i += 2) on += dashes[i];
  return on / sum(dashes);
}

}  // namespace

PlacedPen::PlacedPen(const Pen& source, const Transform& transform)
    : pen(source), scale(source.in_pixels ? 1 : transform.max_scale()) {
  radius = std::min(pen.width / 2 * scale, kLargestPenRadius);
  if (!pen.in_pixels && !transform.is_similarity()) {
    to_pixels = transform.linear() * Transform::scaling(1 / scale, 1 / scale);
    if (!(std::abs(to_pixels.determinant()) > kFlattestTransform)) radius = 0;
  }
  if (!pen.dashes.empty() && sum(pen.dashes) * scale < kFinestDash * static_cast<double>(pen.dashes.size())) {
    if (pen.cap == LineCap::butt) opacity = share_on(pen.dashes);
    pen.dashes = {};
  }
  reach = to_pixels.circle_extent() * (radius * pen.reach());
}

void Outliner::confine_if_far(PathView& path, Transform& transform, const Box& view, bool close_all) {
  const Box guard = view.grown(kGuardPixels);
  if (path.points.empty() || guard.contains(transform.map(path.bounds))) return;
  confined_.clear();
  confine(path, transform, view.grown(1), guard, close_all, confined_);
  path = confined_.finish();
  transform = {};
}

Lines Outliner::fill(const PathView& path, const Transform& transform, const Box& view) {
  PathView near = path;
  Transform to_pixels = transform;
  confine_if_far(near, to_pixels, view, true);
  return flatten_for_fill(near, to_pixels, polyline_);
}

Lines Outliner::stroke(const PathView& path, const Transform& transform, const PlacedPen& placed, const Box& view) {
  const Pen& pen = placed.pen;
  const Box inked_from = view.grown(placed.reach.x, placed.reach.y);
  const bool distorts = placed.to_pixels != Transform{};
  PathView near = path;
  Transform to_pixels = transform;
  if (!pen.dashes.empty()) {
    const Transform to_pen_units = Transform::scaling(1 / placed.scale, 1 / placed.scale) * placed.to_pixels.inverse();
    const DashPattern pattern{pen.dashes, sum(pen.dashes), pen.dash_offset, to_pen_units, pen.cap != LineCap::butt};
    near = dasher_.dash(path, transform, pattern, inked_from.grown(1));
    to_pixels = {};
  }
  confine_if_far(near, to_pixels, inked_from, false);

  // A distorted pen space is centered on the view, where floats are at their finest.
  const Transform from_pen = distorts ? Transform::translation(center(view)) * placed.to_pixels : Transform{};
  const auto radius = static_cast<float>(placed.radius);
  flatten_for_stroke(near, distorts ? from_pen.inverse() * to_pixels : to_pixels, radius, polyline_);
  return engine::stroke(polyline_, pen, radius, from_pen, outline_);
}

}  // namespace gesso::engine
