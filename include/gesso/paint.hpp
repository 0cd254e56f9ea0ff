#pragma once

#include <numbers>
#include <vector>

#include "gesso/texture.hpp"

namespace gesso {

using wire::Matrix;
using wire::Point;

inline constexpr Matrix kIdentity{1, 0, 0, 1, 0, 0};

/// What all gradients have.
struct Ramp {
  std::vector<Color> colors;
  std::vector<double> offsets{};  ///< From 0 to 1, one for each color, or none for even steps.
  Spread spread = Spread::pad;
  bool dither = false;
  Matrix matrix = kIdentity;  ///< Applies before the transform of each shape.

  wire::Ramp encode(Encoder& encoder) const {
    return {encoder.list<Color>(colors), encoder.list<double>(offsets), spread, dither, matrix};
  }
};

struct LinearGradient {
  Point from;
  Point to;
  Ramp ramp;
};

/// From one circle to another.
struct RadialGradient {
  Point from;
  double from_radius;
  Point to;
  double to_radius;
  Ramp ramp;
};

/// Around a point. A negative sweep runs counterclockwise.
struct SweepGradient {
  Point center;
  Ramp ramp;
  double start = 0;
  double sweep = 2 * std::numbers::pi;
};

struct Pattern {
  Texture texture;
  Spread spread_x = Spread::repeat;
  Spread spread_y = Spread::repeat;
  Matrix matrix = kIdentity;
};

struct Shadow {
  Point offset{};
  double sigma = 0;
  Color color = 0;
};

/// How a layer is put back. The effects apply in this order.
struct Layer {
  std::vector<float> color_matrix{};  ///< None, or rows for red, green, blue and alpha of 4 factors and an offset.
  double blur = 0;                    ///< The standard deviation of a Gaussian.
  Shadow shadow{};
  double opacity = 1;
  BlendMode mode = BlendMode::source_over;
};

}  // namespace gesso
