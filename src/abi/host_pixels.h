#pragma once

#include "abi/guard.h"
#include "capture/capture_file.h"
#include "image/pixmap.h"
#include "scene/generated/readers.h"

namespace gesso::engine {

/// Checks the arguments with which a host describes its pixels.
inline Pixmap host_pixels(const void* pixels, size_t size, int32_t width, int32_t height, int32_t stride,
                          gesso_pixel_format format) {
  return checked_pixmap(const_cast<void*>(pixels), host_bytes(pixels, size, "pixels").size(), width, height, stride,
                        checked_enum<PixelFormat>(format, "format"));
}

/// The same, for a capture, which reads them only if the call succeeds.
inline Argument captured_pixels(const void* pixels, int32_t width, int32_t height, int32_t stride,
                                gesso_pixel_format format) {
  return Argument(Pixmap{static_cast<uint8_t*>(const_cast<void*>(pixels)), width, height, static_cast<size_t>(stride),
                         static_cast<PixelFormat>(format)});
}

}  // namespace gesso::engine
