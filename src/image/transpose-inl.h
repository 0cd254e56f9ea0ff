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

/// Each round interleaves the two halves of the block, which rotates the bits of every pixel's index by one.
HWY_INLINE void transpose(Block& block) {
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
