// Seeded values for property tests. They are the same with every standard library.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "gesso/gesso.hpp"

namespace gesso::test {

class Random {
 public:
  explicit Random(int seed) : engine_(seed) {}

  double real(double low, double high) { return low + (high - low) * double(engine_() >> 11) * 0x1p-53; }
  int below(int end) { return int(engine_() % end); }
  bool coin() { return below(2) == 0; }
  Color color() { return Color(engine_()); }
  Point point(double low, double high) { return {real(low, high), real(low, high)}; }

  std::vector<Point> points(int count, double low, double high) {
    std::vector<Point> result(count);
    for (Point& each : result) each = point(low, high);
    return result;
  }

  /// Takes the origin to near (center, center). It shifts, scales, turns or shears, each as often as the others.
  Matrix matrix(double center) {
    const Point to = point(center - 8, center + 8);
    const double scale = real(0.5, 1.5);
    const double angle = real(0, 2 * std::numbers::pi);
    const double cosine = scale * std::cos(angle);
    const double sine = scale * std::sin(angle);
    switch (below(5)) {
      case 0: return {1, 0, 0, 1, to.x, to.y};
      case 1: return {0, scale, -scale, 0, to.x, to.y};
      case 2: return {-scale, 0, 0, real(0.5, 1.5), to.x, to.y};
      case 3: return {cosine, sine, -sine, cosine, to.x, to.y};
      default: return {cosine, sine, 0.5 * cosine - 0.7 * sine, 0.5 * sine + 0.7 * cosine, to.x, to.y};
    }
  }

  Stroke stroke(double widest) {
    return {
        .width = real(0.2, widest), .cap = LineCap(below(3)), .join = LineJoin(below(3)), .miter_limit = real(1, 8)};
  }

 private:
  std::mt19937_64 engine_;
};

/// Runs `check` on `count` seeds, and stops at the first that fails.
template <class Check>
void for_seeds(int count, const Check& check) {
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Random random(seed);
    check(random);
  }
}

}  // namespace gesso::test
