// Rows of pixels that someone else owns.
#pragma once

#include <cstddef>
#include <cstdint>

#include "geometry/box.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

enum class Alpha : uint8_t { premultiplied, straight, opaque };

inline constexpr size_t kPixelBytes = 4;

struct Pixmap {
  bool operator==(const Pixmap&) const = default;

  uint8_t* bytes;  // At any address.
  int width;
  int height;
  size_t stride;
  PixelFormat format;

  uint8_t* at(int x, int y) const {
    return bytes + static_cast<size_t>(y) * stride + static_cast<size_t>(x) * kPixelBytes;
  }

  /// The pixels inside `box`.
  Pixmap part(const PixelBox& box) const { return {at(box.left, box.top), box.width(), box.height(), stride, format}; }

  PixelBox bounds() const { return {0, 0, width, height}; }
  size_t pixel_count() const { return static_cast<size_t>(width) * height; }
  bool is_rgba() const { return format >= PixelFormat::rgba_premultiplied; }

  Alpha alpha() const {
    if (format == PixelFormat::bgra_straight || format == PixelFormat::rgba_straight) return Alpha::straight;
    if (format == PixelFormat::bgra_opaque || format == PixelFormat::rgba_opaque) return Alpha::opaque;
    return Alpha::premultiplied;
  }
};

/// Checks that `size` bytes at `pixels` hold such an image.
Pixmap checked_pixmap(void* pixels, size_t size, int width, int height, int stride, PixelFormat format);

/// Checks that `size` lies inside `whole` when its corner is at (x, y), and returns that part.
Pixmap checked_part(const Pixmap& whole, int x, int y, const Pixmap& size);

/// Tightly packed rows in the engine's own format.
inline Pixmap packed_pixmap(void* pixels, int width, int height) {
  return {static_cast<uint8_t*>(pixels), width, height, width * kPixelBytes, PixelFormat::bgra_premultiplied};
}

/// Copies between pixmaps of one size, which may be the same pixels. Straight alpha is kept exactly unless `to` is
/// premultiplied or opaque. Returns whether every pixel was opaque.
bool convert_pixels(const Pixmap& from, const Pixmap& to);

/// `to` has the width and height of `from` exchanged.
void transpose_pixels(const Pixmap& from, const Pixmap& to);

/// From ARGB with straight alpha.
uint32_t premultiplied(uint32_t color);

}  // namespace gesso::engine
