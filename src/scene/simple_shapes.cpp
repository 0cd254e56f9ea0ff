// Rectangles, ellipses and lines: snapped if asked, then drawn analytically if they can be, and as paths if not.

#include <numbers>

#include "geometry/shapes.h"
#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

// Floats hold the edges of a RoundBox well inside this.
constexpr Box kAnalyticRange = {-8192, -8192, GESSO_MAX_TARGET_SIDE, GESSO_MAX_TARGET_SIDE};

bool is_analytic_radius(double radius) {
  return radius == 0 || (radius >= kSmallestAnalyticRadius && radius <= kLargestAnalyticRadius);
}

// Up to this radius, four square corners in one pixel are within the bound that the formula has.
constexpr double kLargestSquareCorner = 0.4;

/// A box with square corners and the area of a rounded one.
Box squared(const Box& box, double radius) {
  const double sides = box.width() + box.height();
  const double lost = (4 - std::numbers::pi) * radius * radius;
  return box.grown(-lost / (sides + std::sqrt(sides * sides - 4 * lost)));
}

Box box_of_ellipse(Point center, Point radii) { return box_around(center - radii, center + radii); }

bool is_solid(const PlacedPen& placed) { return placed.pen.dashes.empty() && placed.opacity == 1; }

}  // namespace

Box SceneBuilder::to_pixels_upright(Point corner, Point opposite) const {
  return box_around(state_.transform.map(corner), state_.transform.map(opposite));
}

/// `point` moved so that the edges of a pen that is `pixel_width` across land between pixels.
Point SceneBuilder::snapped_point(Point point, Point pixel_width) const {
  const Point edge = state_.transform.map(point) - pixel_width * 0.5;
  const Point moved = Point{nearest_pixel_edge(edge.x), nearest_pixel_edge(edge.y)} + pixel_width * 0.5;
  return state_.transform.inverse().map(moved);
}

Rect SceneBuilder::snapped_rect(const Rect& rect, Point pixel_width) const {
  const Point corner = snapped_point(rect.corner, pixel_width);
  return {corner, snapped_point(rect.opposite(), pixel_width) - corner};
}

/// The current pen, made a whole number of pixels wide along `across`, a direction in pixels.
const PlacedPen& SceneBuilder::whole_pixel_pen(Point across) {
  const double pixels = 2 * dot(placed_pen().half_width, across);
  const double whole = std::max(std::round(pixels), 1.0);
  if (!(pixels > 0) || pixels == whole) return placed_pen();
  Pen pen = state_.pen;
  pen.width *= whole / pixels;
  return *list_.details.keep(PlacedPen(pen, state_.transform));
}

bool SceneBuilder::add_round_box(const Box& outer, double outer_radius, const Box& hole, double hole_radius) {
  const bool has_hole = !hole.is_empty();
  const auto is_tiny = [&](double radius) { return radius > 0 && radius <= kLargestSquareCorner && state_.antialias; };
  if (is_tiny(outer_radius)) return add_round_box(squared(outer, outer_radius), 0, hole, hole_radius);
  if (has_hole && is_tiny(hole_radius)) return add_round_box(outer, outer_radius, squared(hole, hole_radius), 0);
  if (!has_hole && outer_radius == 0 && outer.is_finite()) {
    add_rect_item(state_.antialias ? outer : snapped(outer));
    return true;
  }
  if (!state_.antialias || !kAnalyticRange.contains(outer) || !is_analytic_radius(outer_radius) ||
      (has_hole && !is_analytic_radius(hole_radius))) {
    return false;
  }
  const Box visible = outer.intersection(state_.clip.bounds);
  if (visible.is_empty()) return true;
  if (Item* item = add_item(ItemKind::round_box, visible)) {
    item->round_box =
        list_.details.make<RoundBox>(outer.as<float>(), has_hole ? hole.as<float>() : FloatBox{},
                                     static_cast<float>(outer_radius), has_hole ? static_cast<float>(hole_radius) : 0);
  }
  return true;
}

bool SceneBuilder::add_dot(Point center, double radius) {
  if (!(radius > 0 && radius <= kLargestDotRadius && all_finite(center.x, center.y))) return false;
  if (radius < kSmallestAnalyticRadius) {
    // A square of the same area covers each pixel as nearly as the formula does for the smallest dot.
    const double half = radius / (2 * std::numbers::inv_sqrtpi);
    add_rect_item(box_of_ellipse(center, {half, half}));
    return true;
  }
  const Box box{center.x - radius, center.y - radius, center.x + radius, center.y + radius};
  if (!state_.clip.bounds.contains(box)) return box.intersection(state_.clip.bounds).is_empty();
  add_item(ItemKind::dot, box);
  return true;
}

/// Where a rounded box lands, if its corners stay circular and, unless it is a circle, its sides upright.
std::optional<Box> SceneBuilder::analytic_box(const Box& box, double radius, bool is_circle) const {
  if (radius > 0 && !state_.is_similarity) return std::nullopt;
  if (state_.is_upright) return to_pixels_upright({box.left, box.top}, {box.right, box.bottom});
  if (!is_circle) return std::nullopt;
  return box_of_ellipse(state_.transform.map(center(box)), Point{radius, radius} * state_.scale);
}

