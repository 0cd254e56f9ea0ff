#include "geometry/flatten.h"

#include <cmath>

#include "base/simd.h"
#include "geometry/curves.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/flatten.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.h"
#include "geometry/cubic_basis-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

// Vertices closer than this are one vertex to the stroker, as floats give no direction between them.
constexpr float kShortestSegment = 1.0F / 512;

// A pen of a larger radius shows it when a curve's first or last line does not follow its tangent.
constexpr float kThinPenRadius = 0.75F;
constexpr int kMostEndVertices = 10;

// Room that any one step may use without asking.
constexpr size_t kSpareVertices = kLanes + 2 * kMostEndVertices + 4;

/// Transforms in double precision, then narrows. Writes whole vectors.
HWY_INLINE void map_points(const Point* points, size_t count, const Transform& m, float* x, float* y) {
  constexpr hn::ScalableTag<double> kF64;
  constexpr hn::Rebind<float, decltype(kF64)> kNarrow;
  for (size_t i = 0; i < count; i += hn::Lanes(kF64)) {
    hn::Vec<decltype(kF64)> px;
    hn::Vec<decltype(kF64)> py;
    hn::LoadInterleaved2(kF64, &points[i].x, px, py);
    const auto mapped_x = hn::MulAdd(px, hn::Set(kF64, m.a), hn::MulAdd(py, hn::Set(kF64, m.c), hn::Set(kF64, m.e)));
    const auto mapped_y = hn::MulAdd(px, hn::Set(kF64, m.b), hn::MulAdd(py, hn::Set(kF64, m.d), hn::Set(kF64, m.f)));
    hn::StoreU(hn::DemoteTo(kNarrow, mapped_x), kNarrow, x + i);
    hn::StoreU(hn::DemoteTo(kNarrow, mapped_y), kNarrow, y + i);
  }
}

template <bool kForStroke>
class Flattener {
 public:
  Flattener(const PathView& path, const Transform& transform, float pen_radius, Polyline& out)
      : path_(path), transform_(transform), pen_radius_(pen_radius), out_(out) {}

  HWY_INLINE void run() {
    const bool has_curves = path_.has_curves();
    if (has_curves) prepare_controls();
    Contour previous{};
    for (const Contour& contour : path_.contours) {
      if (kForStroke) ++count_;  // For the NaN or ghost in front.
      const size_t first = count_;
      if (has_curves) {
        add_segments(previous, contour);
      } else {
        add_points(previous.point_end, contour.point_end);
      }
      if (kForStroke) {
        end_stroked_contour(first, contour.closed);
      } else {
        add_vertex(x_[first], y_[first], kCorner);
        add_vertex(NAN, NAN, kCorner);
      }
      previous = contour;
    }
    out_.count = count_;
  }

 private:
  HWY_INLINE void make_room(size_t vertices) {
    out_.arrays.reserve(count_ + vertices + kSpareVertices);
    x_ = out_.x();
    y_ = out_.y();
    flags_ = out_.flags();
  }

  HWY_INLINE void set_vertex(size_t at, float x, float y, uint32_t flags) {
    x_[at] = x;
    y_[at] = y;
    if (kForStroke) flags_[at] = flags;
  }

  HWY_INLINE void add_vertex(float x, float y, uint32_t flags) { set_vertex(count_++, x, y, flags); }

  HWY_INLINE void add_points(size_t first, size_t end) {
    const size_t count = end - first;
    make_room(count);
    map_points(&path_.points[first], count, transform_, x_ + count_, y_ + count_);
    if (kForStroke) {
      for (size_t i = 0; i < count; i += kLanes) hn::StoreU(hn::Set(kU32, kCorner), kU32, flags_ + count_ + i);
    }
    count_ += count;
  }

  /// Works out the steps as though a cubic started at every point, which is cheaper than gathering the real ones.
  HWY_INLINE void prepare_controls() {
    const size_t count = path_.points.size();
    out_.controls.reserve(count + kLanes);
    float* x = out_.controls[0];
    float* y = out_.controls[1];
    map_points(path_.points.data(), count, transform_, x, y);
    store(Points{splat(0), splat(0)}, x + count, y + count);  // A line's basis multiplies these by zero.
    for (size_t i = 0; i < count; i += kLanes) {
      const auto at = [&](size_t k) HWY_ATTR { return load(x + i + k, y + i + k); };
      store(cubic_steps(at(0), at(1), at(2), at(3)), out_.controls[2] + i);
    }
  }

  HWY_INLINE void write(const Basis& basis, const float* x, const float* y, size_t at) {
    store({basis.apply(x), basis.apply(y)}, x_ + at, y_ + at);
    if (kForStroke) hn::StoreU(hn::Set(kU32, kSmooth), kU32, flags_ + at);
  }

  /// Lines and short cubics take the same steps, because their order in a glyph would defeat branch prediction.
  HWY_INLINE void add_segments(const Contour& previous, const Contour& contour) {
    static const BasisTable kTable;
    const float* x = out_.controls[0] + previous.point_end;
    const float* y = out_.controls[1] + previous.point_end;
    const float* steps_at = out_.controls[2] + previous.point_end;
    const bool follows_tangents = kForStroke && pen_radius_ > kThinPenRadius;
    make_room(0);
    add_vertex(*x, *y, kCorner);
    for (size_t i = previous.segment_end; i < contour.segment_end; ++i) {
      const int points = static_cast<int>(path_.segments[i]);
      const int steps = static_cast<int>(*steps_at) * (points >> 1);
      make_room(0);
      if (steps > kLanes || (follows_tangents && steps > 0)) [[unlikely]] {
        add_long_cubic(x, y, steps, follows_tangents);
      } else {
        write(kTable.rows[steps], x, y, count_);
        count_ += static_cast<size_t>(steps + 1 - (points >> 1));
      }
      if (kForStroke) flags_[count_ - 1] = kCorner;
      x += points;
      y += points;
      steps_at += points;
    }
  }

