// The coverage of rectangles, rounded boxes and runs in one band.
#if defined(GESSO_RASTER_SHAPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_SHAPES_INL_H
#undef GESSO_RASTER_SHAPES_INL_H
#else
#define GESSO_RASTER_SHAPES_INL_H
#endif

#include <hwy/cache_control.h>

#include <cmath>

#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// How much of the pixels that start at `starts` lies between two edges.
HWY_INLINE Floats overlap(Floats starts, float low, float high) {
  return hn::Max(hn::Min(starts + splat(1), splat(high)) - hn::Max(starts, splat(low)), splat(0));
}

/// How far outside two edges, which is negative between them.
HWY_INLINE Floats past(Floats at, float low, float high) { return hn::Max(splat(low) - at, at - splat(high)); }

/// `rows` holds the top of each row of the band.
template <class Brush>
HWY_INLINE void paint_rect(const FloatBox& rect, Floats rows, Brush& brush) {
  const Floats height = overlap(rows, rect.top, rect.bottom);
  const int first = static_cast<int>(rect.left);
  const int last = static_cast<int>(rect.right);
  const auto share = [&](float width) HWY_ATTR { return coverage_from_share(height, width); };
  brush.column(first, share(std::min(static_cast<float>(first + 1), rect.right) - rect.left));
  if (last == first) return;
  brush.span(first + 1, last, share(1));
  brush.column(last, share(rect.right - static_cast<float>(last)));
}

template <class Brush>
HWY_INLINE void paint_quad(int x, Words quad, Brush& brush) {
  if constexpr (requires { brush.quad(x, quad); }) return brush.quad(x, quad);
  brush.column(x, coverage_in_quad(quad, 0));
  brush.column(x + 1, coverage_in_quad(quad, 1));
  brush.column(x + 2, coverage_in_quad(quad, 2));
  brush.column(x + 3, coverage_in_quad(quad, 3));
}

/// Returns the coverage of their last column, which the span repeats.
template <class Brush>
HWY_INLINE Coverage paint_quads(const Run& run, const uint8_t* coverage, Brush& brush) {
  const auto* quads = reinterpret_cast<const uint32_t*>(coverage + run.offset);
  int x = run.x;
  Words quad = hn::Zero(kU32);
  HWY_UNROLL(1)
  for (const int end = x + run.quads * kQuadColumns; x < end; x += kQuadColumns, quads += kLanes) {
    quad = hn::Load(kU32, quads);
    hwy::Prefetch(quads + kCoverageAhead);
    paint_quad(x, quad, brush);
  }
  return coverage_in_quad(quad, 3);
}

template <class Brush>
HWY_INLINE void paint_run(const Run& run, const uint8_t* coverage, Brush& brush) {
  const Coverage last = paint_quads(run, coverage, brush);
  if (run.span > 0) brush.span(run.end() - run.span, run.end(), last);
}

/// How far from a circle's center coverage ends. A ramp across its edge holds more than the circle does, by the area
/// of a radius of 1 / sqrt(12).
HWY_INLINE float ramp_reach(float radius) { return radius + 0.5F - 1 / (24 * radius); }

/// The circle inside `box`, as RoundProfile would cover it.
template <class Brush>
HWY_INLINE void paint_dot(const FloatBox& box, Floats rows, Brush& brush) {
  const float radius = box.width() / 2;
  const Floats reach = splat(ramp_reach(radius));
  const Floats dy = rows + splat(0.5F - box.top - radius);
  const Floats dy_squared = hn::MulAdd(dy, dy, splat(1e-6F));
  const int first = static_cast<int>(box.left);
  Floats dx = splat(static_cast<float>(first) + 0.5F - box.left - radius);
  HWY_UNROLL(1)
  for (int x = first, end = ceil_to_int(box.right); x < end; ++x, dx += splat(1)) {
    const Floats squared = hn::MulAdd(dx, dx, dy_squared);
    brush.column(x, coverage_from_share(clamp01(reach - quick_sqrt(squared))));
  }
}

