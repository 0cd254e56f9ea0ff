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

HWY_INLINE Coverage coverage_in_quad(Words quad, uint32_t column) {
  return hn::BitCast(kU16, permute_bytes(quad, column * 0x01010101U));
}

/// Rounds to 8 bits as paths do, so that a shape gets the same pixels whichever way it is drawn.
HWY_INLINE Coverage coverage_from_share(Floats share, float factor = 1) {
  return coverage_in_quad(round_to_low_byte(share, splat(255 * factor)), 0);
}

HWY_INLINE bool is_full(Coverage coverage) { return hn::AllTrue(kU16, coverage == hn::Set(kU16, 0xFFFF)); }
HWY_INLINE bool is_none(Coverage coverage) { return hn::AllTrue(kU16, coverage == hn::Zero(kU16)); }

HWY_INLINE Shorts weight_of(Coverage coverage, Coverage strength) {
  return hn::BitCast(kI16, hn::MulHigh(coverage, strength));
}

/// Pixels split for 16-bit arithmetic.
struct Channels {
  HWY_INLINE explicit Channels(Pixels pixels) : even(even_bytes(pixels)), odd(odd_bytes(pixels)) {}

  HWY_INLINE Channels(Shorts blue_red, Shorts green_alpha) : even(blue_red), odd(green_alpha) {}
  Channels() = default;

  HWY_INLINE Pixels joined() const { return join_bytes(even, odd); }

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

/// Q15 weights from shares of 0 to 1, in both halves of each lane.
HWY_INLINE Shorts weight_from_share(Floats share) {
  return hn::BitCast(kI16, permute_bytes(round_to_low_byte(share, splat(32767)), 0x01000100));
}

HWY_INLINE Channels lerp(const Channels& from, const Channels& to, Shorts weight) {
  return {from.even + hn::MulFixedPoint15(to.even - from.even, weight),
          from.odd + hn::MulFixedPoint15(to.odd - from.odd, weight)};
}

HWY_INLINE Channels scaled(const Channels& channels, Shorts weight) {
  return {hn::MulFixedPoint15(channels.even, weight), hn::MulFixedPoint15(channels.odd, weight)};
}

/// Each channel times the same channel of a color, whose bytes `tint` holds in Q15.
HWY_INLINE Channels tinted(const Channels& channels, const Channels& tint) {
  return {hn::MulFixedPoint15(channels.even, tint.even), hn::MulFixedPoint15(channels.odd, tint.odd)};
}

/// The bytes that `order` picks, which come in equal pairs, as shares in Q15.
HWY_INLINE Shorts byte_weights(Pixels pixels, uint32_t order) {
  return hn::BitCast(kI16, hn::ShiftRight<1>(hn::BitCast(kU16, permute_bytes(pixels, order))));
}

HWY_INLINE Channels tint_weights(uint32_t color) {
  return {byte_weights(hn::Set(kU32, color), 0x02020000), byte_weights(hn::Set(kU32, color), 0x03030101)};
}

HWY_INLINE Pixels source_over(Pixels source, Pixels below) {
  const Pixels kept = scaled(Channels(below), byte_weights(hn::Not(source), 0x03030303)).joined();
  return hn::BitCast(kU32, hn::SaturatedAdd(hn::BitCast(kU8, source), hn::BitCast(kU8, kept)));
}

/// A band's pixels, column by column.
class Columns {
 public:
  explicit Columns(uint32_t* pixels) : pixels_(pixels) {}

  HWY_INLINE Pixels get(int x) const { return hn::Load(kU32, at(x)); }
  HWY_INLINE void set(int x, Pixels column) const { hn::Store(column, kU32, at(x)); }
  HWY_INLINE uint32_t* at(int x) const { return pixels_ + static_cast<ptrdiff_t>(x) * kLanes; }

 private:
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
