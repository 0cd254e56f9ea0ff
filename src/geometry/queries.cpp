#include "geometry/queries.h"

namespace gesso::engine {
namespace {

constexpr double kLengthSlack = 1e-4;

// Halving a parameter this often leaves nothing that a double can tell apart.
constexpr int kMostHalvings = 48;

/// Calls `visit` with each Line and Cubic. Open contours are closed if `closes_all`.
template <class Visit>
void each_segment(const PathView& path, bool closes_all, const Visit& visit) {
  struct Walker {
    const Visit& visit;

    void begin(Point /*start*/, bool /*closed*/) const {}
    void segment(const Line& line) const { visit(line); }
    void segment(const Cubic& curve) const { visit(curve); }
    void end(bool /*closed*/) const {}
  } walker{visit};
  visit_contours(path, {}, walker, closes_all);
}

Box exact_bounds(const Line& line) { return line.bounds(); }

Box exact_bounds(const Cubic& curve) {
  Box bounds = box_around(curve.start, curve.end);
  for (const auto axis : {&Point::x, &Point::y}) {
    // The derivative is a multiple of a t^2 + 2 b t + c.
    const double c = curve.first_control.*axis - curve.start.*axis;
    const double b = curve.second_control.*axis - curve.first_control.*axis - c;
    const double a = curve.end.*axis - curve.second_control.*axis - c - 2 * b;
    const double q = -(b + std::copysign(std::sqrt(b * b - a * c), b));
    for (const double t : {q / a, c / q}) {
      if (t > 0 && t < 1) bounds = bounds.united(box_around(curve.at(t), curve.at(t)));
    }
  }
  return bounds;
}

/// Counts the crossings of the ray that runs right from a point.
struct Winding {
  Point point;
  int turns = 0;
  bool is_on_edge = false;

  bool is_near(const Box& bounds) const { return bounds.contains(box_around(point, point)); }

  void add(const Line& line, int /*halvings*/ = 0) {
    const double side = cross(line.end - line.start, point - line.start);
    is_on_edge |= side == 0 && is_near(line.bounds());
    if (line.start.y <= point.y && line.end.y > point.y && side > 0) ++turns;
    if (line.start.y > point.y && line.end.y <= point.y && side < 0) --turns;
  }

  /// A curve winds as its chord does around any point outside its bounds.
  void add(const Cubic& curve, int halvings = 0) {
    if (is_on_edge || !is_near(curve.bounds())) return add(Line{curve.start, curve.end});
    is_on_edge = halvings == kMostHalvings;
    add(curve.part(0, 0.5), halvings + 1);
    add(curve.part(0.5, 1), halvings + 1);
  }
};

double parameter_at(const Line& /*line*/, double share) { return share; }

double parameter_at(const Cubic& curve, double share) {
  double rest = share * curve.arc_length(kLengthSlack);
  double t = 0;
  for (int halvings = 1; halvings <= 32; ++halvings) {
    const double step = std::ldexp(1, -halvings);
    if (const double size = curve.part(t, t + step).arc_length(kLengthSlack); size < rest) {
      rest -= size;
      t += step;
    }
  }
  return share == 1 ? 1 : t;
}

}  // namespace

Box tight_bounds(const PathView& path) {
  Box bounds = kNoBox<double>;
  each_segment(path, false, [&](const auto& segment) { bounds = bounds.united(exact_bounds(segment)); });
  return path.points.empty() ? Box{} : bounds;
}

bool contains(const PathView& path, Point point, FillRule rule) {
  Winding winding{point};
  if (!winding.is_near(path.bounds)) return false;
  each_segment(path, true, [&](const auto& segment) { winding.add(segment); });
  return winding.is_on_edge || (rule == FillRule::nonzero ? winding.turns != 0 : winding.turns % 2 != 0);
}

PathRuler::PathRuler(const PathView& path) {
  each_segment(path, false, [&](const auto& segment) {
    // A segment of no length has no direction, and is wanted only if the path has no other.
    if (length() == 0) {
      segments_.clear();
      ends_.clear();
    }
    const double end = length() + segment.arc_length(kLengthSlack);
    if (end == length() && end > 0) return;
    segments_.emplace_back(segment);
    ends_.push_back(end);
  });
}

PathRuler::Place PathRuler::at(double distance) const {
  distance = std::clamp(distance, 0.0, length());
  const size_t index = std::ranges::lower_bound(ends_, distance) - ends_.begin();
  const double start = index == 0 ? 0 : ends_[index - 1];
  const auto place_on = [&](const auto& segment) {
    const double t = distance > start ? parameter_at(segment, (distance - start) / (ends_[index] - start)) : 0;
    return Place{segment.at(t), segment.direction(t)};
  };
  return std::visit(place_on, segments_[index]);
}

}  // namespace gesso::engine
