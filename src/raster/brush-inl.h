// Blending. Shapes work out coverage and hand it to a brush, a column or a span of equal columns at a time.
#if defined(GESSO_RASTER_BRUSH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_BRUSH_INL_H
#undef GESSO_RASTER_BRUSH_INL_H
#else
#define GESSO_RASTER_BRUSH_INL_H
#endif

#include "image/pixels-inl.h"
#include "raster/command.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// A column's coverage from 0 to 65535, in both halves of each lane.
using Coverage = hn::Vec<hn::ScalableTag<uint16_t>>;

template <int kColumn>
HWY_INLINE Coverage coverage_in_quad(Words quad) {
  return hn::BitCast(kU16, permute_bytes(quad, kColumn * 0x01010101U));
}

/// Rounds to 8 bits as paths do, so that a shape gets the same pixels whichever way it is drawn.
HWY_INLINE Coverage coverage_from_share(Floats share, float factor = 1) {
  return coverage_in_quad<0>(round_to_low_byte(share, splat(255 * factor)));
}

HWY_INLINE bool is_full(Coverage coverage) { return hn::AllTrue(kU16, coverage == hn::Set(kU16, 0xFFFF)); }
HWY_INLINE bool is_none(Coverage coverage) { return hn::AllTrue(kU16, coverage == hn::Zero(kU16)); }

HWY_INLINE Shorts weight_of(Coverage coverage, Coverage strength) {
  return hn::BitCast(kI16, hn::MulHigh(coverage, strength));
}

/// Pixels split for 16-bit arithmetic.
struct Channels {
  HWY_INLINE explicit Channels(Pixels pixels) : even(even_bytes(pixels)), odd(odd_bytes(pixels)) {}

  Shorts even;
  Shorts odd;
};

/// Moves `from` towards `to` by a Q15 weight, with one rounding. A channel in which they agree cannot change, so what
/// is opaque stays opaque.
HWY_INLINE Pixels mix(Pixels from, const Channels& to, Shorts weight) {
  const Shorts even_step = hn::MulFixedPoint15(to.even - even_bytes(from), weight);
  const Shorts odd_step = hn::MulFixedPoint15(to.odd - odd_bytes(from), weight);
  return hn::BitCast(kU32, hn::BitCast(kI16, from) + hn::BitCast(kI16, join_bytes(even_step, odd_step)));
}

/// A band's pixels, column by column.
class Columns {
 public:
  explicit Columns(uint32_t* pixels) : pixels_(pixels) {}

  HWY_INLINE Pixels get(int x) const { return hn::Load(kU32, at(x)); }
  HWY_INLINE void set(int x, Pixels column) const { hn::Store(column, kU32, at(x)); }

 private:
  HWY_INLINE uint32_t* at(int x) const { return pixels_ + static_cast<ptrdiff_t>(x) * kLanes; }

  uint32_t* pixels_;
};

class SolidBrush {
 public:
  HWY_INLINE SolidBrush(Columns columns, Action ink)
      : columns_(columns), ink_(ink), goal_(hn::Set(kU32, ink.goal)), strength_(hn::Set(kU16, ink.strength)) {}

  HWY_INLINE void column(int x, Coverage coverage) const { blend(x, weight_of(coverage, strength_)); }

  HWY_INLINE void span(int x, int end, Coverage coverage) const {
    if (ink_.strength == kFullStrength && is_full(coverage)) {
      for (; x < end; ++x) columns_.set(x, hn::Set(kU32, ink_.goal));
    } else {
      const Shorts weight = weight_of(coverage, strength_);
      HWY_UNROLL(1)
      for (; x < end; ++x) blend(x, weight);
    }
  }

 private:
  HWY_INLINE void blend(int x, Shorts weight) const { columns_.set(x, mix(columns_.get(x), goal_, weight)); }

  Columns columns_;
  Action ink_;
  Channels goal_;
  Coverage strength_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
