// Colors in exact arithmetic, and comparing a frame with a formula.
#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "support/frame.h"

namespace gesso::test {

/// Blue, green, red and alpha, from 0 to 1.
struct Shade : std::array<double, 4> {
  static Shade of(uint32_t argb) {
    return {{(argb & 255) / 255.0, (argb >> 8 & 255) / 255.0, (argb >> 16 & 255) / 255.0, (argb >> 24) / 255.0}};
  }

  double alpha() const { return back(); }
  Shade premultiplied() const { return with_alpha(*this * alpha(), alpha()); }
  Shade straight() const { return alpha() == 0 ? Shade{} : with_alpha(*this * (1 / alpha()), alpha()); }
  Shade over(const Shade& below) const { return *this + below * (1 - alpha()); }

  /// In steps of 1/255.
  double distance(uint32_t argb) const {
    double most = 0;
    for (int i = 0; i < 4; ++i) most = std::max(most, 255 * std::abs(at(i) - of(argb)[i]));
    return std::isnan(at(0) + at(1) + at(2) + at(3)) ? INFINITY : most;
  }

  static Shade with_alpha(Shade color, double alpha) { return {{color[0], color[1], color[2], alpha}}; }
  friend Shade operator*(Shade a, double k) { return {{a[0] * k, a[1] * k, a[2] * k, a[3] * k}}; }
  friend Shade operator+(Shade a, Shade b) { return {{a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}}; }
};

inline Shade lerp(const Shade& from, const Shade& to, double t) { return from * (1 - t) + to * t; }

/// `expected(x, y)` gives each premultiplied pixel, or nothing where any will do. The bound is in steps of 1/255.
inline void expect_pixels(const Frame& frame, const std::function<std::optional<Shade>(int, int)>& expected,
                          double bound) {
  double worst = -1;
  std::array<int, 2> at{};
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const std::optional<Shade> shade = expected(x, y);
      if (shade && shade->distance(frame.at(x, y)) > worst)
        std::tie(worst, at) = std::pair{shade->distance(frame.at(x, y)), std::array{x, y}};
    }
  }
  ASSERT_GE(worst, 0) << "no pixel was compared";
  EXPECT_LE(worst, bound) << "at " << at[0] << ", " << at[1] << ": " << std::hex << frame.at(at[0], at[1])
                          << " for BGRA " << testing::PrintToString(expected(at[0], at[1]).value_or(Shade{}) * 255);
}

/// Where the center of a pixel is before `matrix`.
inline Point unmapped(const Matrix& matrix, int x, int y) {
  const double dx = x + 0.5 - matrix.e;
  const double dy = y + 0.5 - matrix.f;
  const double determinant = matrix.a * matrix.d - matrix.b * matrix.c;
  return {(matrix.d * dx - matrix.c * dy) / determinant, (matrix.a * dy - matrix.b * dx) / determinant};
}

}  // namespace gesso::test
