#pragma once

#include <cmath>

namespace gesso::engine {

/// A position or a direction.
struct Point {
  double x;
  double y;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point lerp(Point a, Point b, double t) { return a * (1 - t) + b * t; }

/// Zero times a number is zero unless the number is NaN or infinite, so many are tested with one comparison.
template <class... Numbers>
bool all_finite(Numbers... numbers) {
  return ((numbers * 0.0) + ...) == 0;
}

}  // namespace gesso::engine
