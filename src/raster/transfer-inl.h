// Moves square blocks of pixels between a band's columns and the target's rows.
#if defined(GESSO_RASTER_TRANSFER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_TRANSFER_INL_H
#undef GESSO_RASTER_TRANSFER_INL_H
#else
#define GESSO_RASTER_TRANSFER_INL_H
#endif

#include "image/transpose-inl.h"
#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The pixels, and the blocks, across a cache line.
inline constexpr int kLineColumns = 16;
inline constexpr int kLineBlocks = kLineColumns / kLanes;

class BandTransfer {
 public:
  /// `top` is in the target's plane. Each x below is from the left of its pixels.
  BandTransfer(const Target& target, int top, Columns columns)
      : target_(target.pixels),
        format_(target.pixels),
        top_(top - target.top),
        rows_(std::min(target_.height - top_, kLanes)),
        columns_(columns.at(target.left)) {}

  HWY_INLINE void load_block(int x) const {
    const int count = std::min(target_.width - x, kLanes);
    Block block;
    HWY_UNROLL(16)
    for (int row = 0; row < kLanes; ++row) {
      block[row] = row < rows_ ? format_.decode(load_pixels(target_.at(x, top_ + row), count)) : hn::Zero(kU32);
    }
    transpose(block);
    HWY_UNROLL(16)
    for (int i = 0; i < kLanes; ++i) columns_.set(x + i, block[i]);
  }

  /// If the blocks were loaded, pixels that came through unchanged keep their bits, even in a format that loses some.
  HWY_INLINE void store(int x, int end, bool was_loaded) const {
    if (target_.format == PixelFormat::bgra_premultiplied && rows_ == kLanes) {
      x = !is_large_ || was_loaded ? store_plainly<false>(x, end)
          : kLineBlocks == 1       ? store_plainly<true>(x, end)
                                   : stream_by_rows(x, end);
    }
    for (; x < end; x += kLanes) store_block(x, was_loaded);
  }

  HWY_INLINE void fill(int x, int end, uint32_t color) const {
    const Pixels pixels = format_.encode(hn::Set(kU32, color));
    const int blocks = (end - x) / kLanes;
    for (int row = 0; row < rows_; ++row) {
      uint8_t* const at = target_.at(x, top_ + row);
      uint8_t* const rest = is_large_ ? repeat<true>(pixels, at, blocks) : repeat<false>(pixels, at, blocks);
      if ((end - x) % kLanes != 0) store_pixels(pixels, rest, (end - x) % kLanes);
    }
  }

  /// Comes after the last store, for other threads to see them all.
  HWY_INLINE void finish() const {
    if (is_large_) hwy::FlushStream();
  }

 private:
  template <bool kStreams>
  static HWY_INLINE void put(Pixels pixels, uint8_t* at) {
    kStreams ? hn::Stream(pixels, kU32, reinterpret_cast<uint32_t*>(at)) : store_pixels(pixels, at, kLanes);
  }

  template <bool kStreams>
  static HWY_INLINE uint8_t* repeat(Pixels pixels, uint8_t* at, int times) {
    HWY_UNROLL(4)
    for (int i = 0; i < times; ++i, at += kLanes * kPixelBytes) put<kStreams>(pixels, at);
    return at;
  }

  template <bool kStreams>
  static HWY_INLINE void put_rows(const Block& rows, uint8_t* to, size_t stride) {
    HWY_UNROLL(16)
    for (size_t row = 0; row < kLanes; ++row) put<kStreams>(rows[row], to + row * stride);
  }

  /// Streaming part of a line in each of many rows is slower than not streaming.
  bool streams_blocks(bool was_loaded) const { return kLineBlocks == 1 && is_large_ && !was_loaded; }

  HWY_INLINE void rows_at(int x, Block& block) const {
    HWY_UNROLL(16)
    for (int i = 0; i < kLanes; ++i) block[i] = columns_.get(x + i);
    transpose(block);
  }

  /// Returns where it stopped, as it takes only whole blocks.
  template <bool kStreams>
  HWY_INLINE int store_plainly(int x, int end) const {
    const size_t stride = target_.stride;
    for (uint8_t* to = target_.at(x, top_); x + kLanes <= end; x += kLanes, to += sizeof(Pixels)) {
      Block block;
      rows_at(x, block);
      put_rows<kStreams>(block, to, stride);
    }
    return x;
  }

  /// Gathers several lines of each row, to stream them in one go. Returns where it stopped.
  HWY_INLINE int stream_by_rows(int x, int end) const {
    constexpr int kColumns = 128;
    HWY_ALIGN uint8_t rows[kLanes][kColumns * kPixelBytes];
    while (x + kLineColumns <= end) {
      const int count = std::min((end - x) / kLineColumns * kLineColumns, kColumns);
      for (int i = 0; i < count; i += kLanes) {
        Block block;
        rows_at(x + i, block);
        put_rows<false>(block, rows[0] + i * kPixelBytes, sizeof rows[0]);
      }
      for (int row = 0; row < kLanes; ++row) {
        uint8_t* const to = target_.at(x, top_ + row);
        for (size_t at = 0; at < count * kPixelBytes; at += sizeof(Pixels))
          put<true>(load_pixels(rows[row] + at, kLanes), to + at);
      }
      x += count;
    }
    return x;
  }

  HWY_INLINE void store_block(int x, bool was_loaded) const {
    const int count = std::min(target_.width - x, kLanes);
    Block block;
    rows_at(x, block);
    uint8_t* to = target_.at(x, top_);
    if (count == kLanes && rows_ == kLanes && needs_no_converting(block, was_loaded)) {
      streams_blocks(was_loaded) ? put_rows<true>(block, to, target_.stride)
                                 : put_rows<false>(block, to, target_.stride);
    } else {
      HWY_ALIGN uint32_t rows[kLanes * kLanes];
      HWY_UNROLL(16)
      for (int row = 0; row < kLanes; ++row) Columns(rows).set(row, block[row]);
      convert_rows(Columns(rows), to, count, was_loaded && !format_.is_lossless());
    }
  }

  /// Opaque pixels are the same in every kind of alpha, unless there is an ignored byte to keep.
  HWY_INLINE bool needs_no_converting(const Block& block, bool was_loaded) const {
    if (target_.format == PixelFormat::bgra_premultiplied) return true;
    if (target_.is_rgba() || (was_loaded && target_.format == PixelFormat::bgra_opaque)) return false;
    Pixels common = block[0];
    HWY_UNROLL(16)
    for (int row = 1; row < kLanes; ++row) common = common & block[row];
    return hn::AllTrue(kU32, common >= hn::Set(kU32, 0xFF000000));
  }

  HWY_INLINE void convert_rows(Columns rows, uint8_t* to, int count, bool keeps_unchanged) const {
    for (int row = 0; row < rows_; ++row) {
      uint8_t* const at = to + row * target_.stride;
      Pixels stored = format_.encode(rows.get(row));
      if (keeps_unchanged) {
        const Pixels old = load_pixels(at, count);
        stored = hn::IfThenElse(format_.decode(old) == rows.get(row), old, stored);
      }
      store_pixels(stored, at, count);
    }
  }

  Pixmap target_;
  FormatConverter format_;
  int top_;
  int rows_;
  Columns columns_;

  // Repainting a large target would push all else out of the cache, so whole lines of it are written around the cache.
  bool is_large_ = target_.pixel_count() >= (kLanes == 16 ? 1'500'000 : 6'000'000) &&
                   (reinterpret_cast<uintptr_t>(target_.bytes) | target_.stride) % kVectorBytes == 0;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
