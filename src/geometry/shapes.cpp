#include "geometry/shapes.h"

#include <numbers>

#include "geometry/transform.h"

namespace gesso::engine {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// A cubic strays from a quarter circle by 0.00027 radii, and each halving of the angle divides that by 64.
double cubics_per_turn(double radius_pixels) {
  constexpr double kTolerance = 0.05;
  constexpr double kMostCubics = 256;
  double count = 4;
  double error = 0.00027 * radius_pixels;
  while (error > kTolerance && count < kMostCubics) {
    count *= 2;
    error /= 64;
  }
  return count;
}

Point on_unit_circle(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// Adds the image under `ellipse` of an arc of the unit circle. The path is at its start, and ends exactly at `end`.
void sweep_arc(PathBuilder& path, const Transform& ellipse, Point from, double sweep, Point end, double radius_pixels) {
  const int count = std::max(1, ceil_to_int(std::abs(sweep) / kTurn * cubics_per_turn(radius_pixels) * (1 - 1e-9)));
  const bool is_quarter = sweep / count == kTurn / 4;  // Most are, and trigonometry was a sixth of their time.
  const Transform step = is_quarter ? Transform{0, 1, -1, 0} : Transform::rotation(sweep / count);
  const double handle = 4.0 / 3 * (is_quarter ? std::numbers::sqrt2 - 1 : std::tan(sweep / count / 4));
  const auto tangent = [&](Point at) { return ellipse.map_vector({-at.y * handle, at.x * handle}); };
  for (int i = 1; i <= count; ++i) {
    const Point to = step.map_vector(from);
    const Point position = i == count ? end : ellipse.map(to);
    path.cubic_to(path.position() + tangent(from), position - tangent(to), position);
    from = to;
  }
}

Transform upright_ellipse(Point center, Point radii) {
  return {std::abs(radii.x), 0, 0, std::abs(radii.y), center.x, center.y};
}

}  // namespace

void add_rect(PathBuilder& path, Point corner, Point size) {
  path.move_to(corner);
  path.line_to({corner.x + size.x, corner.y});
  path.line_to(corner + size);
  path.line_to({corner.x, corner.y + size.y});
  path.close();
}

void add_round_rect(PathBuilder& path, Point corner, Point size, double radius, double radius_pixels) {
  if (!all_finite(radius)) path.mark_not_finite();
  radius = fitted_radius(box_around(corner, corner + size), radius);
  if (radius == 0) return add_rect(path, corner, size);
  const Point inward{std::copysign(radius, size.x), std::copysign(radius, size.y)};
  const Point near = corner + inward;
  const Point far = corner + size - inward;
  path.move_to({near.x, corner.y});
  Point from{0, -1};
  for (const Point center : {Point{far.x, near.y}, far, Point{near.x, far.y}, near}) {
    const Transform circle{inward.x, 0, 0, inward.y, center.x, center.y};
    const Point to{-from.y, from.x};
    path.line_to(circle.map(from));
    sweep_arc(path, circle, from, kTurn / 4, circle.map(to), radius_pixels);
    from = to;
  }
  path.close();
}

void add_ellipse(PathBuilder& path, Point center, Point radii, double radius_pixels) {
  const Transform ellipse = upright_ellipse(center, radii);
  const Point start = ellipse.map(Point{1, 0});
  path.move_to(start);
  sweep_arc(path, ellipse, {1, 0}, kTurn, start, radius_pixels);
  path.close();
}

void add_arc(PathBuilder& path, Point center, Point radii, double start, double sweep) {
  if (!all_finite(start, sweep)) {
    path.mark_not_finite();
    return;
  }
  sweep = std::clamp(sweep, -kTurn, kTurn);
  const Transform ellipse = upright_ellipse(center, radii);
  const Point from = on_unit_circle(start);
  path.line_to(ellipse.map(from));
  if (sweep != 0) sweep_arc(path, ellipse, from, sweep, ellipse.map(on_unit_circle(start + sweep)), kUsualArcPixels);
}

void add_arc_to(PathBuilder& path, Point radii, double rotation, bool large, bool clockwise, Point to) {
  if (!all_finite(radii.x, radii.y, rotation)) path.mark_not_finite();
  if (path.has_position() && path.position() == to) return;

  // The work is done where the ellipse is the unit circle and the chord's middle is the origin.
  const Point middle = lerp(path.position(), to, 0.5);
  Transform ellipse = Transform::rotation(rotation) * upright_ellipse({}, radii);
  Point half_chord = ellipse.inverse().map_vector(to - middle);
  const double half_length = length(half_chord);
  if (!path.has_position() || !all_finite(half_length) || half_length == 0) {
    path.line_to(to);
    return;
  }
  if (half_length > 1) {  // Radii that cannot span the chord grow until they do.
    ellipse = ellipse * Transform::scaling(half_length, half_length);
    half_chord = half_chord * (1 / half_length);
  }
  const double sine = std::min(half_length, 1.0);
  const double side = large == clockwise ? -1 : 1;
  const Point center = Point{-half_chord.y, half_chord.x} * (side * std::sqrt(1 - sine * sine) / sine);
  const double angle = large ? kTurn - 2 * std::asin(sine) : 2 * std::asin(sine);
  sweep_arc(path, Transform::translation(middle + ellipse.map_vector(center)) * ellipse, Point{} - half_chord - center,
            clockwise ? angle : -angle, to, kUsualArcPixels);
}

}  // namespace gesso::engine