/// One rounded box as a band sees it. Along its sides coverage is exact. In its corners it is the distance of the
/// pixel's center from the arc, which is within 0.043 + 1 / (24 radius) of the area.
class RoundProfile {
 public:
  HWY_INLINE RoundProfile(const FloatBox& box, float radius, Floats rows)
      : box_(box),
        centers_(box.grown(-radius)),
        radius_(radius),
        reach_(radius == 0 ? 1 : ramp_reach(radius)),
        height_(overlap(rows, box.top, box.bottom)),
        dy_(past(rows + splat(0.5F), centers_.top, centers_.bottom)),
        in_corner_rows_(hn::And(dy_ > splat(0), splat(radius) > splat(0))) {}

  HWY_INLINE Floats share(Floats x) const {
    const Floats dx = past(x + splat(0.5F), centers_.left, centers_.right);
    const Floats corner = clamp01(splat(reach_) - hn::Sqrt(hn::MulAdd(dx, dx, dy_ * dy_)));
    const Floats side = height_ * overlap(x, box_.left, box_.right);
    return hn::IfThenElse(hn::And(in_corner_rows_, dx > splat(0)), corner, side);
  }

  /// The columns that have any coverage in the band whose rows start at `top`.
  HWY_INLINE std::pair<float, float> extent(float top) const {
    const float dy = std::max({centers_.top - (top + kLanes), top - centers_.bottom, 0.0F});
    const float half = std::min(half_chord(reach_, dy) + 0.5F, radius_);
    return {centers_.left - half, centers_.right + half};
  }

  /// The columns that are all the same.
  HWY_INLINE std::pair<float, float> middle(float top) const {
    const float dy = std::max({centers_.top - top, top + kLanes - centers_.bottom, 0.0F});
    const float half = dy == 0 ? radius_ : std::max(half_chord(std::max(reach_ - 1, 0.0F), dy) - 0.5F, 0.0F);
    return {centers_.left - half, centers_.right + half};
  }

 private:
  static HWY_INLINE float half_chord(float radius, float dy) {
    return std::sqrt(std::max(radius * radius - dy * dy, 0.0F));
  }

  FloatBox box_;
  FloatBox centers_;
  float radius_;
  float reach_;
  Floats height_;
  Floats dy_;
  Mask in_corner_rows_;
};

template <class Brush>
HWY_INLINE void paint_round_box(const RoundBox& box, const PixelBox& clip, Floats rows, Brush& brush) {
  const float top = hn::GetLane(rows);
  const RoundProfile outer(box.outer, box.outer_radius, rows);
  const Floats shown = overlap(rows, static_cast<float>(clip.top), static_cast<float>(clip.bottom));
  const bool has_hole = box.hole.top < top + kLanes && box.hole.bottom > top && !box.hole.is_empty();
  const auto paint_columns = [&](int x, int end, const auto& share) HWY_ATTR {
    Floats at = splat(static_cast<float>(x));
    for (; x < end; ++x, at += splat(1)) brush.column(x, coverage_from_share(share(at) * shown));
  };

  const RoundProfile hole(box.hole, box.hole_radius, rows);
  const auto share = [&](Floats x) HWY_ATTR {
    return has_hole ? hn::ZeroIfNegative(outer.share(x) - hole.share(x)) : outer.share(x);
  };
  auto [middle_left, middle_right] = outer.middle(top);
  if (has_hole) {
    const auto [left, right] = hole.middle(top);
    middle_left = std::max(middle_left, left);
    middle_right = std::min(middle_right, right);
  }
  const auto [left, right] = outer.extent(top);
  const int first = std::max(static_cast<int>(std::floor(left)), clip.left);
  const int end = std::max(std::min(static_cast<int>(std::ceil(right)), clip.right), first);
  const int middle_first = std::clamp(static_cast<int>(std::ceil(middle_left)), first, end);
  const int middle_end = std::clamp(static_cast<int>(std::floor(middle_right)), middle_first, end);
  paint_columns(first, middle_first, share);
  const Coverage middle = coverage_from_share(share(splat(static_cast<float>(middle_first))) * shown);
  if (!is_none(middle)) brush.span(middle_first, middle_end, middle);
  paint_columns(middle_end, end, share);
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
