#include "image/pixmap.h"

#include <array>

#include "base/error.h"
#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/pixmap.cpp"
#include <hwy/foreach_target.h>

#include "image/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

void read_straight_rgba(const Pixmap& pixmap, int x, int y, int count, uint8_t* out) {
  const FormatConverter format(pixmap);
  for (int i = 0; i < count; i += kLanes) {
    const int lanes = std::min(count - i, kLanes);
    const Pixels argb = format.decode_straight(load_pixels(pixmap.at(x + i, y), lanes));
    store_pixels(swap_red_and_blue(argb), out + i * kPixelBytes, lanes);
  }
}

uint32_t premultiplied(uint32_t color) { return hn::GetLane(premultiply(hn::Set(kU32, color))); }

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

Pixmap checked_pixmap(void* pixels, size_t size, int width, int height, int stride, PixelFormat format) {
  for (const auto& [side, field] : {std::pair{width, "width"}, std::pair{height, "height"}}) {
    if (side < 0) refuse(Status::invalid_argument, field, "{} is negative", side);
    check_limit(static_cast<uint64_t>(side), GESSO_MAX_TARGET_SIDE, field, "pixels on a side");
  }
  const int row_bytes = width * static_cast<int>(kPixelBytes);
  if (stride < row_bytes) {
    refuse(Status::invalid_argument, "stride", "{} bytes are too few for a row of {} pixels", stride, width);
  }
  const uint64_t needed = width == 0 || height == 0 ? 0 : static_cast<uint64_t>(height - 1) * stride + row_bytes;
  if (size < needed) {
    refuse(Status::invalid_argument, "pixels", "{} bytes are too few: {}x{} pixels with a stride of {} need {}", size,
           width, height, stride, needed);
  }
  return {static_cast<uint8_t*>(pixels), width, height, static_cast<size_t>(stride), format};
}

void read_straight_rgba(const Pixmap& pixmap, int x, int y, int count, uint8_t* out) {
  GESSO_DISPATCH(read_straight_rgba)(pixmap, x, y, count, out);
}

uint32_t read_color(const Pixmap& pixmap, int x, int y) {
  if (x < 0 || x >= pixmap.width || y < 0 || y >= pixmap.height) {
    refuse(Status::invalid_argument, x < 0 || x >= pixmap.width ? "x" : "y", "({}, {}) is outside {}x{} pixels", x, y,
           pixmap.width, pixmap.height);
  }
  std::array<uint8_t, kPixelBytes> rgba{};
  read_straight_rgba(pixmap, x, y, 1, rgba.data());
  return uint32_t{rgba[3]} << 24 | uint32_t{rgba[0]} << 16 | uint32_t{rgba[1]} << 8 | rgba[2];
}

uint32_t premultiplied(uint32_t color) { return GESSO_DISPATCH(premultiplied)(color); }

}  // namespace gesso::engine
#endif
