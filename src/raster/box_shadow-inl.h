// The coverage of a blurred rounded rectangle. A blurred plain one is the product of a curve along x and one along y.
#if defined(GESSO_RASTER_BOX_SHADOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_BOX_SHADOW_INL_H
#undef GESSO_RASTER_BOX_SHADOW_INL_H
#else
#define GESSO_RASTER_BOX_SHADOW_INL_H
#endif

#include <numbers>

#include "raster/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The share of a Gaussian that lies below `sigmas`, within 0.0003. After Abramowitz and Stegun, 7.1.27.
HWY_INLINE Floats gaussian_share(Floats sigmas) {
  const Floats x = hn::Min(hn::Abs(sigmas), splat(8)) * splat(1 / std::numbers::sqrt2_v<float>);
  Floats sum = splat(0.078108F);
  for (const float factor : {0.000972F, 0.230389F, 0.278393F, 1.0F}) sum = hn::MulAdd(sum, x, splat(factor));
  sum *= sum;
  return splat(0.5F) + hn::CopySign(splat(0.5F) - splat(0.5F) / (sum * sum), sigmas);
}

/// The formulas, at points of the plane in which the shadow is upright.
class ShadowShape {
 public:
  HWY_INLINE explicit ShadowShape(const BoxShadow& shadow) : shadow_(shadow), per_sigma_(splat(1 / shadow.sigma)) {}

  HWY_INLINE std::span<const BoxShadow::Slab> slabs() const {
    return std::span(shadow_.slabs).first(shadow_.slab_count);
  }
  HWY_INLINE Floats across(Floats x, float inset) const {
    return between(x, shadow_.box.left + inset, shadow_.box.right - inset);
  }
  HWY_INLINE Floats down(Floats y, float inset) const {
    return between(y, shadow_.box.top + inset, shadow_.box.bottom - inset);
  }

  /// Calls `use(height, inset_x)` with each slab's share of the curve along y.
  template <class Use>
  HWY_INLINE void each_slab(Floats y, const Use& use) const {
    Floats inner = splat(0);
    HWY_UNROLL(1)
    for (const BoxShadow::Slab& slab : slabs()) {
      const Floats outer = down(y, slab.inset_y);
      use(hn::Max(outer - std::exchange(inner, outer), splat(0)), slab.inset_x);
    }
  }

  /// Blurring pulls a curved edge inwards by sigma squared over twice its radius.
  HWY_INLINE Floats by_distance(Points at) const {
    const FloatBox centers = shadow_.box.grown(-shadow_.radius);
    const Floats dx = past(at.x, centers.left, centers.right);
    const Floats dy = past(at.y, centers.top, centers.bottom);
    const Points outward{hn::Max(dx, splat(0)), hn::Max(dy, splat(0))};
    const Floats in_corner = clamp01(hn::MulAdd(hn::Min(dx, dy) * per_sigma_, splat(0.3F), splat(0.5F)));
    const Floats edge =
        hn::NegMulAdd(in_corner, splat(shadow_.sigma * shadow_.sigma / (2 * shadow_.radius)), splat(shadow_.radius));
    return gaussian_share((edge - hn::Sqrt(dot(outward, outward))) * per_sigma_);
  }

  /// Between its left and right the curve along x is 1, and so is that along y between its top and bottom.
  HWY_INLINE FloatBox middle() const { return shadow_.box.grown(-shadow_.radius - BoxShadow::kReach * shadow_.sigma); }

  HWY_INLINE Floats share(Points at) const {
    if (shadow_.slab_count == 0) return by_distance(at);
    const FloatBox flat = middle();
    if (!any(past(at.x, flat.left, flat.right) > splat(0))) return down(at.y, 0);
    if (!any(past(at.y, flat.top, flat.bottom) > splat(0))) return across(at.x, 0);
    Floats sum = splat(0);
    each_slab(at.y, [&](Floats height, float inset) HWY_ATTR { sum = hn::MulAdd(height, across(at.x, inset), sum); });
    return sum;
  }

 private:
  HWY_INLINE Floats between(Floats at, float low, float high) const {
    return hn::Max(gaussian_share((at - splat(low)) * per_sigma_) - gaussian_share((at - splat(high)) * per_sigma_),
                   splat(0));
  }

  const BoxShadow& shadow_;
  Floats per_sigma_;
};

/// Some columns, by their edges.
using Extent = std::pair<float, float>;

/// An upright shadow in one band, where the curve along y is the same in every column.
class UprightShadow {
 public:
  HWY_INLINE UprightShadow(const BoxShadow& shadow, Floats rows, Floats shown)
      : shape_(shadow), y_(rows + splat(0.5F)), shown_(shown) {
    shape_.each_slab(y_, [&](Floats height, float inset) HWY_ATTR {
      heights_[count_] = height * shown;
      insets_[count_] = inset;
      if (any(heights_[count_] > splat(2e-4F))) ++count_;
    });
  }

  static HWY_INLINE Extent extent() { return {0, INFINITY}; }

  /// The columns that are all the same.
  HWY_INLINE Extent middle() const { return {shape_.middle().left, shape_.middle().right}; }

