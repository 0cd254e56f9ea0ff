// Gradients and patterns before a transform places them.
#pragma once

#include <span>

#include "base/arena.h"
#include "image/bitmap.h"
#include "scene/paint.h"

namespace gesso::engine {

/// A gradient, or else the part of a bitmap inside `window`.
struct PaintSource {
  Transform to_user;  // From the gradient's own space, or from pixels counted from the window's corner.
  const Gradient* gradient = nullptr;
  const Bitmap* bitmap = nullptr;
  PixelBox window{};
  Spread spread_x = Spread::pad;
  Spread spread_y = Spread::pad;
};

/// The bitmap, or the smaller copy of it, that an image is drawn from under some transform.
struct PlacedImage {
  const Bitmap* bitmap;
  PixelBox window;
  Transform to_pixels;
  bool is_unscaled;  // It is only moved.
  bool is_aligned;   // And by whole pixels.
};

struct ColorStop {
  double offset;
  uint32_t color;
};

/// There is at least one stop. They are sorted here, and those at one offset keep their order.
Ramp make_ramp(std::span<ColorStop> stops, Spread spread, bool dithers, Arena& arena);

// A gradient of no extent has a `to_user` that flattens the plane, so it paints nothing.
PaintSource linear_gradient(Point from, Point to, const Ramp& ramp, Arena& arena);
PaintSource radial_gradient(Point from, double from_radius, Point to, double to_radius, const Ramp& ramp, Arena& arena);
PaintSource sweep_gradient(Point center, double start, double sweep, const Ramp& ramp, Arena& arena);

}  // namespace gesso::engine
