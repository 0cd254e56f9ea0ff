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
    add_partial(coverage);
  }

  /// The columns of an edge are all taken as partly covered, as telling them apart would defeat branch prediction.
  HWY_INLINE void quad(int x, Words quad) {
    if (!opening_.holds(x, x + kQuadColumns)) [[unlikely]]
      return quad_by_columns(x, quad);
    if (x != first_ + count_ || count_ + kQuadColumns > kShadeColumns) start_at(x);
    HWY_UNROLL(4)
    for (int i = 0; i < kQuadColumns; ++i) add_partial(coverage_in_quad(quad, i));
  }

  HWY_INLINE void span(int x, int end, Coverage coverage) {
    x = std::max(x, opening_.left);
    end = std::min(end, opening_.right);
    if (x >= end || is_none(coverage)) return;
    if (x != first_ + count_) start_at(x);
    const Words weight = hn::BitCast(kU32, weight_of(coverage, hn::Set(kU16, kFullStrength)));
    const bool is_whole = is_full(coverage);
    while (x < end) {
      if (count_ == kShadeColumns) start_at(x);
      const int added = std::min(end - x, kShadeColumns - count_);
      if (!is_whole) {
        Columns(weights_).set(partial_count_, weight);
        partial_[partial_count_++] = {count_, count_ + added};
      }
      count_ += added;
      x += added;
    }
  }

  /// Comes after the last column.
  HWY_NOINLINE void flush() {
    // Only the end is trimmed, because rounding depends on where a stretch starts.
    count_ = occlusion_.visible_end(first_, first_ + count_) - first_;
    if (count_ == 0) return;
    const Columns destination(columns_.at(first_));
    HWY_ALIGN uint32_t spare[kShadeColumns * kLanes];
    const bool is_over = paint_.mode == BlendMode::source_over;
    if (paint_.gradient != nullptr && is_over) {
      in_place(destination, Columns(spare),
               [&]() HWY_ATTR { blend_gradient(paint_, {first_, top_, count_}, destination); });
    } else if (paint_.mode == BlendMode::copy || (is_over && paint_.is_opaque)) {
      in_place(destination, Columns(spare), [&]() HWY_ATTR { shade(destination); });
    } else if (mixes_by_coverage(paint_.mode)) {
      HWY_ALIGN uint32_t source[kShadeColumns * kLanes];
      shade(Columns(source));
      in_place(destination, Columns(spare),
               [&]() HWY_ATTR { composite(paint_.mode, Columns(source), nullptr, destination, count_); });
    } else {
      const Columns source(spare);
      shade(source);
      each_partial([&](int i, Shorts weight)
                       HWY_ATTR { source.set(i, scaled(Channels(source.get(i)), weight).joined()); });
      composite(paint_.mode, source, nullptr, destination, count_);
    }
  }

 private:
  HWY_NOINLINE void quad_by_columns(int x, Words quad) {
    for (int i = 0; i < kQuadColumns; ++i) column(x + i, coverage_in_quad(quad, i));
  }

  HWY_INLINE void add_partial(Coverage coverage) {
    const int column = count_++;
    const int part = partial_count_++;
    partial_[part] = {column, column + 1};
    Columns(weights_).set(part, hn::BitCast(kU32, weight_of(coverage, hn::Set(kU16, kFullStrength))));
  }

  HWY_INLINE void start_at(int x) {
    if (count_ > 0) flush();
    first_ = x;
    count_ = partial_count_ = 0;
  }

  template <class Use>
  HWY_INLINE void each_partial(const Use& use) {
    for (int part = 0; part < partial_count_; ++part) {
      const Shorts weight = hn::BitCast(kI16, Columns(weights_).get(part));
      const auto [from, end] = partial_[part];
      HWY_UNROLL(1)
      for (int i = from, shown = std::min(end, count_); i < shown; ++i) use(i, weight);
    }
  }

  /// `draw` takes no notice of coverage, so the columns that are partly covered are kept and mixed back in.
  template <class Draw>
  HWY_INLINE void in_place(Columns destination, Columns kept, const Draw& draw) {
    each_partial([&](int i, Shorts /*weight*/) HWY_ATTR { kept.set(i, destination.get(i)); });
    draw();
    each_partial([&](int i, Shorts weight)
                     HWY_ATTR { destination.set(i, mix(kept.get(i), Channels(destination.get(i)), weight)); });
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

  struct Part {
    int from;
    int end;
  };

  Columns columns_;
  const Paint& paint_;
  int top_;
  Occlusion occlusion_;
  Opening opening_;
  int first_ = 0;
  int count_ = 0;

  // The gathered columns that are not fully covered, and a column of weights for each part.
  int partial_count_ = 0;
  Part partial_[kShadeColumns];
  HWY_ALIGN uint32_t weights_[kShadeColumns * kLanes];
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
