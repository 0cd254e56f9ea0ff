// The stages that change each pixel of some columns on its own.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/recolor.cpp"
#include <hwy/foreach_target.h>

#include "raster/float_color-inl.h"
#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
void apply_tint(uint32_t tint, Columns columns, int count) {
  const Channels weights = tint_weights(tint);
  for (int i = 0; i < count; ++i) columns.set(i, tinted(Channels(columns.get(i)), weights).joined());
}

void apply_color_matrix(const ColorMatrix& matrix, Mask rows, Columns columns, int count) {
  for (int i = 0; i < count; ++i) {
    const FloatColor before(columns.get(i));
    const Rgb straight = before.straight();
    const auto row = [&](size_t index) HWY_ATTR {
      const float* m = &matrix[5 * index];
      return clamp01(straight.weighted(m[0], m[1], m[2]) + hn::MulAdd(before.alpha, splat(m[3]), splat(m[4])));
    };
    const Floats alpha = row(3);
    const FloatColor after({row(0) * alpha, row(1) * alpha, row(2) * alpha}, alpha);
    columns.set(i, hn::IfThenElse(hn::RebindMask(kU32, rows), after.pixels(), columns.get(i)));
  }
}

void apply_luminance(Columns columns, int count) {
  for (int i = 0; i < count; ++i) {
    const Floats luminance =
        FloatColor(columns.get(i)).rgb.weighted(0.2125F, 0.7154F, 0.0721F);  // As SVG's masks have.
    columns.set(i, hn::ShiftLeft<24>(round_to_low_byte(luminance, splat(255))));
  }
}
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
