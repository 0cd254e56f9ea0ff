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

class ShadowProfile {
 public:
  HWY_INLINE ShadowProfile(const BoxShadow& shadow, Floats rows, Floats shown)
      : shadow_(shadow), per_sigma_(splat(1 / shadow.sigma)), y_(rows + splat(0.5F)), shown_(shown) {
    Floats inner = splat(0);
    for (const BoxShadow::Slab& slab : std::span(shadow.slabs).first(shadow.slab_count)) {
      const Floats outer = between(y_, shadow.box.top + slab.inset_y, shadow.box.bottom - slab.inset_y);
      heights_[count_] = hn::Max(outer - inner, splat(0)) * shown;
      insets_[count_] = slab.inset_x;
      inner = outer;
      if (any(heights_[count_] > splat(2e-4F))) ++count_;
    }
  }

  /// Hands the brush the columns from `x` up to `end`.
  template <class Use>
  HWY_INLINE void each_column(int x, int end, const Use& use) const {
    if (shadow_.slab_count == 0) {
      for (; x < end; ++x) use(x, by_distance(static_cast<float>(x) + 0.5F));
      return;
    }
    if (count_ == 0) return;
    // Copies, which writing pixels cannot be taken to change.
    const int count = count_;
    const Floats first_height = heights_[0];
    HWY_ALIGN float widths[BoxShadow::kMostSlabs][kLanes];
    for (; x < end; x += kLanes) {
      const Floats centers = lane_indices() + splat(static_cast<float>(x) + 0.5F);
      for (int k = 0; k < count_; ++k)
        store(between(centers, shadow_.box.left + insets_[k], shadow_.box.right - insets_[k]), widths[k]);
      for (int i = 0; i < std::min(end - x, kLanes); ++i) {
        Floats share = first_height * splat(widths[0][i]);
        HWY_UNROLL(1)
        for (int k = 1; k < count; ++k) share = hn::MulAdd(heights_[k], splat(widths[k][i]), share);
        use(x + i, share);
      }
    }
  }

 private:
  HWY_INLINE Floats between(Floats at, float low, float high) const {
    return hn::Max(gaussian_share((at - splat(low)) * per_sigma_) - gaussian_share((at - splat(high)) * per_sigma_),
                   splat(0));
  }

  /// Blurring pulls a curved edge inwards by sigma squared over twice its radius.
  HWY_INLINE Floats by_distance(float x) const {
    const FloatBox centers = shadow_.box.grown(-shadow_.radius);
    const Floats dx = splat(std::max(centers.left - x, x - centers.right));
    const Floats dy = hn::Max(splat(centers.top) - y_, y_ - splat(centers.bottom));
    const Points outward{hn::Max(dx, splat(0)), hn::Max(dy, splat(0))};
    const Floats in_corner = clamp01(hn::MulAdd(hn::Min(dx, dy) * per_sigma_, splat(0.3F), splat(0.5F)));
    const Floats edge =
        hn::NegMulAdd(in_corner, splat(shadow_.sigma * shadow_.sigma / (2 * shadow_.radius)), splat(shadow_.radius));
    return gaussian_share((edge - hn::Sqrt(dot(outward, outward))) * per_sigma_) * shown_;
  }

  const BoxShadow& shadow_;
  Floats per_sigma_;
  Floats y_;
  Floats shown_;
  int count_ = 0;  // Of the slabs that reach this band.
  Floats heights_[BoxShadow::kMostSlabs];
  float insets_[BoxShadow::kMostSlabs];
};

template <class Brush>
HWY_INLINE void paint_box_shadow(const Item& item, Floats rows, Brush& brush) {
  const BoxShadow& shadow = *item.box_shadow;
  const PixelBox clip = touched_pixels(item.bounds);
  const ShadowProfile profile(shadow, rows,
                              overlap(rows, static_cast<float>(clip.top), static_cast<float>(clip.bottom)));
  const auto column_at = [&](float x, int least) {
    return std::max(ceil_to_int(std::clamp(x, 0.0F, static_cast<float>(clip.right))), least);
  };
  const float side = shadow.radius + BoxShadow::kReach * shadow.sigma;
  const int middle = column_at(shadow.box.left + side, clip.left);
  const int middle_end = column_at(shadow.box.right - side - 1, middle);
  const auto paint = [&](int x, Floats share) HWY_ATTR { brush.column(x, coverage_from_share(share)); };
  profile.each_column(clip.left, middle, paint);
  profile.each_column(middle, std::min(middle + 1, middle_end),
                      [&](int x, Floats share) HWY_ATTR { brush.span(x, middle_end, coverage_from_share(share)); });
  profile.each_column(middle_end, clip.right, paint);
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
