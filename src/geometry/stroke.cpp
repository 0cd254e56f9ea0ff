// Coverage does not need lines in order, so each vertex is handled alone. It decides where the segment that arrives
// ends and where the one that leaves starts, on both sides, and adds the lines that join those points.
//
// "Right" is the side that the normal (-dy, dx) points to. Right edges run forwards and left edges backwards.
//
// Signed area counts a doubly covered part of a pixel twice, so the overlap inside a corner is trimmed away wherever it
// lies within both segments. That is safe unless a point falls in every overlap of a closed contour, which would leave
// a hole. The two kCautious vertices rule that out by keeping their overlaps apart.

#include "geometry/stroke.h"

#include <cmath>
#include <optional>

#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/stroke.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

// How far a miter that stands in for a gentle round join may stick out, in pixels.
constexpr float kRoundTolerance = 0.04F;

// The area that a miter which stands in for a gentle bevel may add: under one step of 8-bit coverage.
constexpr float kBevelTolerance = 0.002F;

/// Steps along round joins and caps.
struct ArcStep {
  explicit ArcStep(float radius) {
    constexpr float kSag = 0.1F;
    constexpr float kFinest = 0.006F;
    constexpr float kCoarsest = 0.6F;  // Keeps the area of the smallest dot within 2%.
    const float angle = std::clamp(std::sqrt(8 * kSag / radius), kFinest, kCoarsest);
    cosine = std::cos(angle);
    sine = std::sin(angle);
    outward = 1 + angle * angle / 11;
  }

  float cosine;
  float sine;
  float outward;  // Gives back the area that the chords cut off.
};

struct Direction {
  Points unit;
  Floats length;
};

/// A dot, which has no direction, faces along x.
HWY_INLINE Direction direction_of(Points step) {
  const Floats size = hn::Sqrt(dot(step, step));
  return {choose(size == splat(0), {splat(1), splat(0)}, scaled(step, splat(1) / size)), size};
}

class Stroker {
 public:
  Stroker(const Pen& pen, float radius, FloatArrays<4>& out) : pen_(pen), radius_(radius), out_(out) {
    // Each limit is the least 1 + cos(turn) at which the outside of a join is a single miter point.
    const float secant = 1 + kRoundTolerance / radius;
    round_limit_ = std::max(2 / (secant * secant), 1.0F);
    const auto miter_limit = static_cast<float>(pen.usable_miter_limit());
    corner_limit_ = pen.join == LineJoin::round ? round_limit_ : 2 / (miter_limit * miter_limit);
  }

  /// Slot i of the first `vertices` lines is the right edge after vertex i; the left edges follow, then the joins.
  HWY_INLINE size_t run(Polyline& polyline) {
    const size_t vertices = polyline.count - 2;
    const size_t side = vertices + 1;
    count_ = 2 * side;
    const float* x = polyline.x() + 1;
    const float* y = polyline.y() + 1;
    out_.reserve(count_ + kLanes);
    for (size_t i = 0; i < vertices; i += kLanes) {
      const Words flags = hn::LoadU(kU32, polyline.flags() + 1 + i);
      add_vertices(load(x + i - 1, y + i - 1), load(x + i, y + i), load(x + i + 1, y + i + 1), flags, i, side,
                   std::min<size_t>(vertices - i, kLanes));
    }
    for (const size_t edge : {size_t{0}, side - 1, side, 2 * side - 1}) out_[1][edge] = NAN;
    return count_;
  }

 private:
  static HWY_INLINE Mask has(Words flags, uint32_t bits) {
    return hn::RebindMask(kF32, (flags & hn::Set(kU32, bits)) != hn::Zero(kU32));
  }

