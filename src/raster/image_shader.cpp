// An image's columns under any transform. An upright image is read along its own rows, where one load and a shuffle do
// the work of a gather, and each block is then transposed.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/image_shader.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "image/transpose-inl.h"
#include "raster/stages-inl.h"
#include "raster/taps-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

struct Sampler {
  HWY_INLINE Sampler(const ImageSource& image, const Transform& from_pixels, Stretch stretch)
      : pixels(reinterpret_cast<const uint32_t*>(image.pixels.bytes)),
        stride(static_cast<int>(image.pixels.stride / kPixelBytes)),
        x{image.pixels.width, image.spread_x},
        y{image.pixels.height, image.spread_y},
        mapped(from_pixels, near_origin(MappedColumns::first_center(from_pixels, stretch))),
        count(stretch.count) {}

  /// Takes off whole periods while the numbers are still doubles.
  Point near_origin(Point at) const {
    const auto reduced = [](double value, ImageAxis axis) {
      return axis.wraps() ? std::fmod(value, 2.0 * axis.size) : value;
    };
    return {reduced(at.x, x), reduced(at.y, y)};
  }

  const uint32_t* pixels;
  int stride;
  ImageAxis x;
  ImageAxis y;
  MappedColumns mapped;
  int count;
};

/// `pixels_at` gives the pixels at some offsets.
template <int kTaps, class PixelsAt>
HWY_INLINE void sample_columns(const Sampler image, const PixelsAt& pixels_at, Columns out) {
  Floats column = splat(0);
  HWY_UNROLL(1)
  for (int i = 0; i < image.count; ++i, column += splat(1)) {
    const Points at = image.mapped.column(column);
    const Taps<kTaps> across(at.x, image.x);
    const Taps<kTaps> down(at.y, image.y);
    const auto fetch = [&](int row, int tap) HWY_ATTR {
      return pixels_at(hn::MulAdd(down.indices[row], hn::Set(kI32, image.stride), across.indices[tap]));
    };
    if constexpr (kTaps == 1) {
      out.set(i, fetch(0, 0));
    } else {
      out.set(i, down.narrowed(down.combined([&](int row) HWY_ATTR {
        return across.combined([&](int tap) HWY_ATTR { return across.widened(fetch(row, tap)); });
      })));
    }
  }
}

/// The processor cannot foresee a slanting walk through an image. This asks for the band's edges and middle.
HWY_INLINE void prefetch_stretch(const Sampler& image) {
  for (const int row : {0, kLanes / 2, kLanes - 1}) {
    const Points first{splat(hn::ExtractLane(image.mapped.at.x, row)), splat(hn::ExtractLane(image.mapped.at.y, row))};
    for (int column = 0; column < image.count; column += kLanes) {
      const Floats index = lane_indices() + splat(static_cast<float>(column));
      HWY_ALIGN int32_t offsets[kLanes];
      hn::Store(hn::MulAdd(image.y.index(hn::MulAdd(index, image.mapped.step.y, first.y)), hn::Set(kI32, image.stride),
                           image.x.index(hn::MulAdd(index, image.mapped.step.x, first.x))),
                kI32, offsets);
      for (const int32_t offset : offsets) hwy::Prefetch(image.pixels + offset);
    }
  }
}

/// The pixels at some offsets, each beside its right neighbor. Plain loads are quicker than a gather on most
/// processors.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_pairs(Tag tag, const uint32_t* pixels, const int32_t* offsets) {
  const hn::Half<Tag> half;
  if constexpr (hn::MaxLanes(Tag{}) == 2) {
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it does not see a vector being stored.
    return hn::LoadU(tag, pixels + *offsets);
  } else {
    return hn::Combine(tag, load_pairs(half, pixels, offsets + (hn::MaxLanes(half) == 2 ? 1 : hn::MaxLanes(half))),
                       load_pairs(half, pixels, offsets));
  }
}

