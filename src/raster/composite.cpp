// The operators and blend modes of W3C Compositing and Blending. `s` is the source and `d` the destination.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/composite.cpp"
#include <hwy/foreach_target.h>

#include "raster/float_color-inl.h"
#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

using Bytes = Coverage;  // From 0 to 255, with room for a product.

/// Modes that are sums of products of premultiplied bytes. `formula(s, d, sa, da)` gives 255 times the result.
template <class Formula>
HWY_INLINE Pixels by_products(Pixels source, Pixels below, const Formula& formula) {
  const auto bytes = [](Shorts values) HWY_ATTR { return hn::BitCast(kU16, values); };
  const Bytes sa = bytes(odd_bytes(permute_bytes(source, 0x03030303)));
  const Bytes da = bytes(odd_bytes(permute_bytes(below, 0x03030303)));
  const auto half = [&](Shorts s, Shorts d) HWY_ATTR {
    const Bytes product = formula(bytes(s), bytes(d), sa, da);
    return hn::BitCast(kI16, hn::MulHigh(product + hn::Set(kU16, 128), hn::Set(kU16, 257)));
  };
  return join_bytes(half(even_bytes(source), even_bytes(below)), half(odd_bytes(source), odd_bytes(below)));
}

/// The other modes. `formula(s, d)` blends straight colors.
template <class Formula>
HWY_INLINE Pixels by_floats(Pixels source, Pixels below, const Formula& formula) {
  const FloatColor s(source);
  const FloatColor d(below);
  const Floats both = s.alpha * d.alpha;
  const auto combine = [&](Floats mixed, Floats from_source, Floats from_below) HWY_ATTR {
    return hn::MulAdd(mixed, both, hn::MulAdd(from_source, splat(1) - d.alpha, from_below * (splat(1) - s.alpha)));
  };
  return FloatColor(per_channel(combine, formula(s.straight(), d.straight()), s.rgb, d.rgb), s.alpha + d.alpha - both)
      .pixels();
}

HWY_INLINE Floats hard_light(Floats s, Floats d) {
  const Floats twice = s + s;
  return hn::IfThenElse(twice <= splat(1), d * twice, hn::MulAdd(twice - splat(1), splat(1) - d, d));
}

HWY_INLINE Floats soft_light(Floats s, Floats d) {
  const Floats cubic = hn::MulAdd(hn::MulSub(splat(16), d, splat(12)), d, splat(4)) * d;
  const Floats lifted = hn::IfThenElse(d <= splat(0.25F), cubic, hn::Sqrt(d));
  return hn::MulAdd(s + s - splat(1), hn::IfThenElse(s <= splat(0.5F), d * (splat(1) - d), lifted - d), d);
}

HWY_INLINE Floats dodge(Floats s, Floats d) { return hn::Min(d / hn::Max(splat(1) - s, splat(1e-9F)), splat(1)); }
HWY_INLINE Floats burn(Floats s, Floats d) {
  return splat(1) - hn::Min((splat(1) - d) / hn::Max(s, splat(1e-9F)), splat(1));
}

HWY_INLINE Floats luminosity(const Rgb& color) { return color.weighted(0.3F, 0.59F, 0.11F); }

/// `color` with the luminosity of `model`, and then pulled towards that gray until it is in range.
HWY_INLINE Rgb with_luminosity(const Rgb& color, const Rgb& model) {
  const Floats own = luminosity(color);
  const Floats wanted = luminosity(model);
  const Floats room_below = wanted / hn::Max(own - color.least(), splat(1e-6F));
  const Floats room_above = (splat(1) - wanted) / hn::Max(color.most() - own, splat(1e-6F));
  const Floats scale = hn::Min(hn::Min(room_below, room_above), splat(1));
  return per_channel([&](Floats value) HWY_ATTR { return hn::MulAdd(value - own, scale, wanted); }, color);
}

HWY_INLINE Rgb with_saturation(const Rgb& color, const Rgb& model) {
  const Floats least = color.least();
  const Floats scale = (model.most() - model.least()) / hn::Max(color.most() - least, splat(1e-6F));
  return per_channel([&](Floats value) HWY_ATTR { return (value - least) * scale; }, color);
}

struct Compositor {
  Columns source;
  const uint32_t* weights;
  Columns destination;
  int count;
  bool mixes_result;

  template <class Blend>
  HWY_INLINE void run(const Blend& blend) const {
    const Shorts weight = weights == nullptr ? hn::Zero(kI16) : hn::BitCast(kI16, hn::Load(kU32, weights));
    HWY_UNROLL(1)
    for (int i = 0; i < count; ++i) {
      Pixels s = source.get(i);
      const Pixels d = destination.get(i);
      if (weights != nullptr && !mixes_result) s = scaled(Channels(s), weight).joined();
      const Pixels result = blend(s, d);
      destination.set(i, weights != nullptr && mixes_result ? mix(d, Channels(result), weight) : result);
    }
  }

  template <class Formula>
  HWY_INLINE void products(const Formula& formula) const {
    run([&](Pixels s, Pixels d) HWY_ATTR { return by_products(s, d, formula); });
  }

  /// Source and destination are each multiplied by nothing, by the other's alpha, by its complement, or by one.
  HWY_INLINE void porter_duff(std::pair<uint16_t, uint16_t> of_source, std::pair<uint16_t, uint16_t> of_below) const {
    const auto factor = [](Bytes alpha, std::pair<uint16_t, uint16_t> bits)
                            HWY_ATTR { return (alpha & hn::Set(kU16, bits.first)) ^ hn::Set(kU16, bits.second); };
    products([&](Bytes s, Bytes d, Bytes sa, Bytes da)
                 HWY_ATTR { return s * factor(da, of_source) + d * factor(sa, of_below); });
  }

