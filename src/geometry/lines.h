// What geometry hands to coverage: directed lines in floats, in no particular order.
#pragma once

#include <cstddef>

#include "base/error.h"
#include "base/pod_vector.h"

namespace gesso::engine {

/// Each array may be read for kSlackBytes past its end. A line with a NaN in it is no line.
struct Lines {
  const float* x0 = nullptr;
  const float* y0 = nullptr;
  const float* x1 = nullptr;
  const float* y1 = nullptr;
  size_t count = 0;
};

/// Float arrays of one length, which kernels fill a vector at a time.
template <size_t kArrays>
class FloatArrays {
 public:
  float* operator[](size_t array) { return arrays_[array].data(); }
  const float* operator[](size_t array) const { return arrays_[array].data(); }

  /// Makes the arrays at least `count` long and keeps their contents.
  void reserve(size_t count) {
    if (count > capacity_) [[unlikely]] {
      grow(count);
    }
  }

  size_t reserved_bytes() const { return kArrays * capacity_ * sizeof(float); }

 private:
  [[gnu::noinline]] void grow(size_t count) {
    check_limit(count, GESSO_MAX_SHAPE_EDGES, "", "edges in a shape");
    const size_t capacity = std::min<size_t>(std::max(count, 2 * capacity_), GESSO_MAX_SHAPE_EDGES);
    for (PodVector<float>& array : arrays_) array.extend(capacity - std::min(capacity, array.size()));
    capacity_ = capacity;
  }

  PodVector<float> arrays_[kArrays];
  size_t capacity_ = 0;
};

}  // namespace gesso::engine
