// Layers. A band has a stack of them, each as wide as itself, and uses only the columns within an item's bounds.
#if defined(GESSO_RASTER_LAYER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_LAYER_INL_H
#undef GESSO_RASTER_LAYER_INL_H
#else
#define GESSO_RASTER_LAYER_INL_H
#endif

#include "raster/band_painter.h"
#include "raster/shapes-inl.h"
#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The part of a band that lies within an item's bounds.
class BandPart {
 public:
  HWY_INLINE BandPart(const Item& item, Floats rows, Band& band)
      : box_(band.openings.back().cut(touched_pixels(item.bounds))),
        shown_(overlap(rows, static_cast<float>(box_.top), static_cast<float>(box_.bottom))),
        band_(band) {}

  HWY_INLINE void begin_layer() const {
    ++band_.open_layers;
    const Columns layer = columns();
    for (int i = 0; i < box_.width(); ++i) layer.set(i, hn::Zero(kU32));
  }

  HWY_INLINE void end_layer(LayerBlend blend) const {
    const Columns layer = columns();
    --band_.open_layers;
    if (box_.is_empty()) return;
    if (blend.by_luminance) apply_luminance(layer, box_.width());
    // For these modes a weight says where they apply, so the opacity has to be in the pixels.
    const bool fades_first = mixes_by_coverage(blend.mode);
    if (fades_first && blend.opacity < 255) apply_tint(blend.opacity * 0x01010101U, layer, box_.width());
    const Floats share = shown_ * splat(fades_first ? 1 : static_cast<float>(blend.opacity) / 255);
    HWY_ALIGN uint32_t weights[kLanes];
    hn::Store(hn::BitCast(kU32, weight_from_share(share)), kU32, weights);
    composite(blend.mode, layer, any(share < splat(1)) ? weights : nullptr, columns(), box_.width());
  }

  HWY_INLINE void recolor(const ColorMatrix& matrix) const {
    if (!box_.is_empty()) apply_color_matrix(matrix, shown_ > splat(0), columns(), box_.width());
  }

 private:
  HWY_INLINE Columns columns() const { return Columns(Columns(band_.top_layer()).at(box_.left)); }

  PixelBox box_;
  Floats shown_;
  Band& band_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
