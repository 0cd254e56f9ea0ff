// Separable filters on premultiplied pixels. Each axis is a pass that sums whole rows and writes them as columns.
#pragma once

#include <vector>

#include "base/pod_vector.h"
#include "image/pixmap.h"

namespace gesso::engine {

/// Weights are fixed-point numbers with this many bits after the point.
inline constexpr int kWeightBits = 14;

/// Whether an image starts again past its edges.
struct Repeats {
  auto operator<=>(const Repeats&) const = default;

  bool across = false;
  bool down = false;
};

struct FilterScratch {
  /// The rows that make one row of the result. `weight` is where their weights start.
  struct Taps {
    int first;
    int count;
    size_t weight;
  };

  bool repeats = false;  // Otherwise taps outside the rows get their reflection.
  PodVector<Taps> taps;
  PodVector<int16_t> weights;
  PodVector<double> curve;
  PodVector<uint32_t> halfway;  // The result of the first pass.
  PodVector<uint32_t> strips;   // A few rows for each thread.

  size_t reserved_bytes() const { return reserved_bytes_of(taps, weights, curve, halfway, strips); }
};

/// Shrinks with a tent filter as wide as two pixels of the result. Reads only inside `from`, and its slack.
void reduce(const Pixmap& from, const Pixmap& to, Repeats repeats, FilterScratch& scratch, int workers);

/// One axis of a blur. A wide blur is smooth, so it is kept only at every `step`th pixel and stretched as it is drawn.
/// That makes the cost the same for any sigma.
struct BlurAxis {
  /// Covers the source's pixels from `from` up to `end`, which may lie outside it.
  BlurAxis(double deviation, int from, int end);

  /// How many pixels away a source pixel still counts.
  static double reach(double deviation) { return std::ceil(3 * deviation); }

  /// Replaces `curve` with the weight of each pixel within reach, in proportion.
  void weigh(PodVector<double>& curve) const;

  double sigma;
  int first;
  int step;
  int count;
};

/// Outside `from` is either nothing or, if `mirrors`, its reflection. `to` has the axes' counts for its size.
void blur(const Pixmap& from, const BlurAxis& x, const BlurAxis& y, bool mirrors, const Pixmap& to,
          FilterScratch& scratch, int workers);

}  // namespace gesso::engine