/// Bilinear, where a pixel's right neighbor is next to it in memory. Loading the two as one halves the loads.
HWY_INLINE void sample_columns_in_pairs(const Sampler image, Columns out) {
  HWY_ALIGN int32_t offsets[kShadeColumns][2][kLanes];
  Shorts weights[kShadeColumns][2];
  const Floats last_center = splat(static_cast<float>(image.x.size) - 0.5F);
  Floats column = splat(0);
  HWY_UNROLL(1)
  for (int i = 0; i < image.count; ++i, column += splat(1)) {
    const Points at = image.mapped.column(column);
    // On the last center the neighbor, which is outside, has no weight.
    const Taps<2> across(clamp(at.x, splat(0.5F), last_center), {image.x.size, Spread::pad});
    const Taps<2> down(at.y, {image.y.size, Spread::pad});
    for (const int row : {0, 1})
      hn::Store(hn::MulAdd(down.indices[row], hn::Set(kI32, image.stride), across.indices[0]), kI32, offsets[i][row]);
    weights[i][0] = across.weights[1];
    weights[i][1] = down.weights[1];
  }
  HWY_UNROLL(1)
  for (int i = 0; i < image.count; ++i) {
    const auto along = [&](const int32_t* row) HWY_ATTR {
      // Every 128 bits of `low` hold the pairs of the first two of those lanes, and of `high`, the other two.
      const Pixels low = load_pairs(kU32, image.pixels, row);
      const Pixels high = load_pairs(kU32, image.pixels, row + 2);
      const Pixels even = hn::InterleaveLower(kU32, low, high);
      const Pixels odd = hn::InterleaveUpper(kU32, low, high);
      return lerp(Channels(hn::InterleaveLower(kU32, even, odd)), Channels(hn::InterleaveUpper(kU32, even, odd)),
                  weights[i][0]);
    };
    out.set(i, lerp(along(offsets[i][0]), along(offsets[i][1]), weights[i][1]).joined());
  }
}

/// The rows of an upright image that a band needs, each listed once, and which of them go into each row of the band.
template <int kTaps>
struct RowPlan {
  HWY_INLINE explicit RowPlan(const Sampler& image) {
    const Taps<kTaps> down(image.mapped.at.y, image.y);
    for (int tap = 0; tap < kTaps; ++tap) {
      hn::Store(down.indices[tap], kI32, slots[tap]);
      if (kTaps == 4 || tap == 1) hn::Store(hn::BitCast(kU32, down.weights[tap]), kU32, weights[tap]);
    }
    for (int lane = 0; lane < kLanes; ++lane) {
      for (int tap = 0; tap < kTaps; ++tap)
        slots[tap][lane] = slot_of(image.pixels + static_cast<ptrdiff_t>(slots[tap][lane]) * image.stride);
    }
  }

  HWY_INLINE int slot_of(const uint32_t* row) {
    for (int slot = count - 1; kTaps > 1 && slot >= std::max(count - kTaps, 0); --slot) {
      if (rows[slot] == row) return slot;
    }
    rows[count] = row;
    return count++;
  }

  HWY_ALIGN int32_t slots[kTaps][kLanes];
  HWY_ALIGN uint32_t weights[kTaps][kLanes];
  const uint32_t* rows[kTaps * kLanes];
  int count = 0;
};

/// `fetch(row, tap)` gives the pixels of a tap along a row.
template <int kTaps, class Fetch>
HWY_INLINE void sample_block(const RowPlan<kTaps>& plan, const Taps<kTaps>& across, const Fetch& fetch, Block& block) {
  if constexpr (kTaps == 1) {
    for (int row = 0; row < kLanes; ++row) block[row] = fetch(plan.rows[row], 0);
  } else {
    Channels filtered[kTaps * kLanes];
    HWY_UNROLL(1)
    for (int slot = 0; slot < plan.count; ++slot) {
      filtered[slot] = across.combined([&](int tap) HWY_ATTR { return across.widened(fetch(plan.rows[slot], tap)); });
    }
    for (int row = 0; row < kLanes; ++row) {
      block[row] = across.narrowed(Taps<kTaps>::combined(
          [&](int tap) HWY_ATTR { return filtered[plan.slots[tap][row]]; },
          [&](int tap) HWY_ATTR { return hn::BitCast(kI16, hn::Set(kU32, plan.weights[tap][row])); }));
    }
  }
}

