// What colors a shape when that is not just a color blended over, as the display list holds it.
#pragma once

#include "geometry/transform.h"
#include "image/bitmap.h"

namespace gesso::engine {

/// A gradient's colors, as segments in each of which they blend between two. Each array is followed by kSlackBytes.
struct Ramp {
  int segments;
  const float* starts;          // Ascending. The first segment also takes all before it.
  const float* scales;          // One over each length.
  const uint32_t* from_colors;  // ARGB with straight alpha.
  const uint32_t* to_colors;
  Spread spread;
  bool dithers;
  bool is_opaque;
};

/// How a point of the gradient's own space gives a place on the ramp.
enum class GradientKind : uint8_t {
  linear,       // x.
  concentric,   // Its distance from the origin, from `radius` to `radius + growth`.
  two_circles,  // The same, with the second circle around `center`.
  sweep,        // Its angle, from `radius` to `radius + growth`.
};

struct Gradient {
  GradientKind kind;
  Ramp ramp;
  float radius = 0;
  float growth = 1;
  Point center{};
};

/// Pixels to sample. They are premultiplied unless the sampling is nearest.
struct ImageSource {
  bool operator==(const ImageSource&) const = default;

  Pixmap pixels;
  Sampling sampling = Sampling::bilinear;
  Spread spread_x = Spread::pad;
  Spread spread_y = Spread::pad;
  bool is_silhouette = false;      // Only its alpha counts, as that of white.
  const Bitmap* bitmap = nullptr;  // What the pixels are part of, or null if a pass makes them.
};

inline constexpr uint32_t kWhite = 0xFFFFFFFF;

/// A gradient or an image, or with neither, white. Whichever it is, it is then multiplied by `tint`.
struct Paint {
  const Gradient* gradient = nullptr;
  const ImageSource* image = nullptr;
  Transform from_pixels;   // To the space of the gradient or image.
  uint32_t tint = kWhite;  // Premultiplied.
  BlendMode mode = BlendMode::source_over;
  bool is_opaque = false;
};

/// Whether a mode changes the destination where the source is transparent.
inline bool is_unbounded(BlendMode mode) {
  return mode == BlendMode::copy || mode == BlendMode::source_in || mode == BlendMode::source_out ||
         mode == BlendMode::destination_in || mode == BlendMode::destination_atop;
}

/// Whether coverage mixes a mode's result with the destination. Otherwise it scales the source, as in the
/// specification.
inline bool mixes_by_coverage(BlendMode mode) { return mode == BlendMode::clear || is_unbounded(mode); }

}  // namespace gesso::engine
