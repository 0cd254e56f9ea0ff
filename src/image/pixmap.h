// Rows of pixels that someone else owns.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gesso/wire.hpp"

namespace gesso::engine {

enum class Alpha : uint8_t { premultiplied, straight, opaque };

inline constexpr size_t kPixelBytes = 4;

struct Pixmap {
  uint8_t* bytes;  // At any address.
  int width;
  int height;
  size_t stride;
  PixelFormat format;

  uint8_t* at(int x, int y) const {
    return bytes + static_cast<size_t>(y) * stride + static_cast<size_t>(x) * kPixelBytes;
  }

  bool is_rgba() const { return format >= PixelFormat::rgba_premultiplied; }

  Alpha alpha() const {
    if (format == PixelFormat::bgra_straight || format == PixelFormat::rgba_straight) return Alpha::straight;
    if (format == PixelFormat::bgra_opaque || format == PixelFormat::rgba_opaque) return Alpha::opaque;
    return Alpha::premultiplied;
  }
};

/// Checks that `size` bytes at `pixels` hold such an image.
Pixmap checked_pixmap(void* pixels, size_t size, int width, int height, int stride, PixelFormat format);

/// Copies `count` pixels of a row as red, green, blue and straight alpha.
void read_straight_rgba(const Pixmap& pixmap, int x, int y, int count, uint8_t* out);

/// One pixel as ARGB with straight alpha.
uint32_t read_color(const Pixmap& pixmap, int x, int y);

/// From ARGB with straight alpha.
uint32_t premultiplied(uint32_t color);

}  // namespace gesso::engine