template <int kTaps>
HWY_INLINE void sample_upright(const Sampler image, Columns out) {
  const RowPlan<kTaps> plan(image);
  for (int first = 0; first < image.count; first += kLanes) {
    const Taps<kTaps> across(image.mapped.column(lane_indices() + splat(static_cast<float>(first))).x, image.x);
    Ints least = across.indices[0];
    Ints most = least;
    for (const Ints& indices : across.indices) {
      least = hn::Min(least, indices);
      most = hn::Max(most, indices);
    }
    const int start = hn::ReduceMin(kI32, least);
    Block block;
    if (hn::AllTrue(kI32, most < hn::Set(kI32, start + 2 * kLanes))) {
      sample_block(
          plan, across,
          [&](const uint32_t* row, int tap) HWY_ATTR {
            const auto lanes = hn::IndicesFromVec(kU32, across.indices[tap] - hn::Set(kI32, start));
            return hn::TwoTablesLookupLanes(kU32, hn::LoadU(kU32, row + start), hn::LoadU(kU32, row + start + kLanes),
                                            lanes);
          },
          block);
    } else {
      sample_block(
          plan, across,
          [&](const uint32_t* row, int tap) HWY_ATTR { return hn::GatherIndex(kU32, row, across.indices[tap]); },
          block);
    }
    transpose(block);
    HWY_UNROLL(16)
    for (int i = 0; i < kLanes; ++i) {
      if (first + i < image.count) out.set(first + i, block[i]);
    }
  }
}

/// Fades out what lies past an edge, over one pixel of the target.
HWY_INLINE void cut_at_edges(const Sampler& image, const Transform& from_pixels, Columns out) {
  const Point footprint = from_pixels.circle_extent();
  const auto inside = [](Floats at, ImageAxis axis, double pixel) HWY_ATTR {
    if (axis.spread != Spread::none) return splat(1);
    const Floats scale = MappedColumns::narrowed(1 / pixel);
    const auto past = [&](Floats distance) HWY_ATTR { return clamp01(hn::MulAdd(distance, scale, splat(0.5F))); };
    return past(at) - past(at - splat(static_cast<float>(axis.size)));
  };
  for (int i = 0; i < image.count; ++i) {
    const Points at = image.mapped.column(splat(static_cast<float>(i)));
    const Floats share = inside(at.x, image.x, footprint.x) * inside(at.y, image.y, footprint.y);
    out.set(i, scaled(Channels(out.get(i)), weight_from_share(share)).joined());
  }
}

template <int kTaps>
HWY_NOINLINE void sample(const Sampler& image, bool is_upright, Columns out) {
  // A few columns are not worth a plan of rows.
  if (is_upright && image.count > kLanes / 2) return sample_upright<kTaps>(image, out);
  if (image.y.size <= kLanes / image.stride) {  // All of it fits in a vector.
    const Pixels all = hn::LoadU(kU32, image.pixels);
    return sample_columns<kTaps>(
        image, [=](Ints at) HWY_ATTR { return hn::TableLookupLanes(all, hn::IndicesFromVec(kU32, at)); }, out);
  }
  constexpr int kCachedPixels = 1 << 15;
  if (!is_upright && image.y.size > kCachedPixels / image.x.size) prefetch_stretch(image);
  if (kTaps == 2 && !image.x.wraps() && !image.y.wraps()) {
    sample_columns_in_pairs(image, out);
  } else {
    sample_columns<kTaps>(image, [&](Ints at) HWY_ATTR { return hn::GatherIndex(kU32, image.pixels, at); }, out);
  }
}

}  // namespace

void shade_image(const ImageSource& image, const Transform& from_pixels, Stretch stretch, Columns out) {
  const Sampler sampler(image, from_pixels, stretch);
  const bool is_upright = from_pixels.b == 0 && from_pixels.c == 0;
  switch (image.sampling) {
    case Sampling::nearest: sample<1>(sampler, is_upright, out); break;
    case Sampling::bilinear: sample<2>(sampler, is_upright, out); break;
    case Sampling::bicubic: sample<4>(sampler, is_upright, out); break;
  }
  if (image.pixels.alpha() == Alpha::straight) {
    for (int i = 0; i < stretch.count; ++i) out.set(i, premultiply(out.get(i)));
  }
  if (image.is_silhouette) {
    for (int i = 0; i < stretch.count; ++i) out.set(i, permute_bytes(out.get(i), 0x03030303));
  }
  if (image.spread_x == Spread::none || image.spread_y == Spread::none) cut_at_edges(sampler, from_pixels, out);
}
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
