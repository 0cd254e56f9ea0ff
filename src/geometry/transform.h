#pragma once

#include <cmath>

#include "geometry/box.h"
#include "geometry/point.h"

namespace gesso::engine {

/// Takes (x, y) to (a x + c y + e, b x + d y + f).
struct Transform {
  double a = 1;
  double b = 0;
  double c = 0;
  double d = 1;
  double e = 0;
  double f = 0;

  static Transform translation(Point by) { return {1, 0, 0, 1, by.x, by.y}; }
  static Transform scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }

  /// Quarter turns are exact, so that rectangles stay upright through them.
  static Transform rotation(double radians) {
    const auto exact = [](double value) { return std::abs(value) < 1e-15 ? 0 : value; };
    const double sine = exact(std::sin(radians));
    const double cosine = exact(std::cos(radians));
    return {cosine, sine, -sine, cosine, 0, 0};
  }

  friend bool operator==(const Transform&, const Transform&) = default;

  /// `inner` first, then `outer`.
  friend Transform operator*(const Transform& outer, const Transform& inner) {
    const Point x = outer.map_vector({inner.a, inner.b});
    const Point y = outer.map_vector({inner.c, inner.d});
    const Point origin = outer.map(Point{inner.e, inner.f});
    return {x.x, x.y, y.x, y.y, origin.x, origin.y};
  }

  Point map_vector(Point v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
  Point map(Point p) const { return map_vector(p) + Point{e, f}; }

  /// The bounds of the image of `box`.
  Box map(const Box& box) const {
    return box_around(map(Point{box.left, box.top}), map(Point{box.right, box.bottom}))
        .united(box_around(map(Point{box.right, box.top}), map(Point{box.left, box.bottom})));
  }

  double determinant() const { return a * d - b * c; }
  bool is_finite() const { return all_finite(a, b, c, d, e, f); }
  Transform linear() const { return {a, b, c, d, 0, 0}; }

  /// Not finite when this transform flattens the plane.
  Transform inverse() const {
    const double scale = 1 / determinant();
    const Transform undo{d * scale, -b * scale, -c * scale, a * scale, 0, 0};
    return undo * translation({-e, -f});
  }

  /// Upright rectangles stay upright.
  bool is_upright() const { return (b == 0 && c == 0) || (a == 0 && d == 0); }

  /// Circles stay circles.
  bool is_similarity() const {
    const double tolerance = 1e-9 * (std::abs(a) + std::abs(b));
    return std::abs(a - d) + std::abs(b + c) <= tolerance || std::abs(a + d) + std::abs(b - c) <= tolerance;
  }

  /// The most that any length grows by.
  double max_scale() const { return (length({a + d, b - c}) + length({a - d, b + c})) / 2; }

  /// Half the width and height of the image of the unit circle.
  Point circle_extent() const { return {length({a, c}), length({b, d})}; }
};

}  // namespace gesso::engine
