// The stages of a general paint. Each works on some neighboring columns of a band, and has a source file of its own.
#if defined(GESSO_RASTER_STAGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_STAGES_INL_H
#undef GESSO_RASTER_STAGES_INL_H
#else
#define GESSO_RASTER_STAGES_INL_H
#endif

#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The most columns that `blend_gradient` and `shade_image` take at once. They stay in the first-level cache.
inline constexpr int kShadeColumns = 128;

/// Where some columns lie.
struct Stretch {
  int x;
  int top;
  int count;
};

/// The centers of a stretch's first column in another space, and the step to the next column.
struct MappedColumns {
  HWY_INLINE MappedColumns(const Transform& m, Point first)
      : at{hn::MulAdd(lane_indices(), narrowed(m.c), narrowed(first.x)),
           hn::MulAdd(lane_indices(), narrowed(m.d), narrowed(first.y))},
        step{narrowed(m.a), narrowed(m.b)} {}

  static Point first_center(const Transform& m, Stretch stretch) {
    return m.map(Point{stretch.x + 0.5, stretch.top + 0.5});
  }

  static HWY_INLINE Floats narrowed(double value) { return splat(static_cast<float>(std::clamp(value, -1e18, 1e18))); }

  /// `index` holds the number of the column in every lane.
  HWY_INLINE Points column(Floats index) const {
    return {hn::MulAdd(index, step.x, at.x), hn::MulAdd(index, step.y, at.y)};
  }

  Points at;
  Points step;
};

/// Source-over, whatever the paint's mode. Of its tint, which is gray, only the alpha is read.
void blend_gradient(const Paint& paint, Stretch stretch, Columns columns);
void shade_image(const ImageSource& image, const Transform& from_pixels, Stretch stretch, Columns out);

/// `weights` is one column in Q15 that holds for them all, or null for full weights.
void composite(BlendMode mode, Columns source, const uint32_t* weights, Columns destination, int count);

/// Multiplies by a premultiplied color.
void apply_tint(uint32_t tint, Columns columns, int count);

/// Changes only the rows that `rows` has set.
void apply_color_matrix(const ColorMatrix& matrix, Mask rows, Columns columns, int count);

/// Gives each pixel its brightness as its alpha.
void apply_luminance(Columns columns, int count);

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
