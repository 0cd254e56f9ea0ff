#include "codec/png_rows.h"

#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "codec/png_rows.cpp"
#include <hwy/foreach_target.h>

#include "image/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

using Bytes = hn::Vec<hn::ScalableTag<uint8_t>>;

constexpr size_t kStep = kLanes * kPixelBytes;

enum class Filter : uint8_t { none = 0, up = 2, paeth = 4 };

/// Whichever of three neighbors is nearest to left + up - corner.
HWY_INLINE Bytes paeth(Bytes left, Bytes up, Bytes corner) {
  const Bytes to_left = hn::AbsDiff(up, corner);
  const Bytes to_up = hn::AbsDiff(left, corner);
  const Bytes to_corner =
      hn::IfThenElse(hn::Xor(up < corner, left < corner), hn::AbsDiff(to_left, to_up), hn::Set(kU8, 255));
  return hn::IfThenElse(to_left <= hn::Min(to_up, to_corner), left, hn::IfThenElse(to_up <= to_corner, up, corner));
}

/// Rows as the file holds them, each with zeros in front for the first pixel's left neighbor.
class RowPair {
 public:
  RowPair(const Pixmap& pixels, size_t channels)
      : pixels_(pixels), channels_(channels), size_(pixels.width * channels) {
    const size_t room = kStep + round_up(pixels.width * kPixelBytes, kStep);
    memory_.grow_zeroed(3 * room);
    row_ = memory_.data() + kStep;
    above_ = row_ + room;
    rgba_ = above_ + room;
  }

  HWY_INLINE void advance_to(int y) {
    std::swap(row_, above_);
    uint8_t* rgba = channels_ == kPixelBytes ? row_ : rgba_;
    engine::convert_pixels(pixels_.part({0, y, pixels_.width, y + 1}),
                           {rgba, pixels_.width, 1, 0, PixelFormat::rgba_straight});
    if (rgba == row_) return;
    constexpr hn::Full128<uint8_t> kFourPixels;
    const auto without_alpha = hn::Dup128VecFromValues(kFourPixels, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    for (size_t from = 0, to = 0; to < size_; from += 16, to += 12) {
      hn::StoreU(hn::TableLookupBytes(hn::LoadU(kFourPixels, rgba + from), without_alpha), kFourPixels, row_ + to);
    }
  }

  /// Drawings are runs of flat color, which deflate matches best as they are. Photographs and gradients need
  /// prediction.
  HWY_INLINE Filter best_filter() const {
    size_t as_left = 0;
    size_t as_above = 0;
    for (size_t at = 0; at < size_; at += kStep) {
      const Bytes here = hn::LoadU(kU8, row_ + at);
      const auto inside = hn::FirstN(kU8, size_ - at);
      as_left += hn::CountTrue(kU8, hn::And(inside, here == hn::LoadU(kU8, row_ + at - channels_)));
      as_above += hn::CountTrue(kU8, hn::And(inside, here == hn::LoadU(kU8, above_ + at)));
    }
    if (as_above == size_) return Filter::up;
    return 100 * as_left >= (size_t)atoi(getenv("FLAT") ? getenv("FLAT") : "50") * size_ ? Filter::none : Filter::paeth;
  }

  /// Writes whole vectors, and returns the end of the row.
  HWY_INLINE uint8_t* write(Filter filter, uint8_t* out) const {
    *out++ = static_cast<uint8_t>(filter);
    for (size_t at = 0; at < size_; at += kStep) {
      Bytes guess = filter == Filter::none ? hn::Zero(kU8) : hn::LoadU(kU8, above_ + at);
      if (filter == Filter::paeth)
        guess = paeth(hn::LoadU(kU8, row_ + at - channels_), guess, hn::LoadU(kU8, above_ + at - channels_));
      hn::StoreU(hn::LoadU(kU8, row_ + at) - guess, kU8, out + at);
    }
    return out + size_;
  }

 private:
  const Pixmap& pixels_;
  size_t channels_;
  size_t size_;
  PodVector<uint8_t> memory_;
  uint8_t* row_;
  uint8_t* above_;
  uint8_t* rgba_;
};

bool is_opaque(const Pixmap& pixels) {
  if (pixels.alpha() == Alpha::opaque) return true;
  PodVector<uint32_t> row;
  const Pixmap copy{reinterpret_cast<uint8_t*>(row.extend(pixels.width)), pixels.width, 1, 0, pixels.format};
  for (int y = 0; y < pixels.height; ++y) {
    if (!engine::convert_pixels(pixels.part({0, y, pixels.width, y + 1}), copy)) return false;
  }
  return true;
}

PngRows filtered_png_rows(const Pixmap& pixels) {
  PngRows result{{}, !is_opaque(pixels)};
  const size_t channels = result.has_alpha ? 4 : 3;
  uint8_t* out = result.bytes.extend((pixels.width * channels + 1) * pixels.height);
  RowPair rows(pixels, channels);
  for (int y = 0; y < pixels.height; ++y) {
    rows.advance_to(y);
    out = rows.write(rows.best_filter(), out);
  }
  return result;
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

PngRows filtered_png_rows(const Pixmap& pixels) { return GESSO_DISPATCH(filtered_png_rows)(pixels); }

}  // namespace gesso::engine
#endif
