// How closely the engine must agree with the reference rasterizer. docs/drawing.md gives the reasons for the bounds.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/frame.h"
#include "support/reference.h"

namespace gesso::test {

/// Neither side is a multiple of a vector, and there are several bands on every target.
inline constexpr int kWidth = 75;
inline constexpr int kHeight = 67;
inline constexpr double kCenter = 35;

/// In steps of 1/255.
inline constexpr double kStraightBound = 2;

/// An edge may lie 0.15 pixels from its curve, and runs at most sqrt(2) through one pixel.
inline constexpr double kCurvedBound = kStraightBound + 255 * 0.15 * std::numbers::sqrt2;

/// What a pixel's coverage may be, from 0 to 1.
struct Range {
  double least;
  double most;
};

/// Exact, except where edges cross: there the engine gives the fill rule's value of the mean winding.
inline Range filled(const reference::Sample& sample, FillRule rule) {
  if (!sample.has_crossing()) return {sample.inside, sample.inside};
  const double value =
      std::abs(rule == FillRule::nonzero ? std::clamp(sample.winding, -1.0, 1.0) : std::remainder(sample.winding, 2));
  return {value, value};
}

/// Parts of a stroke that overlap inside a pixel may count twice.
inline Range stroked(const reference::Sample& sample) {
  return {sample.inside, std::min(std::abs(sample.winding), 1.0)};
}
inline Range exact(const reference::Sample& sample) { return {sample.inside, sample.inside}; }

/// Checks every pixel on every instruction set.
template <class Allowed>
void expect_agreement(const Painter& paint, const std::vector<reference::Sample>& samples, const Allowed& allowed,
                      double bound) {
  on_each_target([&] {
    const Frame frame(kWidth, kHeight, paint);
    double worst = 0;
    size_t where = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
      const Range range = allowed(samples[i]);
      const double alpha = frame.pixels[i] >> 24;
      const double error = std::max(255 * range.least - alpha, alpha - 255 * range.most);
      if (error > worst) std::tie(worst, where) = std::pair{error, i};
    }
    EXPECT_LE(worst, bound) << "at " << where % kWidth << ", " << where / kWidth << ": " << (frame.pixels[where] >> 24)
                            << " for " << 255 * samples[where].inside;
  });
}

inline std::vector<reference::Sample> samples_of(const reference::Polygons& polygons, const Matrix& matrix,
                                                 FillRule rule = FillRule::nonzero) {
  return reference::rasterize(reference::mapped(polygons, matrix), rule, kWidth, kHeight);
}

inline double area_of(const std::vector<reference::Sample>& samples) {
  double area = 0;
  for (const reference::Sample& sample : samples) area += sample.inside;
  return area;
}

}  // namespace gesso::test
