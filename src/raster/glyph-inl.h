// The coverage of glyph masks in one band. A quad of a mask is one load, whatever row it starts on.
#if defined(GESSO_RASTER_GLYPH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_GLYPH_INL_H
#undef GESSO_RASTER_GLYPH_INL_H
#else
#define GESSO_RASTER_GLYPH_INL_H
#endif

#include "raster/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

template <class Brush>
HWY_INLINE void paint_glyphs(const Item& item, int top, Brush& brush) {
  const PixelBox clip = touched_pixels(item.bounds);
  const Words in_clip = lanes_in_range(top - clip.top, clip.height());
  for (const PlacedMask& mask : *item.masks) {
    const int row = top - mask.top;
    if (row <= -kLanes || row >= mask.height) continue;
    const Words shown = lanes_in_range(row, mask.height) & in_clip;
    const uint32_t* words = mask.words + row;
    const ptrdiff_t stride = mask.height;
    HWY_UNROLL(1)
    for (int x = mask.left, end = x + mask.quads * kQuadColumns; x < end; x += kQuadColumns, words += stride) {
      const Words quad = hn::LoadU(kU32, words) & shown;
      if (x >= clip.left && x + kQuadColumns <= clip.right) [[likely]] {
        paint_quad(x, quad, brush);
        continue;
      }
      for (int i = std::max(clip.left - x, 0); i < std::min(clip.right - x, kQuadColumns); ++i)
        brush.column(x + i, coverage_in_quad(quad, i));
    }
  }
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
