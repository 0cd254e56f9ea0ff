#include "codec/png_rows.h"

#include "base/pod_vector.h"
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
  /// prediction. So the changes along the row are weighed against what prediction would miss.
  HWY_INLINE Filter best_filter() const {
    if (std::memcmp(row_, above_, size_) == 0) return Filter::up;
    size_t changes = 0;
    size_t misses = 0;
    for (size_t at = 0; at < size_; at += kStep) {
      const auto count = [&](auto mask)
                             HWY_ATTR { return hn::CountTrue(kU8, hn::And(hn::FirstN(kU8, size_ - at), mask)); };
      const Bytes here = hn::LoadU(kU8, row_ + at);
      const Bytes miss = hn::AbsDiff(here, predicted(at));
      changes += count(here != hn::LoadU(kU8, row_ + at - channels_));
      misses += count(miss != hn::Zero(kU8)) + 4 * count(miss > hn::Set(kU8, 8));
    }
    return misses < 2 * changes || 4 * changes > 3 * size_ ? Filter::paeth : Filter::none;
  }

  /// Writes whole vectors, and returns the end of the row.
  HWY_INLINE uint8_t* write(Filter filter, uint8_t* out) const {
    *out++ = static_cast<uint8_t>(filter);
    for (size_t at = 0; at < size_; at += kStep) {
      const Bytes guess = filter == Filter::none ? hn::Zero(kU8)
                          : filter == Filter::up ? hn::LoadU(kU8, above_ + at)
                                                 : predicted(at);
      hn::StoreU(hn::LoadU(kU8, row_ + at) - guess, kU8, out + at);
    }
    return out + size_;
  }

 private:
  HWY_INLINE Bytes predicted(size_t at) const {
    return paeth(hn::LoadU(kU8, row_ + at - channels_), hn::LoadU(kU8, above_ + at),
                 hn::LoadU(kU8, above_ + at - channels_));
  }

  const Pixmap& pixels_;
  size_t channels_;
  size_t size_;
  PodVector<uint8_t> memory_;
  uint8_t* row_;
  uint8_t* above_;
  uint8_t* rgba_;
};

void filter_png_rows(const Pixmap& pixels, bool has_alpha, const PngRowSink& sink) {
  constexpr size_t kCachedBytes = size_t{256} << 10;
  PodVector<uint8_t> bytes;
  RowPair rows(pixels, has_alpha ? 4 : 3);
  for (int y = 0; y < pixels.height; ++y) {
    rows.advance_to(y);
    bytes.set_end(rows.write(rows.best_filter(), bytes.room_for(pixels.width * kPixelBytes + 1)));
    if (bytes.size() < kCachedBytes && y + 1 < pixels.height) continue;
    sink(bytes, y + 1 == pixels.height);
    bytes.clear();
  }
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

void filter_png_rows(const Pixmap& pixels, bool has_alpha, const PngRowSink& sink) {
  GESSO_DISPATCH(filter_png_rows)(pixels, has_alpha, sink);
}

}  // namespace gesso::engine
#endif
