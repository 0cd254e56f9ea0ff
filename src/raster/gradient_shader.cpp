// A gradient's columns: each pixel's place on the ramp, and then its color. A place of NaN is transparent.

#include <bit>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/gradient_shader.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>

#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

// Channels are blended with this many bits after the point, which dithering then turns into a pattern.
constexpr int kFineBits = 7;

/// The largest t for which the circle, growing and moving with t, has a positive radius and passes through `p`.
HWY_INLINE Floats two_circle_place(const Gradient& gradient, Points p) {
  const Points center{MappedColumns::narrowed(gradient.center.x), MappedColumns::narrowed(gradient.center.y)};
  const Floats radius = splat(gradient.radius);
  const Floats growth = splat(gradient.growth);
  const Floats a = hn::NegMulAdd(growth, growth, dot(center, center));
  const Floats b = hn::MulAdd(radius, growth, dot(p, center));
  const Floats c = hn::NegMulAdd(radius, radius, dot(p, p));
  // This form of the roots of a t^2 - 2 b t + c does not cancel, and still gives one when a is 0.
  const Floats q = b + hn::CopySign(hn::Sqrt(hn::NegMulAdd(a, c, b * b)), b);
  const Floats first = q / a;
  const Floats second = c / q;
  const auto is_circle = [&](Floats t)
                             HWY_ATTR { return hn::And(hn::IsFinite(t), hn::MulAdd(t, growth, radius) >= splat(0)); };
  const Mask takes_second = hn::And(is_circle(second), hn::Or(hn::Not(is_circle(first)), second > first));
  return hn::IfThenElse(takes_second, second, hn::IfThenElse(is_circle(first), first, splat(NAN)));
}

HWY_INLINE void find_places(const Gradient& gradient, const MappedColumns& mapped, int count, Columns out) {
  const auto fill = [&](const auto& place) HWY_ATTR {
    Floats index = splat(0);
    HWY_UNROLL(1)
    for (int i = 0; i < count; ++i, index += splat(1)) out.set(i, hn::BitCast(kU32, place(mapped.column(index))));
  };
  const Floats per_growth = splat(1 / gradient.growth);
  switch (gradient.kind) {
    case GradientKind::linear: return fill([](Points p) HWY_ATTR { return p.x; });
    case GradientKind::concentric:
      return fill([&, radius = splat(gradient.radius)](Points p)
                      HWY_ATTR { return (hn::Sqrt(dot(p, p)) - radius) * per_growth; });
    case GradientKind::two_circles:
      return fill([&, copy = gradient](Points p) HWY_ATTR { return two_circle_place(copy, p); });
    case GradientKind::sweep:
      return fill([&](Points p) HWY_ATTR {
        const Floats angle = hn::Atan2(kF32, p.y, p.x);
        return hn::IfThenElse(angle < splat(0), angle + splat(2 * std::numbers::pi_v<float>), angle) * per_growth;
      });
  }
}

HWY_INLINE void apply_spread(Spread spread, int count, Columns places) {
  for (int i = 0; i < count; ++i) {
    Floats t = hn::BitCast(kF32, places.get(i));
    if (spread == Spread::repeat) t -= hn::Floor(t);
    if (spread == Spread::reflect) t = hn::Abs(hn::NegMulAdd(splat(2), hn::Round(t * splat(0.5F)), t));
    if (spread == Spread::none) t = hn::IfThenElse(clamp01(t) == t, t, splat(NAN));
    places.set(i, hn::BitCast(kU32, t));
  }
}

/// The segment of the ramp that each lane is in.
struct Segments {
  Floats start;
  Floats scale;
  Pixels from;
  Pixels to;
};

/// A few segments fit in registers.
HWY_INLINE Segments among_few(const Ramp& ramp, const Segments& all, Floats t) {
  Ints index = hn::Zero(kI32);
  HWY_UNROLL(1)
  for (int i = 1; i < ramp.segments; ++i)
    index = hn::IfThenElse(hn::RebindMask(kI32, t >= splat(ramp.starts[i])), hn::Set(kI32, i), index);
  const auto pick = [&](auto table) HWY_ATTR {
    return hn::TableLookupLanes(table, hn::IndicesFromVec(hn::DFromV<decltype(table)>(), index));
  };
  return {pick(all.start), pick(all.scale), pick(all.from), pick(all.to)};
}