  /// `taken(s, d, sa, da)` is how far the mode falls short of the plain sum, times 255. That holds for alpha too.
  template <class Taken>
  HWY_INLINE void sum_less(const Taken& taken) const {
    products([&](Bytes s, Bytes d, Bytes sa, Bytes da)
                 HWY_ATTR { return (s + d) * hn::Set(kU16, 255) - taken(s, d, sa, da); });
  }

  /// The same for a mode whose colors lose that twice.
  template <class Taken>
  HWY_INLINE void sum_less_twice(const Taken& taken) const {
    run([&](Pixels source_pixels, Pixels below) HWY_ATTR {
      const Pixels colors = by_products(source_pixels, below, [&](Bytes s, Bytes d, Bytes sa, Bytes da) HWY_ATTR {
        return (s + d) * hn::Set(kU16, 255) - hn::ShiftLeft<1>(taken(s, d, sa, da));
      });
      return hn::BitwiseIfThenElse(hn::Set(kU32, 0xFF000000), source_over(source_pixels, below), colors);
    });
  }

  template <class Formula>
  HWY_INLINE void colors(const Formula& formula) const {
    run([&](Pixels s, Pixels d) HWY_ATTR { return by_floats(s, d, formula); });
  }

  template <Floats (*kFormula)(Floats, Floats), bool kSwaps = false>
  HWY_INLINE void separable() const {
    colors([](const Rgb& s, const Rgb& d) HWY_ATTR { return per_channel(kFormula, kSwaps ? d : s, kSwaps ? s : d); });
  }
};

}  // namespace

void composite(BlendMode mode, Columns source, const uint32_t* weights, Columns destination, int count) {
  // The bits of an alpha that are kept, and then those that are flipped.
  constexpr std::pair<uint16_t, uint16_t> kZero{0, 0};
  constexpr std::pair<uint16_t, uint16_t> kOne{0, 255};
  constexpr std::pair<uint16_t, uint16_t> kAlpha{255, 0};
  constexpr std::pair<uint16_t, uint16_t> kRest{255, 255};
  const auto product = [](Bytes s, Bytes d, Bytes, Bytes) HWY_ATTR { return s * d; };
  const auto least = [](Bytes s, Bytes d, Bytes sa, Bytes da) HWY_ATTR { return hn::Min(s * da, d * sa); };
  const Compositor with{source, weights, destination, count, mixes_by_coverage(mode)};
  switch (mode) {
    case BlendMode::source_over: return Compositor{source, weights, destination, count, false}.run(source_over);
    case BlendMode::destination_over: return with.porter_duff(kRest, kOne);
    case BlendMode::clear: return with.porter_duff(kZero, kZero);
    case BlendMode::copy: return with.run([](Pixels s, Pixels) HWY_ATTR { return s; });
    case BlendMode::destination: return;
    case BlendMode::source_in: return with.porter_duff(kAlpha, kZero);
    case BlendMode::destination_in: return with.porter_duff(kZero, kAlpha);
    case BlendMode::source_out: return with.porter_duff(kRest, kZero);
    case BlendMode::destination_out: return with.porter_duff(kZero, kRest);
    case BlendMode::source_atop: return with.porter_duff(kAlpha, kRest);
    case BlendMode::destination_atop: return with.porter_duff(kRest, kAlpha);
    case BlendMode::exclusive_or: return with.porter_duff(kRest, kRest);
    case BlendMode::plus:
      return with.run([](Pixels s, Pixels d) HWY_ATTR {
        return hn::BitCast(kU32, hn::SaturatedAdd(hn::BitCast(kU8, s), hn::BitCast(kU8, d)));
      });
    case BlendMode::multiply:
      return with.sum_less([](Bytes s, Bytes d, Bytes sa, Bytes da) HWY_ATTR { return s * (da - d) + d * sa; });
    case BlendMode::screen: return with.sum_less(product);
    case BlendMode::darken:
      return with.sum_less([](Bytes s, Bytes d, Bytes sa, Bytes da) HWY_ATTR { return hn::Max(s * da, d * sa); });
    case BlendMode::lighten: return with.sum_less(least);
    case BlendMode::difference: return with.sum_less_twice(least);
    case BlendMode::exclusion: return with.sum_less_twice(product);
    case BlendMode::overlay: return with.separable<hard_light, true>();
    case BlendMode::hard_light: return with.separable<hard_light>();
    case BlendMode::soft_light: return with.separable<soft_light>();
    case BlendMode::color_dodge: return with.separable<dodge>();
    case BlendMode::color_burn: return with.separable<burn>();
    case BlendMode::hue:
      return with.colors([](const Rgb& s, const Rgb& d) HWY_ATTR { return with_luminosity(with_saturation(s, d), d); });
    case BlendMode::saturation:
      return with.colors([](const Rgb& s, const Rgb& d) HWY_ATTR { return with_luminosity(with_saturation(d, s), d); });
    case BlendMode::flip_bits:
      return with.run([](Pixels s, Pixels d) HWY_ATTR {
        const Pixels flipped = unpremultiply(d) ^ (unpremultiply(s) & hn::Set(kU32, 0xFFFFFF));
        return hn::IfThenElse(s >= hn::Set(kU32, 0x80000000), premultiply(flipped), d);
      });
    case BlendMode::color: return with.colors(with_luminosity);
    case BlendMode::luminosity:
      return with.colors([](const Rgb& s, const Rgb& d) HWY_ATTR { return with_luminosity(d, s); });
  }
}
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
