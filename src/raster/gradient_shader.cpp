// Blends a gradient over some columns: each pixel's place on the ramp, and then its color. A place of NaN is
// transparent.

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/gradient_shader.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>

#include "raster/ramp-inl.h"
#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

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

HWY_INLINE Floats spread_out(Floats t, Spread spread) {
  if (spread == Spread::repeat) return t - hn::Floor(t);
  if (spread == Spread::reflect) return hn::Abs(hn::NegMulAdd(splat(2), hn::Round(t * splat(0.5F)), t));
  return spread == Spread::none ? hn::IfThenElse(clamp01(t) == t, t, splat(NAN)) : t;
}

struct LinearPlace {
  HWY_INLINE Floats operator()(Points p) const { return p.x; }
};

struct ConcentricPlace {
  HWY_INLINE explicit ConcentricPlace(const Gradient& gradient)
      : per_growth(splat(1 / gradient.growth)), inner(splat(gradient.radius) * per_growth) {}
  HWY_INLINE Floats operator()(Points p) const { return hn::MulSub(hn::Sqrt(dot(p, p)), per_growth, inner); }

  Floats per_growth;
  Floats inner;
};

/// Of any kind and spread.
struct AnyPlace {
  HWY_INLINE Floats operator()(Points p) const { return spread_out(unspread(p), gradient.ramp.spread); }

  HWY_INLINE Floats unspread(Points p) const {
    if (gradient.kind == GradientKind::linear) return p.x;
    if (gradient.kind == GradientKind::concentric) return concentric(p);
    if (gradient.kind == GradientKind::two_circles) return two_circle_place(gradient, p);
    const Floats angle = hn::Atan2(kF32, p.y, p.x);
    return hn::IfThenElse(angle < splat(0), angle + splat(2 * std::numbers::pi_v<float>), angle) *
               concentric.per_growth -
           concentric.inner;
  }

  Gradient gradient;
  ConcentricPlace concentric{gradient};
};

/// What is added before 7 fine bits are dropped, in one of the four columns of a Bayer matrix.
HWY_INLINE Shorts dither_at(int x) {
  alignas(16) static constexpr int16_t kThresholds[4][8] = {{4, 4, 100, 100, 28, 28, 124, 124},
                                                            {68, 68, 36, 36, 92, 92, 60, 60},
                                                            {20, 20, 116, 116, 12, 12, 108, 108},
                                                            {84, 84, 52, 52, 76, 76, 44, 44}};
  return hn::LoadDup128(kI16, kThresholds[x % 4]);
}

/// The blend has 7 bits after the point until `bias` rounds them away.
HWY_INLINE Pixels blend_finely(const Segments& in, Shorts along, Pixels below, Shorts bias) {
  const auto fine = [](const Channels& c)
                        HWY_ATTR { return Channels(hn::ShiftLeft<7>(c.even), hn::ShiftLeft<7>(c.odd)); };
  const Channels from = fine(in.color);
  const Channels step = scaled(fine(in.color_step), along);
  const Channels sum = lerp(fine(Channels(below)), {from.even + step.even, from.odd + step.odd}, in.weight_at(along));
  return join_bytes(hn::ShiftRight<7>(sum.even + bias), hn::ShiftRight<7>(sum.odd + bias));
}

// Most blocks of this many columns lie in one segment, and then no lane needs to look up its own.
constexpr int kBlockColumns = 8;

/// The most that a place in a block can differ from the one at its middle.
float reach_in_block(const Paint& paint) {
  const Gradient& gradient = *paint.gradient;
  const Transform& m = paint.from_pixels;
  if (gradient.kind > GradientKind::concentric) return INFINITY;
  constexpr double kAcross = kBlockColumns / 2.0;
  constexpr double kDown = kLanes / 2.0;
  const Point most{kAcross * std::abs(m.a) + kDown * std::abs(m.c), kAcross * std::abs(m.b) + kDown * std::abs(m.d)};
  return static_cast<float>(gradient.kind == GradientKind::linear ? most.x : length(most));
}

