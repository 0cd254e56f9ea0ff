#pragma once

#include <algorithm>
#include <cmath>

#include "geometry/point.h"

namespace gesso::engine {

/// An upright rectangle, by its edges.
template <class T>
struct BasicBox {
  T left;
  T top;
  T right;
  T bottom;

  friend bool operator==(const BasicBox&, const BasicBox&) = default;

  T width() const { return right - left; }
  T height() const { return bottom - top; }
  bool is_empty() const { return !(left < right && top < bottom); }
  bool is_finite() const { return all_finite(left, top, right, bottom); }

  bool contains(const BasicBox& other) const {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  BasicBox intersection(const BasicBox& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  BasicBox united(const BasicBox& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  BasicBox grown(T x, T y) const { return {left - x, top - y, right + x, bottom + y}; }
  BasicBox grown(T margin) const { return grown(margin, margin); }

  template <class U>
  BasicBox<U> as() const {
    return {static_cast<U>(left), static_cast<U>(top), static_cast<U>(right), static_cast<U>(bottom)};
  }
};

using Box = BasicBox<double>;
using FloatBox = BasicBox<float>;
using PixelBox = BasicBox<int>;

/// Unites with any box to give that box.
template <class T>
inline constexpr BasicBox<T> kNoBox{INFINITY, INFINITY, -INFINITY, -INFINITY};

inline Box box_around(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

inline Point center(const Box& box) { return {box.left / 2 + box.right / 2, box.top / 2 + box.bottom / 2}; }

/// The ceiling of a value from 0 to INT_MAX, without the call that std::ceil is on the oldest x86-64.
template <class T>
int ceil_to_int(T value) {
  const int whole = static_cast<int>(value);
  return whole + static_cast<int>(static_cast<T>(whole) < value);
}

/// The pixels that a box inside a target touches.
template <class T>
PixelBox touched_pixels(const BasicBox<T>& box) {
  return {static_cast<int>(box.left), static_cast<int>(box.top), ceil_to_int(box.right), ceil_to_int(box.bottom)};
}

/// The nearest edge between pixels. A tie leaves a pixel's center inside the shape to its right or below it.
inline double nearest_pixel_edge(double position) { return std::ceil(position - 0.5); }

/// The pixels whose centers are in `box`.
inline Box snapped(const Box& box) {
  return {nearest_pixel_edge(box.left), nearest_pixel_edge(box.top), nearest_pixel_edge(box.right),
          nearest_pixel_edge(box.bottom)};
}

}  // namespace gesso::engine