  HWY_INLINE void add_vertices(Points before, Points at, Points after, Words flags, size_t index, size_t side,
                               size_t lanes) {
    const Mask starts = hn::IsNaN(before.x);
    const Mask ends = hn::IsNaN(after.x);
    const Mask is_end = hn::Or(starts, ends);
    const Direction in = direction_of(choose(starts, minus(after, at), minus(at, before)));
    const Direction out = direction_of(choose(ends, minus(at, before), minus(after, at)));
    const Floats radius = splat(radius_);
    if (pen_.cap == LineCap::square) {
      at = choose(is_end, plus(at, scaled(in.unit, hn::IfThenElse(starts, hn::Neg(radius), radius))), at);
    }
    at = choose(has(flags, kGhost), {splat(NAN), splat(NAN)}, at);

    const Points normal_in = scaled({hn::Neg(in.unit.y), in.unit.x}, radius);
    const Points normal_out = scaled({hn::Neg(out.unit.y), out.unit.x}, radius);
    const Floats sine = cross(in.unit, out.unit);
    const Floats straightness = splat(1) + dot(in.unit, out.unit);
    const Floats per_straightness = splat(1) / straightness;
    const Points miter = scaled(plus(normal_in, normal_out), per_straightness);

    const Floats room = hn::Min(in.length, out.length) * hn::IfThenElse(has(flags, kCautious), splat(0.5F), splat(1));
    const Floats overlap = radius * hn::Abs(sine);
    const Mask trims = hn::And(overlap <= room * hn::Min(straightness, splat(1)), straightness > splat(1e-4F));
    const Mask is_smooth = has(flags, kSmooth);
    Mask miters = straightness >= hn::IfThenElse(is_smooth, splat(round_limit_), splat(corner_limit_));
    if (pen_.join == LineJoin::bevel) {
      const Floats tip_area = overlap * radius * (splat(2) - straightness) * splat(0.5F);
      miters = hn::Or(hn::And(is_smooth, miters), tip_area < splat(kBevelTolerance) * (straightness - splat(1)));
    }

    const Mask turns_right = sine > splat(0);
    // At an end both sides and the cap take the same offset, so that they meet exactly.
    const Mask right_meets = hn::Or(is_end, hn::Or(hn::And(turns_right, trims), hn::AndNot(turns_right, miters)));
    const Mask left_meets = hn::Or(is_end, hn::Or(hn::And(turns_right, miters), hn::AndNot(turns_right, trims)));
    store_lanes(plus(at, choose(right_meets, miter, normal_in)), 2, index, lanes);
    store_lanes(plus(at, choose(right_meets, miter, normal_out)), 0, index + 1, lanes);
    store_lanes(minus(at, choose(left_meets, miter, normal_in)), 0, side + index, lanes);
    store_lanes(minus(at, choose(left_meets, miter, normal_out)), 2, side + index + 1, lanes);

    // The outside of a join, and a cap, always sweep the same way from `from` to `to`.
    const Mask is_real = hn::AndNot(has(flags, kGhost | kRepeat), hn::FirstN(kF32, lanes));
    const Points right_in = choose(right_meets, miter, normal_in);
    const Points cap_from = choose(starts, negated(right_in), right_in);
    const Points from = choose(is_end, cap_from, choose(turns_right, negated(normal_out), normal_in));
    const Points to = choose(is_end, negated(cap_from), choose(turns_right, negated(normal_in), normal_out));
    const Mask has_outside = hn::And(is_real, hn::Or(is_end, hn::Not(miters)));
    if (any(has_outside)) {
      const Mask round_joins = hn::AndNot(is_end, pen_.join == LineJoin::round ? is_real : is_smooth);
      const Mask is_round =
          hn::And(has_outside, pen_.cap == LineCap::round ? hn::Or(is_end, round_joins) : round_joins);
      add_lines(has_outside, any(is_round) ? add_arcs(is_round, at, from, to) : plus(at, from), plus(at, to));
    }

    // An untrimmed inside goes straight across if that stays within both segments, and else through the vertex.
    const Mask has_inside = hn::AndNot(hn::Or(is_end, trims), is_real);
    if (any(has_inside)) {
      const Mask pivots = hn::And(has_inside, overlap > room);
      add_lines(has_inside, minus(at, to), choose(pivots, at, minus(at, from)));
      if (any(pivots)) add_lines(pivots, at, minus(at, from));
    }
  }

  /// `end` is 0 for the starts of lines and 2 for their ends.
  HWY_INLINE void store_lanes(Points points, size_t end, size_t at, size_t lanes) {
    hn::StoreN(points.x, kF32, out_[end] + at, lanes);
    hn::StoreN(points.y, kF32, out_[end + 1] + at, lanes);
  }

  HWY_INLINE void add_lines(Mask lanes, Points from, Points to) {
    out_.reserve(count_ + kLanes);
    store({hn::Compress(from.x, lanes), hn::Compress(from.y, lanes)}, out_[0] + count_, out_[1] + count_);
    store({hn::Compress(to.x, lanes), hn::Compress(to.y, lanes)}, out_[2] + count_, out_[3] + count_);
    count_ += hn::CountTrue(kF32, lanes);
  }

  /// Adds all but the last line of each arc, and returns where that one starts.
  HWY_INLINE Points add_arcs(Mask lanes, Points center, Points from, Points to) {
    const ArcStep arc = arc_ ? *arc_ : arc_.emplace(radius_);
    const Floats cosine = splat(arc.cosine);
    const Floats sine = splat(arc.sine);
    const Floats within_one_step = splat(radius_ * radius_ * arc.cosine);
    Points position = plus(center, from);
    while (true) {
      lanes = hn::And(lanes, dot(from, to) < within_one_step);
      if (!any(lanes)) return position;
      from = {hn::MulAdd(from.x, cosine, from.y * sine), hn::MulSub(from.y, cosine, from.x * sine)};
      lanes = hn::And(lanes, cross(from, to) < splat(0));
      const Points next = plus(center, scaled(from, splat(arc.outward)));
      add_lines(lanes, position, next);
      position = choose(lanes, next, position);
    }
  }

  const Pen& pen_;
  float radius_;
  float round_limit_;
  float corner_limit_;
  std::optional<ArcStep> arc_;
  FloatArrays<4>& out_;
  size_t count_ = 0;
};

HWY_INLINE void map_in_place(const Transform& m, float* x, float* y, size_t count) {
  const auto coefficient = [](double value) HWY_ATTR { return splat(static_cast<float>(value)); };
  for (size_t i = 0; i < count; i += kLanes) {
    const Points p = load(x + i, y + i);
    store({hn::MulAdd(p.x, coefficient(m.a), hn::MulAdd(p.y, coefficient(m.c), coefficient(m.e))),
           hn::MulAdd(p.x, coefficient(m.b), hn::MulAdd(p.y, coefficient(m.d), coefficient(m.f)))},
          x + i, y + i);
  }
}

Lines stroke(Polyline& polyline, const Pen& pen, float radius, const Transform& to_pixels, FloatArrays<4>& out) {
  if (polyline.count == 0) return {};
  const size_t count = Stroker(pen, radius, out).run(polyline);
  if (to_pixels != Transform{}) {
    map_in_place(to_pixels, out[0], out[1], count);
    map_in_place(to_pixels, out[2], out[3], count);
  }
  return {out[0], out[1], out[2], out[3], count};
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

Lines stroke(Polyline& polyline, const Pen& pen, float radius, const Transform& to_pixels, FloatArrays<4>& out) {
  return GESSO_DISPATCH(stroke)(polyline, pen, radius, to_pixels, out);
}

}  // namespace gesso::engine
#endif