/// `shade(i, t, segments, along)` gives each column its pixels.
template <class Place, class Shade>
HWY_NOINLINE void shade_columns(const Paint& paint, Point first, int count, Columns out, const Place place,
                                const Shade shade) {
  const RampLanes ramp(paint.gradient->ramp, paint.tint);
  const MappedColumns mapped(paint.from_pixels, first);
  // Two short loops keep more columns in flight than one long one does.
  Floats places[kShadeColumns];
  Floats index = splat(0);
  HWY_UNROLL(1)
  for (int i = 0; i < count; ++i, index += splat(1)) places[i] = place(mapped.column(index));
  const auto run = [&](int i, int end, const auto& segments_at) HWY_ATTR {
    HWY_UNROLL(1)
    for (; i < end; ++i) {
      const Floats t = places[i];
      const Segments in = segments_at(t);
      out.set(i, shade(i, t, in, in.along(t)));
    }
  };

  const auto in_each_lane = [&](Floats t) HWY_ATTR { return ramp.at(t); };
  if (count <= kBlockColumns) return run(0, count, in_each_lane);

  HWY_ALIGN float middles[kShadeColumns / kBlockColumns];
  const Transform& m = paint.from_pixels;
  const Point middle = first + m.map_vector({kBlockColumns / 2.0, kLanes / 2.0});
  const Point step = m.map_vector({kBlockColumns, 0});
  const MappedColumns blocks({step.x, step.y, step.x, step.y}, middle);  // Here each lane is a block.
  for (int block = 0; block * kBlockColumns < count; block += kLanes)
    store(place(blocks.column(splat(static_cast<float>(block)))), middles + block);

  const float reach = reach_in_block(paint);
  for (int i = 0, end = 0; i < count; i = end) {
    const RampLanes::Extent segment = ramp.segment_around(middles[i / kBlockColumns]);
    const auto is_inside = [&](float t) { return t - reach > segment.low && t + reach < segment.high; };
    while (end < count && is_inside(middles[end / kBlockColumns])) end = std::min(end + kBlockColumns, count);
    if (end > i) {
      run(i, end, [only = ramp.everywhere(segment.index)](Floats /*t*/) HWY_ATTR { return only; });
    } else {
      end = std::isinf(reach) ? count : std::min(i + kBlockColumns, count);
      run(i, end, in_each_lane);
    }
  }
}

}  // namespace

void blend_gradient(const Paint& paint, Stretch stretch, Columns columns) {
  const Gradient& gradient = *paint.gradient;
  const Spread spread = gradient.ramp.spread;
  const bool dithers = gradient.ramp.dithers;
  Point first = MappedColumns::first_center(paint.from_pixels, stretch);
  // Whole periods are taken off while the number is still a double.
  if (gradient.kind == GradientKind::linear && (spread == Spread::repeat || spread == Spread::reflect))
    first.x -= 2 * std::floor(first.x / 2);

  const auto with = [&](const auto& shade) HWY_ATTR {
    const auto at = [&](const auto& place)
                        HWY_ATTR { shade_columns(paint, first, stretch.count, columns, place, shade); };
    if (spread != Spread::pad || gradient.kind > GradientKind::concentric) return at(AnyPlace{gradient});
    if (gradient.kind == GradientKind::concentric) return at(ConcentricPlace(gradient));
    at(LinearPlace{});
  };
  if (dithers || spread == Spread::none || gradient.kind == GradientKind::two_circles) {
    // What an opaque paint covers may have been left unpainted, and a trace of it would sway the rounding.
    const Words shows_through = hn::Set(kU32, paint.is_opaque ? 0 : ~0U);
    with([=](int i, Floats t, const Segments& in, Shorts along) HWY_ATTR {
      const Pixels blended = blend_finely(in, along, columns.get(i) & shows_through,
                                          dithers ? dither_at(stretch.x + i) : hn::Set(kI16, 64));
      return hn::IfThenElse(hn::RebindMask(kU32, hn::IsNaN(t)), columns.get(i), blended);
    });
  } else if (paint.is_opaque) {
    with([](int /*i*/, Floats /*t*/, const Segments& in, Shorts along)
             HWY_ATTR { return in.color_at(along).joined(); });
  } else {
    with([=](int i, Floats /*t*/, const Segments& in, Shorts along)
             HWY_ATTR { return mix(columns.get(i), in.color_at(along), in.weight_at(along)); });
  }
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
