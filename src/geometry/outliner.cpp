#include "geometry/outliner.h"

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

// Cutting a path down takes a fraction of the time that its points would take later, but not for a short one.
constexpr size_t kLongPath = 64;

bool needs_confining(const PathView& path, const Transform& transform, const Box& view) {
  if (path.points.empty()) return false;
  const Box bounds = transform.map(path.bounds);
  const bool is_mostly_hidden = bounds.width() * bounds.height() > 2 * view.width() * view.height();
  return (is_mostly_hidden && path.points.size() >= kLongPath) || !view.grown(kGuardPixels).contains(bounds);
}

double share_on(const Pen& pen) {
  double on = 0;
  for (size_t i = 0; i < pen.dashes.size(); i += 2) on += pen.dashes[i];
  return on / pen.period();
}

}  // namespace

PlacedPen::PlacedPen(const Pen& source, const Transform& transform)
    : pen(source), scale(source.in_pixels ? 1 : transform.max_scale()) {
  if (!pen.dashes.empty()) spend_work(2 * static_cast<double>(pen.dashes.size()));
  radius = std::min(pen.width / 2 * scale, kLargestPenRadius);
  if (!pen.in_pixels && !transform.is_similarity()) {
    to_pixels = transform.linear() * Transform::scaling(1 / scale, 1 / scale);
    if (!(std::abs(to_pixels.determinant()) > kFlattestTransform)) radius = 0;
  }
  if (!pen.dashes.empty() && pen.period() * scale < kFinestDash * static_cast<double>(pen.dashes.size())) {
    if (pen.cap == LineCap::butt) opacity = share_on(pen);
    pen.dashes = {};
  }
  half_width = to_pixels.circle_extent() * radius;
}

PathView Outliner::confined(const PathView& path, const Transform& transform, const Box& view, bool close_all) {
  confined_.clear();
  confine(path, transform, view.grown(1), view.grown(kGuardPixels), close_all, confined_);
  return confined_.finish();
}

Lines Outliner::fill(const PathView& path, const Transform& transform, const Box& view) {
  if (needs_confining(path, transform, view))
    return flatten_for_fill(confined(path, transform, view, true), {}, polyline_);
  return flatten_for_fill(path, transform, polyline_);
}

Lines Outliner::stroke(const PathView& path, const Transform& transform, const PlacedPen& placed, const Box& view) {
  const Pen& pen = placed.pen;
  const Point reach = placed.reach(path);
  const Box inked_from = view.grown(reach.x, reach.y);
  const auto stroke_anywhere = [&](const PathView& solid, const Transform& to_pixels) {
    if (!needs_confining(solid, to_pixels, inked_from)) return stroke_near(solid, to_pixels, placed, view);
    return stroke_near(confined(solid, to_pixels, inked_from, false), {}, placed, view);
  };
  if (pen.dashes.empty()) return stroke_anywhere(path, transform);
  spend_work(static_cast<double>(pen.dashes.size()));
  const Transform to_pen_units = Transform::scaling(1 / placed.scale, 1 / placed.scale) * placed.to_pixels.inverse();
  const DashPattern pattern{pen.dashes, pen.period(), pen.dash_offset, to_pen_units, pen.cap != LineCap::butt};
  return stroke_anywhere(dasher_.dash(path, transform, pattern, inked_from.grown(1)), {});
}

/// A lone straight line, for which setting up the stroker's vectors would cost more than its four edges do.
Lines Outliner::bar(Point from, Point to, const PlacedPen& placed) {
  const double size = length(to - from);
  const Point along = size > 0 ? (to - from) * (placed.radius / size) : Point{placed.radius, 0};
  const Point across{-along.y, along.x};
  const Point cap = placed.pen.cap == LineCap::square ? along : Point{};
  const Point first = from - cap + across;
  outline_.reserve(5);
  float* x = outline_[0];
  float* y = outline_[1];
  for (const Point corner : {first, to + cap + across, to + cap - across, from - cap - across, first}) {
    *x++ = static_cast<float>(corner.x);
    *y++ = static_cast<float>(corner.y);
  }
  return {outline_[0], outline_[1], outline_[0] + 1, outline_[1] + 1, 4};
}

Lines Outliner::stroke_near(const PathView& path, const Transform& transform, const PlacedPen& placed,
                            const Box& view) {
  const auto radius = static_cast<float>(placed.radius);
  if (placed.to_pixels == Transform{}) {
    if (path.points.size() == 2 && !path.contours[0].closed && placed.pen.cap != LineCap::round) {
      return bar(transform.map(path.points[0]), transform.map(path.points[1]), placed);
    }
    flatten_for_stroke(path, transform, radius, polyline_);
    return engine::stroke(polyline_, placed.pen, radius, placed.to_pixels, outline_);
  }
  // A distorted pen space is centered on the view, where floats are at their finest.
  const Transform from_pen = Transform::translation(center(view)) * placed.to_pixels;
  flatten_for_stroke(path, from_pen.inverse() * transform, radius, polyline_);
  return engine::stroke(polyline_, placed.pen, radius, from_pen, outline_);
}

}  // namespace gesso::engine
