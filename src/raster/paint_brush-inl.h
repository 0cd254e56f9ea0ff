// The brush for any paint. It gathers the coverage of neighboring columns, and then runs each stage over all of them.
#if defined(GESSO_RASTER_PAINT_BRUSH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_PAINT_BRUSH_INL_H
#undef GESSO_RASTER_PAINT_BRUSH_INL_H
#else
#define GESSO_RASTER_PAINT_BRUSH_INL_H
#endif

#include "raster/occlusion-inl.h"
#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

class PaintBrush {
 public:
  PaintBrush(Columns columns, const Paint& paint, int top, Occlusion occlusion, Opening opening)
      : columns_(columns), paint_(paint), top_(top), occlusion_(occlusion), opening_(opening) {}

  /// A lone column is taken as partly covered, which it mostly is.
  HWY_INLINE void column(int x, Coverage coverage) {
    if (!opening_.holds(x, x + 1) || is_none(coverage)) return;
    if (x != first_ + count_ || count_ == kShadeColumns) start_at(x);
    add_partial(1, [&](int /*i*/) HWY_ATTR { return coverage; });
  }

  /// The columns of an edge are all taken as partly covered, as telling them apart would defeat branch prediction.
  HWY_INLINE void quad(int x, Words quad) {
    if (!opening_.holds(x, x + kQuadColumns)) [[unlikely]]
      return quad_by_columns(x, quad);
    if (x != first_ + count_ || count_ + kQuadColumns > kShadeColumns) start_at(x);
    add_partial(kQuadColumns, [&](int i) HWY_ATTR { return coverage_in_quad(quad, i); });
  }

  HWY_INLINE void span(int x, int end, Coverage coverage) {
    x = std::max(x, opening_.left);
    end = std::min(end, opening_.right);
    if (x >= end || is_none(coverage)) return;
    if (x != first_ + count_) start_at(x);
    const bool is_whole = is_full(coverage);
    while (x < end) {
      if (count_ == kShadeColumns) start_at(x);
      const int added = std::min(end - x, kShadeColumns - count_);
      if (is_whole) {
        count_ += added;
      } else {
        add_partial(added, [&](int /*i*/) HWY_ATTR { return coverage; });
      }
      x += added;
    }
  }

  /// Comes after the last column.
  HWY_NOINLINE void flush() {
    // Only the end is trimmed, because rounding depends on where a stretch starts.
    count_ = occlusion_.visible_end(first_, first_ + count_) - first_;
    if (count_ == 0) return;
    while (partial_count_ > 0 && indices_[partial_count_ - 1] >= count_) --partial_count_;
    const Columns destination(columns_.at(first_));
    const bool is_over = paint_.mode == BlendMode::source_over;
    if (paint_.gradient != nullptr && is_over) {
      blend_gradient(paint_, {first_, top_, count_}, destination);
    } else if (paint_.mode == BlendMode::copy || (is_over && paint_.is_opaque)) {
      shade(destination);
    } else {
      return shade_and_composite(destination);
    }
    mix_back(destination);
  }

 private:
  struct Partial {
    Pixels before;
    Shorts weight;
  };

  HWY_NOINLINE void quad_by_columns(int x, Words quad) {
    for (int i = 0; i < kQuadColumns; ++i) column(x + i, coverage_in_quad(quad, i));
  }

  template <class CoverageAt>
  HWY_INLINE void add_partial(int columns, const CoverageAt& coverage_at) {
    const int first = count_;
    const Columns before(columns_.at(first_ + first));
    Partial* const added = partial_ + partial_count_;
    int* const indices = indices_ + partial_count_;
    count_ += columns;
    partial_count_ += columns;
    for (int i = 0; i < columns; ++i) {
      indices[i] = first + i;
      added[i] = {before.get(i), weight_of(coverage_at(i), hn::Set(kU16, kFullStrength))};
    }
  }

  HWY_INLINE void start_at(int x) {
    if (count_ > 0) flush();
    first_ = x;
    count_ = partial_count_ = 0;
  }

  /// Changes each partly covered column to `change(pixels, partial)`.
  template <class Change>
  HWY_INLINE void change_partial(Columns columns, const Change& change) const {
    HWY_UNROLL(1)
    for (int part = 0, end = partial_count_; part < end; ++part) {
      const int i = indices_[part];
      columns.set(i, change(Channels(columns.get(i)), partial_[part]));
    }
  }

  /// The stages take no notice of coverage, so what was under the partly covered columns is mixed back in.
  HWY_INLINE void mix_back(Columns destination) const {
    change_partial(destination, [](const Channels& drawn, const Partial& partial)
                                    HWY_ATTR { return mix(partial.before, drawn, partial.weight); });
  }

  HWY_NOINLINE void shade_and_composite(Columns destination) const {
    HWY_ALIGN uint32_t pixels[kShadeColumns * kLanes];
    const Columns source(pixels);
    shade(source);
    if (!mixes_by_coverage(paint_.mode)) {
      change_partial(source, [](const Channels& shaded, const Partial& partial)
                                 HWY_ATTR { return scaled(shaded, partial.weight).joined(); });
    }
    composite(paint_.mode, source, nullptr, destination, count_);
    if (mixes_by_coverage(paint_.mode)) mix_back(destination);
  }

  HWY_INLINE void shade(Columns out) const {
    if (paint_.image != nullptr) {
      shade_image(*paint_.image, paint_.from_pixels, {first_, top_, count_}, out);
      if (paint_.tint != kWhite) apply_tint(paint_.tint, out, count_);
      return;
    }
    const Pixels base = hn::Set(kU32, paint_.gradient == nullptr ? paint_.tint : 0);
    for (int i = 0; i < count_; ++i) out.set(i, base);
    if (paint_.gradient != nullptr) blend_gradient(paint_, {first_, top_, count_}, out);
  }

  Columns columns_;
  const Paint& paint_;
  int top_;
  Occlusion occlusion_;
  Opening opening_;
  int first_ = 0;
  int count_ = 0;

  // The gathered columns that are not fully covered.
  int partial_count_ = 0;
  int indices_[kShadeColumns];
  Partial partial_[kShadeColumns];
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
