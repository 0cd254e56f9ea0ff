// Which pixels of an image count towards a sample along one axis, and how much.
#if defined(GESSO_RASTER_TAPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_TAPS_INL_H
#undef GESSO_RASTER_TAPS_INL_H
#else
#define GESSO_RASTER_TAPS_INL_H
#endif

#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// One axis of an image.
struct ImageAxis {
  int size;
  Spread spread;

  bool wraps() const { return spread == Spread::repeat || spread == Spread::reflect; }

  /// The index of the pixel that shows at `whole`, a whole number. It is in range whatever that is.
  HWY_INLINE Ints index(Floats whole) const {
    if (wraps()) {
      const auto period = static_cast<float>(spread == Spread::repeat ? size : 2 * size);
      whole = hn::NegMulAdd(hn::Floor((whole + splat(0.5F)) * splat(1 / period)), splat(period), whole);
      if (spread == Spread::reflect) whole = hn::Min(whole, splat(period - 1) - whole);
    }
    return hn::ConvertInRangeTo(kI32, clamp(whole, splat(0), splat(static_cast<float>(size - 1))));
  }
};

/// 1 tap is nearest, 2 are linear and 4 are Catmull-Rom.
template <int kCount>
struct Taps {
  // Four taps overshoot, so their sums are kept with this many bits after the point and a little room above.
  static constexpr int kFineBits = kCount == 4 ? 6 : 0;

  /// `at` is in pixels, whose centers are at the halves. It is finite.
  HWY_INLINE Taps(Floats at, ImageAxis axis) {
    if (kCount > 1) at -= splat(0.5F);
    const Floats whole = hn::Floor(at);
    for (int i = 0; i < kCount; ++i)
      indices[i] = axis.index(whole + splat(static_cast<float>(kCount == 4 ? i - 1 : i)));
    const Floats t = at - whole;
    if constexpr (kCount == 2) weights[1] = weight_from_share(t);
    if constexpr (kCount == 4) {
      const Floats s = splat(1) - t;
      const Floats bulge = splat(0.5F) * s * t;
      const auto outer = [&](Floats share) HWY_ATTR { return hn::Neg(weight_from_share(bulge * share)); };
      const auto inner = [&](Floats near, Floats far)
                             HWY_ATTR { return weight_from_share(hn::MulAdd(bulge, near + near - far, near)); };
      weights[0] = outer(s);
      weights[1] = inner(s, t);
      weights[2] = inner(t, s);
      weights[3] = outer(t);
    }
  }

  static HWY_INLINE Channels widened(Pixels pixels) {
    return {hn::ShiftLeft<kFineBits>(even_bytes(pixels)), hn::ShiftLeft<kFineBits>(odd_bytes(pixels))};
  }

  /// `sample(i)` and `weight(i)` give those of each tap.
  template <class Sample, class Weight>
  static HWY_INLINE Channels combined(const Sample& sample, const Weight& weight) {
    if constexpr (kCount == 2) return lerp(sample(0), sample(1), weight(1));
    Channels sum(hn::Zero(kU32));
    HWY_UNROLL(4)
    for (int i = 0; i < kCount; ++i) {
      const Channels part = scaled(sample(i), weight(i));
      sum = {sum.even + part.even, sum.odd + part.odd};
    }
    return sum;
  }

  template <class Sample>
  HWY_INLINE Channels combined(const Sample& sample) const {
    return combined(sample, [&](int i) HWY_ATTR { return weights[i]; });
  }

  static HWY_INLINE Pixels narrowed(const Channels& sum) {
    if constexpr (kCount == 2) return sum.joined();
    const auto byte = [](Shorts fine, Shorts most) HWY_ATTR {
      return hn::Min(hn::Max(hn::ShiftRight<kFineBits>(fine + hn::Set(kI16, 1 << kFineBits >> 1)), hn::Zero(kI16)),
                     most);
    };
    const Shorts alpha = byte(hn::DupOdd(sum.odd), hn::Set(kI16, 255));
    return join_bytes(byte(sum.even, alpha), byte(sum.odd, alpha));
  }

  Ints indices[kCount];
  Shorts weights[kCount];
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
