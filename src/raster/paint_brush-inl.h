// The brush for any paint. It gathers the coverage of neighboring columns, and then runs each stage over all of them.
#if defined(GESSO_RASTER_PAINT_BRUSH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_PAINT_BRUSH_INL_H
#undef GESSO_RASTER_PAINT_BRUSH_INL_H
#else
#define GESSO_RASTER_PAINT_BRUSH_INL_H
#endif

#include "raster/stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

class PaintBrush {
 public:
  PaintBrush(Columns columns, const Paint& paint, int top) : columns_(columns), paint_(paint), top_(top) {}

  HWY_INLINE void column(int x, Coverage coverage) { span(x, x + 1, coverage); }

  HWY_INLINE void span(int x, int end, Coverage coverage) {
    if (x >= end || is_none(coverage)) return;
    if (x != first_ + count_) start_at(x);
    const Words weight = hn::BitCast(kU32, weight_of(coverage, hn::Set(kU16, kFullStrength)));
    const bool is_whole = is_full(coverage);
    while (x < end) {
      if (count_ == kShadeColumns) start_at(x);
      const int added = std::min(end - x, kShadeColumns - count_);
      if (!is_whole && is_whole_) fill_weights(0, count_, hn::Set(kU32, 0x7FFF7FFF));
      is_whole_ &= is_whole;
      if (!is_whole_) fill_weights(count_, count_ + added, weight);
      count_ += added;
      x += added;
    }
  }

  /// Comes after the last column.
  HWY_NOINLINE void flush() {
    if (count_ == 0) return;
    const Columns destination(columns_.at(first_));
    if (is_whole_ && (paint_.mode == BlendMode::copy || (paint_.mode == BlendMode::source_over && paint_.is_opaque))) {
      shade(destination);
      return;
    }
    HWY_ALIGN uint32_t source[kShadeColumns * kLanes];
    shade(Columns(source));
    composite(paint_.mode, Columns(source), {is_whole_ ? nullptr : weights_, kLanes}, destination, count_);
  }

 private:
  HWY_INLINE void start_at(int x) {
    flush();
    first_ = x;
    count_ = 0;
    is_whole_ = true;
  }

  HWY_INLINE void fill_weights(int from, int end, Words weight) {
    for (; from < end; ++from) Columns(weights_).set(from, weight);
  }

  HWY_INLINE void shade(Columns out) const {
    if (paint_.gradient != nullptr) {
      shade_gradient(*paint_.gradient, paint_.from_pixels, {first_, top_, count_}, out);
    } else if (paint_.image != nullptr) {
      shade_image(*paint_.image, paint_.from_pixels, {first_, top_, count_}, out);
    } else {
      for (int i = 0; i < count_; ++i) out.set(i, hn::Set(kU32, paint_.tint));
      return;
    }
    if (paint_.tint != kWhite) apply_tint(paint_.tint, out, count_);
  }

  Columns columns_;
  const Paint& paint_;
  int top_;
  int first_ = 0;
  int count_ = 0;
  bool is_whole_ = true;  // Every gathered column is fully covered, and `weights_` is not filled in.
  HWY_ALIGN uint32_t weights_[kShadeColumns * kLanes];
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
