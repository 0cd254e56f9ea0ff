// One segment of a path on its own, for the steps that cut paths up in double precision.
#pragma once

#include <array>
#include <utility>

#include "geometry/box.h"
#include "geometry/path.h"
#include "geometry/transform.h"

namespace gesso::engine {

struct Line {
  Point start;
  Point end;

  Box bounds() const { return box_around(start, end); }
  Point at(double t) const { return lerp(start, end, t); }
  Point direction(double /*t*/) const { return end - start; }
  Line part(double from, double to) const { return {at(from), at(to)}; }
  Line mapped(const Transform& transform) const { return {transform.map(start), transform.map(end)}; }
  double arc_length(double /*slack*/) const { return length(end - start); }
  void add_to(PathBuilder& path) const { path.line_to(end); }
};

struct Cubic {
  Point start;
  Point first_control;
  Point second_control;
  Point end;

  Box bounds() const { return box_around(start, end).united(box_around(first_control, second_control)); }

  /// De Casteljau's steps with a parameter of their own each, from which points, tangents and parts all follow.
  Point blossom(double u, double v, double w) const {
    const Point a = lerp(start, first_control, u);
    const Point b = lerp(first_control, second_control, u);
    const Point c = lerp(second_control, end, u);
    return lerp(lerp(a, b, v), lerp(b, c, v), w);
  }

  Point at(double t) const { return blossom(t, t, t); }

  /// Where the curve stands still, as it does on a doubled control point, this is the way that it goes next to `t`.
  Point direction(double t) const {
    for (const Point candidate : {blossom(t, t, 1) - blossom(t, t, 0), blossom(t, 1, 1) - blossom(t, 0, 0)}) {
      if (candidate != Point{}) return candidate;
    }
    return end - start;
  }

  Cubic part(double from, double to) const {
    return {at(from), blossom(from, from, to), blossom(from, to, to), at(to)};
  }

  Cubic mapped(const Transform& transform) const {
    return {transform.map(start), transform.map(first_control), transform.map(second_control), transform.map(end)};
  }

  /// The mean of the chord and the control polygon, on pieces for which the two agree within the share `slack`. The
  /// error is about the square of that.
  double arc_length(double slack, int halvings_left = 12) const {
    const double chord = length(end - start);
    const double polygon =
        length(first_control - start) + length(second_control - first_control) + length(end - second_control);
    if (!(polygon - chord > slack * polygon) || halvings_left == 0) return (polygon + chord) / 2;
    return part(0, 0.5).arc_length(slack, halvings_left - 1) + part(0.5, 1).arc_length(slack, halvings_left - 1);
  }

  void add_to(PathBuilder& path) const { path.cubic_to(first_control, second_control, end); }
};

/// Calls the visitor's `begin(start, closed)`, `segment(Line or Cubic)` and `end(closed)` for each contour of the
/// transformed path. A closed contour's segments include the line back to its start, as all do if it `closes_all`.
template <class Visitor>
void visit_contours(const PathView& path, const Transform& transform, Visitor& visitor, bool closes_all = false) {
  size_t point = 0;
  size_t segment = 0;
  const auto next_point = [&] { return transform.map(path.points[point++]); };
  for (const Contour& contour : path.contours) {
    const Point first = next_point();
    Point position = first;
    visitor.begin(first, contour.closed);
    for (; segment < contour.segment_end; ++segment) {
      if (path.segments[segment] == Segment::line) {
        const Line line{position, next_point()};
        position = line.end;
        visitor.segment(line);
      } else {
        const Cubic cubic{position, next_point(), next_point(), next_point()};
        position = cubic.end;
        visitor.segment(cubic);
      }
    }
    if ((contour.closed || closes_all) && position != first) visitor.segment(Line{position, first});
    visitor.end(contour.closed);
  }
}

/// A bit for each side of `view` that `box` lies wholly beyond.
inline unsigned sides_beyond(const Box& box, const Box& view) {
  return (box.right < view.left ? 1U : 0U) | (box.left > view.right ? 2U : 0U) | (box.bottom < view.top ? 4U : 0U) |
         (box.top > view.bottom ? 8U : 0U);
}

/// Halves `curve` until each piece is either near, inside `guard`, or hidden, beyond some sides of `view`. Halving
/// stays exact where solving for the crossing would cancel, and a curve 2^n times the view takes about 2n pieces.
template <class Curve, class Near, class Hidden>
void split_at_view(const Curve& curve, const Box& view, const Box& guard, const Near& near, const Hidden& hidden) {
  const Box bounds = curve.bounds();
  if (const unsigned sides = sides_beyond(bounds, view); sides != 0) {
    hidden(curve, sides);
  } else if (guard.contains(bounds)) {
    near(curve);
  } else {
    spend_work(30);
    split_at_view(curve.part(0, 0.5), view, guard, near, hidden);
    split_at_view(curve.part(0.5, 1), view, guard, near, hidden);
  }
}

}  // namespace gesso::engine
