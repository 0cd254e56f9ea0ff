#include "image/filter.h"

#include <atomic>
#include <climits>
#include <cmath>
#include <numeric>

#include "base/simd.h"
#include "base/worker_pool.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/filter.cpp"
#include <hwy/foreach_target.h>

#include "image/transpose-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

/// Row `y` of `from`, where the rows outside it are its reflection, or itself again.
HWY_INLINE const uint8_t* row_anywhere(const Pixmap& from, int y, bool repeats) {
  if (repeats) return from.at(0, (y % from.height + from.height) % from.height);
  if (y < 0 || y >= from.height) {
    y = (y < 0 ? -1 - y : y) % (2 * from.height);
    y = std::min(y, 2 * from.height - 1 - y);
  }
  return from.at(0, y);
}

/// The four channels' sums. Each step adds two rows, as one multiplication of pairs.
class Sums {
 public:
  HWY_INLINE Sums() { blue_ = green_ = red_ = alpha_ = hn::Set(kI32, 1 << (kWeightBits - 1)); }

  HWY_INLINE void add(Pixels upper, Pixels lower, Shorts weights) {
    const auto halves = [](Pixels pixels) HWY_ATTR { return hn::BitCast(kU16, pixels); };
    const Pixels low = hn::BitCast(kU32, hn::OddEven(halves(hn::ShiftLeft<16>(lower)), halves(upper)));
    const Pixels high = hn::BitCast(kU32, hn::OddEven(halves(lower), halves(hn::ShiftRight<16>(upper))));
    blue_ += hn::WidenMulPairwiseAdd(kI32, even_bytes(low), weights);
    green_ += hn::WidenMulPairwiseAdd(kI32, odd_bytes(low), weights);
    red_ += hn::WidenMulPairwiseAdd(kI32, even_bytes(high), weights);
    alpha_ += hn::WidenMulPairwiseAdd(kI32, odd_bytes(high), weights);
  }

  HWY_INLINE Pixels pixels() const {
    const auto byte = [](Ints sum) HWY_ATTR { return hn::BitCast(kU32, hn::ShiftRight<kWeightBits>(sum)); };
    return hn::Or3(byte(blue_), hn::ShiftLeft<8>(byte(green_)), hn::ShiftLeft<16>(byte(red_))) |
           hn::ShiftLeft<24>(byte(alpha_));
  }

 private:
  Ints blue_;
  Ints green_;
  Ints red_;
  Ints alpha_;
};

/// Writes whole vectors.
HWY_INLINE void sum_rows(const Pixmap& from, const FilterScratch::Taps& taps, const FilterScratch& scratch,
                         uint8_t* out) {
  const int16_t* weights = scratch.weights.data() + taps.weight;
  constexpr size_t kStep = kLanes * kPixelBytes;
  const bool is_inside = taps.first >= 0 && taps.first + taps.count <= from.height;
  const auto sum_all = [&](const auto& row) HWY_ATTR {
    for (size_t at = 0; at < from.width * kPixelBytes; at += kStep) {
      Sums sums;
      int i = 0;
      HWY_UNROLL(1)
      for (; i + 1 < taps.count; i += 2) {
        uint32_t pair = 0;
        std::memcpy(&pair, weights + i, sizeof pair);
        sums.add(load_pixels(row(i) + at, kLanes), load_pixels(row(i + 1) + at, kLanes),
                 hn::BitCast(kI16, hn::Set(kU32, pair)));
      }
      if (i < taps.count) sums.add(load_pixels(row(i) + at, kLanes), hn::Zero(kU32), hn::Set(kI16, weights[i]));
      store_pixels(sums.pixels(), out + at, kLanes);
    }
  };
  if (is_inside) {
    sum_all([first = from.at(0, taps.first), stride = from.stride](int i) { return first + i * stride; });
  } else {
    sum_all([&](int i) HWY_ATTR { return row_anywhere(from, taps.first + i, scratch.repeats); });
  }
}