bool SceneBuilder::fill_analytically(const Box& box, double radius, bool is_circle) {
  const std::optional<Box> pixels = analytic_box(box, radius, is_circle);
  return pixels && add_round_box(*pixels, radius * state_.scale, {}, 0);
}

bool SceneBuilder::stroke_analytically(const Box& box, double radius, bool is_circle, const PlacedPen& placed) {
  const std::optional<Box> pixels = analytic_box(box, radius, is_circle);
  if (!pixels || pixels->is_empty() || !is_solid(placed)) return false;
  const Point half = placed.half_width;
  const Pen& pen = placed.pen;
  const bool is_round = radius > 0 || (pen.join == LineJoin::round && half.x == half.y);
  if (!is_round && !(pen.join == LineJoin::miter && pen.miter_limit >= std::numbers::sqrt2)) return false;
  radius *= state_.scale;
  return add_round_box(pixels->grown(half.x, half.y), is_round ? radius + half.x : 0, pixels->grown(-half.x, -half.y),
                       std::max(radius - half.x, 0.0));
}

bool SceneBuilder::stroke_line_analytically(Point from, Point to, const PlacedPen& placed) {
  const Box pixels = to_pixels_upright(from, to);
  if (!state_.is_upright || (pixels.width() == 0) == (pixels.height() == 0) || !is_solid(placed)) return false;
  const Point half = placed.half_width;
  const LineCap cap = placed.pen.cap;
  if (cap == LineCap::round && half.x != half.y) return false;
  const Box ink = cap != LineCap::butt  ? pixels.grown(half.x, half.y)
                  : pixels.width() == 0 ? pixels.grown(half.x, 0)
                                        : pixels.grown(0, half.y);
  return add_round_box(ink, cap == LineCap::round ? half.x : 0, {}, 0);
}

void SceneBuilder::fill_round_rect(const Rect& rect, double radius) {
  if (skip_unless(rect.is_finite() && all_finite(radius) && state_.is_finite)) return;
  const Box box = (snaps() ? snapped_rect(rect, {}) : rect).box();
  radius = fitted_radius(box, radius);
  if (box.is_empty() || fill_analytically(box, radius, false)) return;
  const auto [corner, size] = Rect::of(box);
  add_round_rect(new_path(), corner, size, radius, radius * state_.scale);
  fill_new_path();
}

void SceneBuilder::stroke_round_rect(const Rect& rect, double radius) {
  if (skip_unless(rect.is_finite() && all_finite(radius) && can_stroke())) return;
  const PlacedPen& placed = snaps() ? whole_pixel_pen({0, 1}) : placed_pen();
  const Rect moved = snaps() ? snapped_rect(rect, placed.half_width * 2) : rect;
  const Box box = moved.box();
  radius = fitted_radius(box, radius);
  if (placed.radius == 0 || stroke_analytically(box, radius, false, placed)) return;
  add_round_rect(new_path(), moved.corner, moved.size, radius, radius * state_.scale);
  add_new_path(&placed, FillRule::nonzero);
}

void SceneBuilder::fill_ellipse(Point center, Point radii) {
  const bool may_be_dot = radii.x == radii.y && state_.is_similarity && state_.antialias;
  if (may_be_dot && add_dot(state_.transform.map(center), radii.x * state_.scale)) return;
  if (skip_unless(all_finite(center.x, center.y, radii.x, radii.y) && state_.is_finite)) return;
  const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const bool is_circle = std::abs(radii.x) == std::abs(radii.y);
  if (radius == 0 || (is_circle && fill_analytically(box_of_ellipse(center, radii), radius, true))) return;
  add_ellipse(new_path(), center, radii, radius * state_.scale);
  fill_new_path();
}

void SceneBuilder::stroke_ellipse(Point center, Point radii) {
  if (skip_unless(all_finite(center.x, center.y, radii.x, radii.y) && can_stroke())) return;
  const PlacedPen& placed = placed_pen();
  const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const bool is_circle = std::abs(radii.x) == std::abs(radii.y) && radius > 0;
  if (placed.radius == 0 || (is_circle && stroke_analytically(box_of_ellipse(center, radii), radius, true, placed))) {
    return;
  }
  add_ellipse(new_path(), center, radii, radius * state_.scale);
  stroke_new_path();
}

void SceneBuilder::stroke_line(Point from, Point to) {
  if (skip_unless(all_finite(from.x, from.y, to.x, to.y) && can_stroke())) return;
  const PlacedPen* placed = &placed_pen();
  if (snaps() && (from.x == to.x) != (from.y == to.y)) {
    const bool is_level = state_.transform.map_vector(to - from).y == 0;
    placed = &whole_pixel_pen(is_level ? Point{0, 1} : Point{1, 0});
    Point width = placed->half_width * 2;
    if (placed->pen.cap == LineCap::butt) (is_level ? width.x : width.y) = 0;
    from = snapped_point(from, width);
    to = snapped_point(to, width);
  }
  if (placed->radius == 0 || stroke_line_analytically(from, to, *placed)) return;
  Point* ends = new_path().add_polyline(2);
  ends[0] = from;
  ends[1] = to;
  add_new_path(placed, FillRule::nonzero);
}

}  // namespace gesso::engine
