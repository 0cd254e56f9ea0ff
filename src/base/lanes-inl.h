// The vector types of the kernels. Like every -inl.h, this is compiled once for each Highway target.
#if defined(GESSO_BASE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_BASE_LANES_INL_H
#undef GESSO_BASE_LANES_INL_H
#else
#define GESSO_BASE_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> kF32;
inline constexpr hn::ScalableTag<int32_t> kI32;
inline constexpr hn::ScalableTag<uint32_t> kU32;
inline constexpr hn::ScalableTag<int16_t> kI16;
inline constexpr hn::ScalableTag<uint16_t> kU16;
inline constexpr hn::ScalableTag<uint8_t> kU8;

using Floats = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<int32_t>>;
using Words = hn::Vec<hn::ScalableTag<uint32_t>>;
using Shorts = hn::Vec<hn::ScalableTag<int16_t>>;
using Mask = hn::Mask<hn::ScalableTag<float>>;

/// 32-bit lanes in a vector, which is also the number of rows in a band.
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(kF32));

HWY_INLINE Floats splat(float value) { return hn::Set(kF32, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(kF32, from); }
HWY_INLINE void store(Floats values, float* to) { hn::StoreU(values, kF32, to); }
HWY_INLINE Floats lane_indices() { return hn::Iota(kF32, 0); }
HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) { return hn::Min(hn::Max(value, low), high); }
HWY_INLINE Floats clamp01(Floats value) { return clamp(value, splat(0), splat(1)); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(kF32, mask); }

/// All ones in the lanes whose index, counted from `first`, is from 0 up to `count`.
HWY_INLINE Words lanes_in_range(int first, int count) {
  return hn::VecFromMask(kU32, hn::BitCast(kU32, hn::Iota(kI32, first)) < hn::Set(kU32, count));
}

/// Within one part in 2,000, for a positive value.
HWY_INLINE Floats quick_sqrt(Floats value) {
  return HWY_ARCH_X86 ? value * hn::ApproximateReciprocalSqrt(value) : hn::Sqrt(value);
}

/// Rounds values from 0 to 255 into the low byte of each lane. The two bytes above it are zero; the top one is not.
HWY_INLINE Words round_to_low_byte(Floats value) { return hn::BitCast(kU32, value + splat(0x1p23F)); }

HWY_INLINE Words round_to_low_byte(Floats value, Floats factor) {
  return hn::BitCast(kU32, hn::MulAdd(value, factor, splat(0x1p23F)));
}

/// A point or a direction in each lane.
struct Points {
  Floats x;
  Floats y;
};

HWY_INLINE Points plus(Points a, Points b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Points minus(Points a, Points b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Points negated(Points a) { return {hn::Neg(a.x), hn::Neg(a.y)}; }
HWY_INLINE Points scaled(Points a, Floats factor) { return {a.x * factor, a.y * factor}; }
HWY_INLINE Floats dot(Points a, Points b) { return hn::MulAdd(a.x, b.x, a.y * b.y); }
HWY_INLINE Floats cross(Points a, Points b) { return hn::MulSub(a.x, b.y, a.y * b.x); }
HWY_INLINE Points load(const float* x, const float* y) { return {load(x), load(y)}; }

HWY_INLINE void store(Points points, float* x, float* y) {
  store(points.x, x);
  store(points.y, y);
}

HWY_INLINE Points choose(Mask mask, Points yes, Points no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
