#pragma once

#include "abi/guard.h"
#include "image/pixmap.h"
#include "scene/generated/readers.h"

namespace gesso::engine {

/// Checks the arguments with which a host describes its pixels.
inline Pixmap host_pixels(const void* pixels, size_t size, int32_t width, int32_t height, int32_t stride,
                          gesso_pixel_format format) {
  Message({}).check(static_cast<PixelFormat>(format), "format");
  return checked_pixmap(const_cast<void*>(pixels), host_bytes(pixels, size, "pixels").size(), width, height, stride,
                        static_cast<PixelFormat>(format));
}

}  // namespace gesso::engine