HWY_INLINE Segments among_many(const Ramp& ramp, Floats t) {
  Ints index = hn::Zero(kI32);
  for (auto step = static_cast<int>(std::bit_floor(static_cast<unsigned>(ramp.segments - 1))); step > 0; step /= 2) {
    const Ints next = hn::Min(index + hn::Set(kI32, step), hn::Set(kI32, ramp.segments - 1));
    index = hn::IfThenElse(hn::RebindMask(kI32, t >= hn::GatherIndex(kF32, ramp.starts, next)), next, index);
  }
  return {hn::GatherIndex(kF32, ramp.starts, index), hn::GatherIndex(kF32, ramp.scales, index),
          hn::GatherIndex(kU32, ramp.from_colors, index), hn::GatherIndex(kU32, ramp.to_colors, index)};
}

/// What is added before the fine bits are dropped, in one of the four columns of a Bayer matrix.
HWY_INLINE Shorts dither_at(int x) {
  alignas(16) static constexpr int16_t kThresholds[4][8] = {{4, 4, 100, 100, 28, 28, 124, 124},
                                                            {68, 68, 36, 36, 92, 92, 60, 60},
                                                            {20, 20, 116, 116, 12, 12, 108, 108},
                                                            {84, 84, 52, 52, 76, 76, 44, 44}};
  return hn::LoadDup128(kI16, kThresholds[x % 4]);
}

template <bool kIsOpaque, class Find>
HWY_INLINE void find_colors(Stretch stretch, bool dithers, Columns columns, const Find& find) {
  HWY_UNROLL(1)
  for (int i = 0; i < stretch.count; ++i) {
    const Floats t = hn::BitCast(kF32, columns.get(i));
    const Segments in = find(t);
    const auto fine = [](Pixels pixels) HWY_ATTR {
      return Channels(hn::ShiftLeft<kFineBits>(even_bytes(pixels)), hn::ShiftLeft<kFineBits>(odd_bytes(pixels)));
    };
    Channels color = lerp(fine(in.from), fine(in.to), weight_from_share(clamp01((t - in.start) * in.scale)));
    if (!kIsOpaque) {
      const Shorts alpha = hn::DupOdd(color.odd);
      color = scaled(color, alpha + hn::ShiftRight<8>(alpha));
      color.odd = hn::OddEven(alpha, color.odd);
    }
    const Shorts bias = dithers ? dither_at(stretch.x + i) : hn::Set(kI16, 1 << (kFineBits - 1));
    const Pixels pixels =
        join_bytes(hn::ShiftRight<kFineBits>(color.even + bias), hn::ShiftRight<kFineBits>(color.odd + bias));
    columns.set(i, kIsOpaque ? pixels : hn::IfThenZeroElse(hn::RebindMask(kU32, hn::IsNaN(t)), pixels));
  }
}

template <bool kIsOpaque>
HWY_INLINE void find_colors(const Ramp ramp, Stretch stretch, Columns columns) {
  const auto with = [&](const auto& find) HWY_ATTR { find_colors<kIsOpaque>(stretch, ramp.dithers, columns, find); };
  if (ramp.segments == 1) {
    const Segments only{splat(ramp.starts[0]), splat(ramp.scales[0]), hn::Set(kU32, ramp.from_colors[0]),
                        hn::Set(kU32, ramp.to_colors[0])};
    with([&](Floats /*t*/) HWY_ATTR { return only; });
  } else if (ramp.segments <= kLanes) {
    const Segments all{load(ramp.starts), load(ramp.scales), hn::LoadU(kU32, ramp.from_colors),
                       hn::LoadU(kU32, ramp.to_colors)};
    with([&](Floats t) HWY_ATTR { return among_few(ramp, all, t); });
  } else {
    with([&](Floats t) HWY_ATTR { return among_many(ramp, t); });
  }
}

}  // namespace

void shade_gradient(const Gradient& gradient, const Transform& from_pixels, Stretch stretch, Columns out) {
  Point first = MappedColumns::first_center(from_pixels, stretch);
  const Spread spread = gradient.ramp.spread;
  // Whole periods are taken off while the number is still a double.
  if (gradient.kind == GradientKind::linear && (spread == Spread::repeat || spread == Spread::reflect))
    first.x -= 2 * std::floor(first.x / 2);
  find_places(gradient, MappedColumns(from_pixels, first), stretch.count, out);
  if (spread != Spread::pad) apply_spread(spread, stretch.count, out);
  if (gradient.ramp.is_opaque) {
    find_colors<true>(gradient.ramp, stretch, out);
  } else {
    find_colors<false>(gradient.ramp, stretch, out);
  }
}
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
