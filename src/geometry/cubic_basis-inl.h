// Into how many lines a cubic is cut, and where their ends lie.
#if defined(GESSO_GEOMETRY_CUBIC_BASIS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_GEOMETRY_CUBIC_BASIS_INL_H
#undef GESSO_GEOMETRY_CUBIC_BASIS_INL_H
#else
#define GESSO_GEOMETRY_CUBIC_BASIS_INL_H
#endif

#include "base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The farthest that a line may lie from its curve, in pixels, before the outward shift below halves that on average.
inline constexpr float kFlatness = 0.15F;

/// Wang's bound on the steps for the cubic with these control points. Rounding it up by 0.7 more costs large curves
/// little, and gives small ones the two steps that they need to keep their area.
HWY_INLINE Floats cubic_steps(Points p0, Points p1, Points p2, Points p3) {
  const Points first_bend = plus(minus(p0, p1), minus(p2, p1));
  const Points second_bend = plus(minus(p1, p2), minus(p3, p2));
  const Floats bend = hn::Sqrt(hn::Max(dot(first_bend, first_bend), dot(second_bend, second_bend)));
  constexpr float kMostSteps = 4096;
  return hn::Min(hn::Sqrt(bend * splat(0.75F / kFlatness)) + splat(1.7F), splat(kMostSteps));
}

/// How much each of a cubic's four control points counts towards the vertex in each lane.
struct Basis {
  Floats weights[4];

  HWY_INLINE Floats apply(const float* controls) const {
    const Floats near = hn::MulAdd(weights[1], splat(controls[1]), weights[0] * splat(controls[0]));
    return hn::MulAdd(weights[3], splat(controls[3]), hn::MulAdd(weights[2], splat(controls[2]), near));
  }
};

/// The basis of the vertices after step `first` of `steps`. Chords cut inside a curve and would shrink every glyph and
/// dot, so the inner vertices move out, against the second derivative, by what gives the area back.
HWY_INLINE Basis cubic_basis(int first, int steps) {
  const auto count = static_cast<float>(steps);
  const Floats t = (lane_indices() + splat(static_cast<float>(first + 1))) / splat(count);
  const Floats s = splat(1) - t;
  const Floats shift = hn::IfThenElseZero(t < splat(1), splat(0.5F / (count * std::max(count - 1, 1.0F))));
  const Floats three_st = splat(3) * s * t;
  return {{s * s * s - shift * s, three_st * s - shift * (t - s - s), three_st * t - shift * (s - t - t),
           t * t * t - shift * t}};
}

/// The bases of short cubics, which are most of them. Row 0 is a line's: its one vertex is the second control point.
struct BasisTable {
  BasisTable() {
    rows[0] = {{splat(0), splat(1), splat(0), splat(0)}};
    for (int steps = 1; steps <= kLanes; ++steps) rows[steps] = cubic_basis(0, steps);
  }

  Basis rows[kLanes + 1];
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
