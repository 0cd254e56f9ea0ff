// Drawing small frames and looking at their pixels.
#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <functional>
#include <vector>

#include "base/simd.h"
#include "gesso/gesso.hpp"

namespace gesso::test {

using Painter = std::function<void(Canvas&)>;

/// A frame drawn on transparent pixels.
struct Frame {
  Frame(int columns, int rows, const Painter& paint, int threads = 0)
      : width(columns), height(rows), pixels(size_t(columns) * rows) {
    Surface surface({reinterpret_cast<uint8_t*>(pixels.data()), 4 * pixels.size()}, width, height, 4 * width,
                    PixelFormat::bgra_premultiplied);
    surface.set_threads(threads);
    stats = surface.draw(paint);
  }

  /// Premultiplied ARGB.
  uint32_t at(int x, int y) const { return pixels.at(size_t(y) * width + x); }
  int alpha(int x, int y) const { return int(at(x, y) >> 24); }

  /// The area covered, in pixels.
  double ink() const {
    double total = 0;
    for (const uint32_t pixel : pixels) total += pixel >> 24;
    return total / 255;
  }

  int width;
  int height;
  std::vector<uint32_t> pixels;
  FrameStats stats{};
};

/// The greatest difference in any channel.
inline int difference(uint32_t a, uint32_t b) {
  int most = 0;
  for (const int shift : {0, 8, 16, 24}) most = std::max(most, std::abs(int(a >> shift & 255) - int(b >> shift & 255)));
  return most;
}

inline int difference(const Frame& a, const Frame& b) {
  int most = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) most = std::max(most, difference(a.pixels[i], b.pixels.at(i)));
  return most;
}

/// Runs `check` with each instruction set that this CPU has.
inline void on_each_target(const std::function<void()>& check) {
  const int64_t usual = engine::simd_target();
  for (const int64_t target : engine::simd_targets()) {
    if (testing::Test::HasFailure()) break;
    SCOPED_TRACE(engine::simd_name(target));
    engine::use_simd_target(target);
    check();
  }
  engine::use_simd_target(usual);
}

}  // namespace gesso::test

/// A test whose body runs once for each instruction set.
#define TEST_ON_EACH_TARGET(suite, name)                            \
  void suite##name();                                               \
  TEST(suite, name) { ::gesso::test::on_each_target(suite##name); } \
  void suite##name()