/// Column j of `to` becomes the sum of the rows of `from` that `scratch.taps[j]` names.
void filter_rows(const Pixmap& from, const Pixmap& to, FilterScratch& scratch, int workers) {
  // A thread that gets fewer pixels than this costs more to wake than it saves.
  constexpr size_t kLeastSharedPixels = 100'000;
  const size_t pixels = static_cast<size_t>(from.width) * std::max(from.height, to.width);
  workers = static_cast<int>(std::clamp<size_t>(pixels / kLeastSharedPixels, 1, workers));
  const auto strip_width = round_up<size_t>(from.width, kLanes);
  uint32_t* strips = scratch.strips.reset(workers * strip_width * kLanes);
  std::atomic<int> next = 0;
  share_work(workers, [&](int worker) HWY_ATTR {
    Pixmap strip = packed_pixmap(strips + worker * strip_width * kLanes, static_cast<int>(strip_width), kLanes);
    strip.width = from.width;
    for (int first = next.fetch_add(kLanes); first < to.width; first = next.fetch_add(kLanes)) {
      strip.height = std::min(to.width - first, kLanes);
      for (int row = 0; row < strip.height; ++row) sum_rows(from, scratch.taps[first + row], scratch, strip.at(0, row));
      transpose_strip(strip, 0, to.part({first, 0, to.width, to.height}));
    }
  });
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

namespace {

/// Appends the curve as weights whose sum is exactly 1, so that what is flat or opaque stays so.
size_t add_weights(FilterScratch& scratch) {
  const double scale = (1 << kWeightBits) / std::accumulate(scratch.curve.begin(), scratch.curve.end(), 0.0);
  const size_t start = scratch.weights.size();
  double sum = 0;
  int given = 0;
  for (const double value : scratch.curve) {
    sum += value;
    const int due = static_cast<int>(std::lround(sum * scale));
    scratch.weights.push_back(static_cast<int16_t>(due - std::exchange(given, due)));
  }
  return start;
}

void plan_tent(int size, int reduced, bool repeats, FilterScratch& scratch) {
  scratch.repeats = repeats;
  const double ratio = static_cast<double>(size) / reduced;
  for (int i = 0; i < reduced; ++i) {
    const double center = (i + 0.5) * ratio - 0.5;
    const int first = std::max(static_cast<int>(std::floor(center - ratio)) + 1, repeats ? INT_MIN : 0);
    const int end = std::min(ceil_to_int(center + ratio), repeats ? INT_MAX : size);
    scratch.curve.clear();
    for (int at = first; at < end; ++at) scratch.curve.push_back(ratio - std::abs(at - center));
    scratch.taps.push_back({first, end - first, add_weights(scratch)});
  }
}

void plan_gaussian(int size, const BlurAxis& axis, bool mirrors, FilterScratch& scratch) {
  scratch.repeats = false;
  const int reach = static_cast<int>(BlurAxis::reach(axis.sigma));
  axis.weigh(scratch.curve);
  add_weights(scratch);
  for (int i = 0; i < axis.count; ++i) {
    const int start = axis.first + i * axis.step - reach;
    const int end = start + 2 * reach + 1;
    const int first = mirrors ? start : std::clamp(start, 0, size);
    const int count = (mirrors ? end : std::clamp(end, 0, size)) - first;
    scratch.taps.push_back({count > 0 ? first : 0, count, count > 0 ? static_cast<size_t>(first - start) : 0});
  }
}

/// `plan(is_vertical)` fills in the taps of each pass.
template <class Plan>
void filter(const Pixmap& from, const Pixmap& to, FilterScratch& scratch, int workers, const Plan& plan) {
  const Pixmap halfway =
      packed_pixmap(scratch.halfway.reset(static_cast<size_t>(to.height) * from.width), to.height, from.width);
  for (const bool is_vertical : {true, false}) {
    scratch.taps.clear();
    scratch.weights.clear();
    plan(is_vertical);
    GESSO_DISPATCH(filter_rows)(is_vertical ? from : halfway, is_vertical ? halfway : to, scratch, workers);
  }
}

}  // namespace

void reduce(const Pixmap& from, const Pixmap& to, Repeats repeats, FilterScratch& scratch, int workers) {
  filter(from, to, scratch, workers, [&](bool is_vertical) {
    plan_tent(is_vertical ? from.height : from.width, is_vertical ? to.height : to.width,
              is_vertical ? repeats.down : repeats.across, scratch);
  });
}

// At 2.5 samples to a sigma, straight lines between them are within 1.3/255 of a blurred edge.
BlurAxis::BlurAxis(double deviation, int from, int end)
    : sigma(deviation),
      first(from),
      step(std::max(static_cast<int>(deviation / 2.5), 1)),
      count((end - from + step - 2) / step + 1) {}

void BlurAxis::weigh(PodVector<double>& curve) const {
  // Stretching the result linearly blurs it a little more.
  const double variance = std::max(sigma * sigma - (step * step - 1) / 6.0, 1e-9);
  const int last = static_cast<int>(reach(sigma));
  curve.clear();
  for (int at = -last; at <= last; ++at) curve.push_back(std::exp(-0.5 * at * at / variance));
}

void blur(const Pixmap& from, const BlurAxis& x, const BlurAxis& y, bool mirrors, const Pixmap& to,
          FilterScratch& scratch, int workers) {
  filter(from, to, scratch, workers, [&](bool is_vertical) {
    plan_gaussian(is_vertical ? from.height : from.width, is_vertical ? y : x, mirrors, scratch);
  });
}

}  // namespace gesso::engine
#endif
