// Colors as floats from 0 to 1, for the formulas that 16 bits are too few for.
#if defined(GESSO_RASTER_FLOAT_COLOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_FLOAT_COLOR_INL_H
#undef GESSO_RASTER_FLOAT_COLOR_INL_H
#else
#define GESSO_RASTER_FLOAT_COLOR_INL_H
#endif

#include "image/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

struct Rgb {
  Floats red;
  Floats green;
  Floats blue;

  HWY_INLINE Floats least() const { return hn::Min(hn::Min(red, green), blue); }
  HWY_INLINE Floats most() const { return hn::Max(hn::Max(red, green), blue); }
  HWY_INLINE Floats weighted(float r, float g, float b) const {
    return hn::MulAdd(red, splat(r), hn::MulAdd(green, splat(g), blue * splat(b)));
  }
};

/// Applies `formula` to each channel of some colors.
template <class Formula, class... Colors>
HWY_INLINE Rgb per_channel(const Formula& formula, const Colors&... colors) {
  return {formula(colors.red...), formula(colors.green...), formula(colors.blue...)};
}

struct FloatColor {
  HWY_INLINE explicit FloatColor(Pixels pixels)
      : rgb{channel<16>(pixels), channel<8>(pixels), channel<0>(pixels)}, alpha(channel<24>(pixels)) {}
  HWY_INLINE FloatColor(const Rgb& color, Floats opacity) : rgb(color), alpha(opacity) {}

  /// The color without its alpha. That of a transparent pixel is black.
  HWY_INLINE Rgb straight() const {
    const Floats divisor = hn::Max(alpha, splat(1e-6F));
    const Floats scale = splat(1) / divisor;
    // A full channel must come out as exactly 1, because dodging and burning are discontinuous there.
    return per_channel([&](Floats value) HWY_ATTR { return hn::IfThenElse(value >= divisor, splat(1), value * scale); },
                       rgb);
  }

  HWY_INLINE Pixels pixels() const {
    const auto byte = [](Floats value) HWY_ATTR { return round_to_low_byte(clamp01(value), splat(255)); };
    return hn::Or3(hn::OrAnd(hn::ShiftLeft<8>(byte(rgb.green)), byte(rgb.blue), hn::Set(kU32, 0xFF)),
                   hn::ShiftLeft<16>(byte(rgb.red)), hn::ShiftLeft<24>(byte(alpha)));
  }

  Rgb rgb;
  Floats alpha;

 private:
  template <int kShift>
  static HWY_INLINE Floats channel(Pixels pixels) {
    return hn::ConvertTo(kF32, hn::BitCast(kI32, hn::ShiftRight<kShift>(pixels) & hn::Set(kU32, 0xFF))) *
           splat(1.0F / 255);
  }
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