  HWY_INLINE void add_long_cubic(const float* x, const float* y, int steps, bool follows_tangents) {
    make_room(static_cast<size_t>(steps));
    const Cubic curve{{x[0], y[0]}, {x[1], y[1]}, {x[2], y[2]}, {x[3], y[3]}};
    const double step = 1.0 / steps;
    if (follows_tangents) {
      for (int k = end_vertices(curve, 0, step); k > 0; --k) add_curve_vertex(curve.at(step / (1 << k)));
    }
    for (int first = 0; first < steps; first += kLanes) write(cubic_basis(first, steps), x, y, count_ + first);
    count_ += static_cast<size_t>(steps);
    if (follows_tangents) {
      --count_;
      const int extra = end_vertices(curve, 1, -step);
      for (int k = steps == 1 ? 2 : 1; k <= extra; ++k) add_curve_vertex(curve.at(1 - step / (1 << k)));
      add_curve_vertex(curve.end);
    }
  }

  HWY_INLINE void add_curve_vertex(Point at) {
    add_vertex(static_cast<float>(at.x), static_cast<float>(at.y), kSmooth);
  }

  /// How often the step next to the end at `t` is halved before the pen's edge there is within the flatness.
  int end_vertices(const Cubic& curve, double t, double step) const {
    const Point tangent = curve.direction(t);
    const Point end = t == 0 ? curve.start : curve.end;
    const double allowed = 0.5 * kFlatness / pen_radius_ * length(tangent);
    int halvings = 0;
    for (; halvings < kMostEndVertices; ++halvings, step /= 2) {
      const Point chord = curve.at(t + step) - end;
      if (std::abs(cross(tangent, chord)) <= allowed * length(chord) || length(chord) < 16 * kShortestSegment) break;
    }
    return halvings;
  }

  HWY_INLINE bool coincide(size_t a, size_t b) const {
    return std::abs(x_[a] - x_[b]) + std::abs(y_[a] - y_[b]) < kShortestSegment;
  }

  HWY_INLINE bool has_coinciding_neighbors(size_t first) const {
    for (size_t i = first + 1; i < count_; i += kLanes) {
      const Points step = minus(load(x_ + i, y_ + i), load(x_ + i - 1, y_ + i - 1));
      const Mask is_short = hn::Abs(step.x) + hn::Abs(step.y) < splat(kShortestSegment);
      if (any(hn::And(is_short, hn::FirstN(kF32, count_ - i)))) return true;
    }
    return false;
  }

  HWY_INLINE void merge_coinciding_neighbors(size_t first) {
    size_t last = first;
    for (size_t i = first + 1; i < count_; ++i) {
      if (coincide(last, i)) {
        flags_[last] &= flags_[i];
      } else {
        set_vertex(++last, x_[i], y_[i], flags_[i]);
      }
    }
    count_ = last + 1;
  }

  HWY_INLINE void end_stroked_contour(size_t first, bool closed) {
    const float end_x = x_[count_ - 1];
    const float end_y = y_[count_ - 1];
    if (has_coinciding_neighbors(first)) merge_coinciding_neighbors(first);
    while (closed && count_ > first + 1 && coincide(first, count_ - 1)) --count_;
    const bool is_dot = count_ == first + 1;
    if (is_dot) add_vertex(end_x, end_y, kCorner);
    if (closed && !is_dot) {
      set_vertex(first - 1, x_[count_ - 1], y_[count_ - 1], kGhost);
      flags_[first] |= kCautious;
      flags_[first + 1] |= kCautious;
      add_vertex(x_[first], y_[first], flags_[first] | kRepeat);
      add_vertex(x_[first + 1], y_[first + 1], kGhost);
    } else {
      set_vertex(first - 1, NAN, NAN, kGhost);
      add_vertex(NAN, NAN, kGhost);
    }
  }

  const PathView& path_;
  const Transform& transform_;
  float pen_radius_;
  Polyline& out_;
  float* x_ = nullptr;
  float* y_ = nullptr;
  uint32_t* flags_ = nullptr;
  size_t count_ = 0;
};

void flatten_for_fill(const PathView& path, const Transform& transform, Polyline& out) {
  Flattener<false>(path, transform, 0, out).run();
}

void flatten_for_stroke(const PathView& path, const Transform& transform, float pen_radius, Polyline& out) {
  Flattener<true>(path, transform, pen_radius, out).run();
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

Lines flatten_for_fill(const PathView& path, const Transform& transform, Polyline& out) {
  GESSO_DISPATCH(flatten_for_fill)(path, transform, out);
  if (out.count == 0) return {};
  return {out.x(), out.y(), out.x() + 1, out.y() + 1, out.count - 2};
}

void flatten_for_stroke(const PathView& path, const Transform& transform, float pen_radius, Polyline& out) {
  GESSO_DISPATCH(flatten_for_stroke)(path, transform, pen_radius, out);
}

}  // namespace gesso::engine
#endif
