// Turning rows into columns, a square block at a time.
#if defined(GESSO_IMAGE_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_IMAGE_TRANSPOSE_INL_H
#undef GESSO_IMAGE_TRANSPOSE_INL_H
#else
#define GESSO_IMAGE_TRANSPOSE_INL_H
#endif

#include "image/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

using Block = Pixels[kLanes];

/// For vectors of two halves, between which shuffles are slow. This crosses over only once.
HWY_INLINE void transpose_by_halves(Block& block) {
  constexpr int kHalf = kLanes / 2;
  Block next;
  HWY_UNROLL(8)
  for (int i = 0; i < kHalf; ++i) {
    next[i] = hn::ConcatLowerLower(kU32, block[i + kHalf], block[i]);
    next[i + kHalf] = hn::ConcatUpperUpper(kU32, block[i + kHalf], block[i]);
  }
  HWY_UNROLL(4)
  for (int first = 0; first < kLanes; first += 4) {
    const Pixels* in = next + first;
    const Pixels low_even = hn::InterleaveLower(kU32, in[0], in[2]);
    const Pixels low_odd = hn::InterleaveLower(kU32, in[1], in[3]);
    const Pixels high_even = hn::InterleaveUpper(kU32, in[0], in[2]);
    const Pixels high_odd = hn::InterleaveUpper(kU32, in[1], in[3]);
    block[first] = hn::InterleaveLower(kU32, low_even, low_odd);
    block[first + 1] = hn::InterleaveUpper(kU32, low_even, low_odd);
    block[first + 2] = hn::InterleaveLower(kU32, high_even, high_odd);
    block[first + 3] = hn::InterleaveUpper(kU32, high_even, high_odd);
  }
}

/// Each round interleaves the two halves of the block, which rotates the bits of every pixel's index by one.
HWY_INLINE void transpose(Block& block) {
  if constexpr (kLanes == 8) return transpose_by_halves(block);
  HWY_UNROLL(4)
  for (int round = 1; round < kLanes; round *= 2) {
    Block next;
    HWY_UNROLL(8)
    for (size_t i = 0; i < kLanes / 2; ++i) {
      next[2 * i] = hn::InterleaveWholeLower(kU32, block[i], block[i + kLanes / 2]);
      next[2 * i + 1] = hn::InterleaveWholeUpper(kU32, block[i], block[i + kLanes / 2]);
    }
    HWY_UNROLL(16)
    for (int i = 0; i < kLanes; ++i) block[i] = next[i];
  }
}

/// Copies up to kLanes rows of `from`, starting at `top`, to the same columns of `to`.
HWY_INLINE void transpose_strip(const Pixmap& from, int top, const Pixmap& to) {
  const int rows = std::min(from.height - top, kLanes);
  for (int x = 0; x < from.width; x += kLanes) {
    const int columns = std::min(from.width - x, kLanes);
    Block block;
    HWY_UNROLL(16)
    for (int i = 0; i < kLanes; ++i) block[i] = load_pixels(from.at(x, top + std::min(i, rows - 1)), columns);
    transpose(block);
    for (int i = 0; i < columns; ++i) store_pixels(block[i], to.at(top, x + i), rows);
  }
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