  /// Calls `use(x, share)` for the columns from `x` up to `end`.
  template <class Use>
  HWY_INLINE void each_column(int x, int end, const Use& use) const {
    if (shape_.slabs().empty()) {
      for (; x < end; ++x) use(x, shape_.by_distance({splat(static_cast<float>(x) + 0.5F), y_}) * shown_);
      return;
    }
    if (count_ == 0) return;
    // Copies, which writing pixels cannot be taken to change.
    const int count = count_;
    const Floats first_height = heights_[0];
    HWY_ALIGN float widths[BoxShadow::kMostSlabs][kLanes];
    for (; x < end; x += kLanes) {
      const Floats centers = lane_indices() + splat(static_cast<float>(x) + 0.5F);
      for (int k = 0; k < count_; ++k) store(shape_.across(centers, insets_[k]), widths[k]);
      for (int i = 0; i < std::min(end - x, kLanes); ++i) {
        Floats share = first_height * splat(widths[0][i]);
        HWY_UNROLL(1)
        for (int k = 1; k < count; ++k) share = hn::MulAdd(heights_[k], splat(widths[k][i]), share);
        use(x + i, share);
      }
    }
  }

 private:
  ShadowShape shape_;
  Floats y_;
  Floats shown_;
  int count_ = 0;  // Of the slabs that reach this band.
  Floats heights_[BoxShadow::kMostSlabs];
  float insets_[BoxShadow::kMostSlabs];
};

/// The same for one that is turned.
class TurnedShadow {
 public:
  HWY_INLINE TurnedShadow(const BoxShadow& shadow, Floats rows, Floats shown)
      : shadow_(shadow), y_(rows + splat(0.5F)), shown_(shown), middle_y_(hn::GetLane(rows) + kLanes / 2.0F) {}

  HWY_INLINE Extent extent() const {
    return columns_in(shadow_.box.grown(BoxShadow::kReach * shadow_.sigma), kLanes / 2.0F);
  }
  HWY_INLINE Extent middle() const { return columns_in(ShadowShape(shadow_).middle(), -kLanes / 2.0F); }

  template <class Use>
  HWY_INLINE void each_column(int x, int end, const Use& use) const {
    const BoxShadow shadow = shadow_;  // Writing pixels cannot be taken to change a copy.
    const ShadowShape shape(shadow);
    const Points step{splat(shadow.cosine), splat(-shadow.sine)};
    const Points start = scaled(Points{splat(shadow.sine), splat(shadow.cosine)}, y_);
    HWY_UNROLL(1)
    for (; x < end; ++x) use(x, shape.share(plus(start, scaled(step, splat(static_cast<float>(x) + 0.5F)))) * shown_);
  }

 private:
  /// Where the band's middle row crosses `box`, widened by as far as that moves in `rows` rows.
  HWY_INLINE Extent columns_in(const FloatBox& box, float rows) const {
    const auto between = [&](float low, float high, float per_x, float per_y) {
      constexpr float kLeastSlope = 1e-12F;
      const float center =
          ((low + high) / 2 - per_y * middle_y_) / std::copysign(std::max(std::abs(per_x), kLeastSlope), per_x);
      const float half = ((high - low) / 2 + std::abs(per_y) * rows) / std::max(std::abs(per_x), kLeastSlope);
      return Extent{center - half, center + half};
    };
    const Extent across = between(box.left, box.right, shadow_.cosine, shadow_.sine);
    const Extent down = between(box.top, box.bottom, -shadow_.sine, shadow_.cosine);
    return {std::max(across.first, down.first), std::min(across.second, down.second)};
  }

  const BoxShadow& shadow_;
  Floats y_;
  Floats shown_;
  float middle_y_;
};

template <class Profile, class Brush>
HWY_INLINE void paint_shadow(const Item& item, Floats rows, Brush& brush) {
  const PixelBox clip = touched_pixels(item.bounds);
  const Profile profile(*item.box_shadow, rows,
                        overlap(rows, static_cast<float>(clip.top), static_cast<float>(clip.bottom)));
  const auto column_at = [](float x, int least, int most) {
    return ceil_to_int(std::clamp(x, static_cast<float>(least), static_cast<float>(most)));
  };
  const auto [left, right] = profile.extent();
  const auto [middle_left, middle_right] = profile.middle();
  const int first = column_at(left - 1, clip.left, clip.right);
  const int end = column_at(right, first, clip.right);
  const int middle = column_at(middle_left, first, end);
  const int middle_end = column_at(middle_right - 1, middle, end);
  const auto paint = [&](int x, Floats share) HWY_ATTR { brush.column(x, coverage_from_share(share)); };
  profile.each_column(first, middle, paint);
  profile.each_column(middle, std::min(middle + 1, middle_end),
                      [&](int x, Floats share) HWY_ATTR { brush.span(x, middle_end, coverage_from_share(share)); });
  profile.each_column(middle_end, end, paint);
}

template <class Brush>
HWY_INLINE void paint_box_shadow(const Item& item, Floats rows, Brush& brush) {
  item.box_shadow->is_turned() ? paint_shadow<TurnedShadow>(item, rows, brush)
                               : paint_shadow<UprightShadow>(item, rows, brush);
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
