// The segments of a gradient's ramp, as vectors.
#if defined(GESSO_RASTER_RAMP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_RAMP_INL_H
#undef GESSO_RASTER_RAMP_INL_H
#else
#define GESSO_RASTER_RAMP_INL_H
#endif

#include <bit>

#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// A segment in each lane. Its color is opaque, and its alpha is apart, as a weight.
struct Segments {
  // A float from here up has its whole part in its low bits.
  static constexpr float kWhole = 0x1p23F;

  static HWY_INLINE Segments of(Floats start, Floats scale, Pixels from, Pixels to, Shorts strength) {
    const auto alpha = [&](Pixels color)
                           HWY_ATTR { return hn::MulFixedPoint15(byte_weights(color, 0x03030303), strength); };
    const Channels first(made_opaque(from));
    const Channels last(made_opaque(to));
    scale *= splat(32767);
    return {scale,       hn::NegMulAdd(start, scale, splat(kWhole)),
            first,       {last.even - first.even, last.odd - first.odd},
            alpha(from), alpha(to) - alpha(from)};
  }

  /// How far `t` is through the segment, in Q15.
  HWY_INLINE Shorts along(Floats t) const {
    return hn::DupEven(hn::BitCast(kI16, clamp(hn::MulAdd(t, scale, offset), splat(kWhole), splat(kWhole + 32767))));
  }

  HWY_INLINE Channels color_at(Shorts along) const {
    const Channels step = scaled(color_step, along);
    return {color.even + step.even, color.odd + step.odd};
  }

  HWY_INLINE Shorts weight_at(Shorts along) const { return weight + hn::MulFixedPoint15(weight_step, along); }

  Floats scale;
  Floats offset;
  Channels color;
  Channels color_step;
  Shorts weight;
  Shorts weight_step;
};

class RampLanes {
 public:
  /// The places that a segment has to itself, however the ramp is spread.
  struct Extent {
    int index;
    float low;
    float high;
  };

  /// The alpha of `tint` scales the ramp's.
  HWY_INLINE RampLanes(const Ramp& ramp, uint32_t tint)
      : ramp_(ramp),
        strength_(byte_weights(hn::Set(kU32, tint), 0x03030303)),
        first_(Segments::of(load(ramp.starts), load(ramp.scales), hn::LoadU(kU32, ramp.from_colors),
                            hn::LoadU(kU32, ramp.to_colors), strength_)) {}

  HWY_INLINE Extent segment_around(float t) const {
    const float* starts = ramp_.starts;
    const auto index = static_cast<int>(std::upper_bound(starts + 1, starts + ramp_.segments, t) - starts) - 1;
    const bool pads = ramp_.spread == Spread::pad;
    return {index,
            index > 0 ? starts[index]
            : pads    ? -INFINITY
                      : 0,
            index + 1 < ramp_.segments ? starts[index + 1]
            : pads                     ? INFINITY
                                       : 1};
  }

  HWY_INLINE Segments everywhere(int index) const {
    return Segments::of(splat(ramp_.starts[index]), splat(ramp_.scales[index]), hn::Set(kU32, ramp_.from_colors[index]),
                        hn::Set(kU32, ramp_.to_colors[index]), strength_);
  }

  HWY_INLINE Segments at(Floats t) const { return ramp_.segments <= kLanes ? among_first(t) : among_all(t); }

 private:
  static HWY_INLINE Ints choose_index(Mask mask, Ints yes, Ints no) {
    return hn::IfThenElse(hn::RebindMask(kI32, mask), yes, no);
  }

  HWY_INLINE Segments among_first(Floats t) const {
    Ints index = hn::Zero(kI32);
    HWY_UNROLL(1)
    for (int i = 1; i < ramp_.segments; ++i) index = choose_index(t >= splat(ramp_.starts[i]), hn::Set(kI32, i), index);
    const auto pick = [&](auto table) HWY_ATTR {
      return hn::BitCast(hn::DFromV<decltype(table)>(),
                         hn::TableLookupLanes(hn::BitCast(kI32, table), hn::IndicesFromVec(kI32, index)));
    };
    const auto pick_both = [&](const Channels& table) HWY_ATTR { return Channels(pick(table.even), pick(table.odd)); };
    return {pick(first_.scale),           pick(first_.offset), pick_both(first_.color),
            pick_both(first_.color_step), pick(first_.weight), pick(first_.weight_step)};
  }

  HWY_INLINE Segments among_all(Floats t) const {
    Ints index = hn::Zero(kI32);
    for (auto step = static_cast<int>(std::bit_floor(static_cast<unsigned>(ramp_.segments - 1))); step > 0; step /= 2) {
      const Ints next = hn::Min(index + hn::Set(kI32, step), hn::Set(kI32, ramp_.segments - 1));
      index = choose_index(t >= hn::GatherIndex(kF32, ramp_.starts, next), next, index);
    }
    return Segments::of(hn::GatherIndex(kF32, ramp_.starts, index), hn::GatherIndex(kF32, ramp_.scales, index),
                        hn::GatherIndex(kU32, ramp_.from_colors, index), hn::GatherIndex(kU32, ramp_.to_colors, index),
                        strength_);
  }

  Ramp ramp_;
  Shorts strength_;
  Segments first_;  // As many as there are lanes.
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
