#include "image/pixmap.h"

#include "base/error.h"
#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/pixmap.cpp"
#include <hwy/foreach_target.h>

#include "image/transpose-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

/// Returns the AND of all the pixels that it read.
template <class Convert>
HWY_INLINE Pixels convert_rows(const Pixmap& from, const Pixmap& to, const Convert& convert) {
  Pixels all = hn::Set(kU32, ~0U);
  for (int y = 0; y < from.height; ++y) {
    const uint8_t* in = from.at(0, y);
    uint8_t* out = to.at(0, y);
    int rest = from.width;
    for (; rest >= kLanes; rest -= kLanes, in += kLanes * kPixelBytes, out += kLanes * kPixelBytes) {
      const Pixels pixels = load_pixels(in, kLanes);
      all &= pixels;
      store_pixels(convert(pixels), out, kLanes);
    }
    if (rest == 0) continue;
    const Pixels pixels = load_pixels(in, rest);
    all = hn::IfThenElse(hn::FirstN(kU32, rest), all & pixels, all);
    store_pixels(convert(pixels), out, rest);
  }
  return all;
}

bool convert_pixels(const Pixmap& from, const Pixmap& to) {
  const FormatConverter in(from);
  const FormatConverter out(to);
  const Pixels all =
      from.format == to.format && from.alpha() != Alpha::opaque
          ? convert_rows(from, to, [](Pixels pixels) HWY_ATTR { return pixels; })
      : to.alpha() == Alpha::straight
          ? convert_rows(from, to, [&](Pixels pixels) HWY_ATTR { return out.reorder(in.decode_straight(pixels)); })
          : convert_rows(from, to, [&](Pixels pixels) HWY_ATTR { return out.encode(in.decode(pixels)); });
  return from.alpha() == Alpha::opaque || hn::AllTrue(kU32, all == made_opaque(all));
}

void transpose_pixels(const Pixmap& from, const Pixmap& to) {
  for (int top = 0; top < from.height; top += kLanes) transpose_strip(from, top, to);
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

Pixmap checked_part(const Pixmap& whole, int x, int y, const Pixmap& size) {
  const bool fits_across = x >= 0 && x <= whole.width - size.width;
  if (!fits_across || y < 0 || y > whole.height - size.height) {
    refuse(Status::invalid_argument, fits_across ? "y" : "x", "{}x{} pixels at ({}, {}) reach outside {}x{} pixels",
           size.width, size.height, x, y, whole.width, whole.height);
  }
  return size.pixel_count() == 0 ? size : whole.part({x, y, x + size.width, y + size.height});
}

bool convert_pixels(const Pixmap& from, const Pixmap& to) {
  return from.width == 0 || GESSO_DISPATCH(convert_pixels)(from, to);
}
void transpose_pixels(const Pixmap& from, const Pixmap& to) { GESSO_DISPATCH(transpose_pixels)(from, to); }

uint32_t premultiplied(uint32_t color) { return GESSO_DISPATCH(premultiplied)(color); }

}  // namespace gesso::engine
#endif
