// Soft clips. Shapes know nothing of them: they draw in full, and the clip's end takes back what fell outside. So
// shapes that overlap on the clip's edge blend with each other before they blend with what was there.
#if defined(GESSO_RASTER_SOFT_CLIP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_SOFT_CLIP_INL_H
#undef GESSO_RASTER_SOFT_CLIP_INL_H
#else
#define GESSO_RASTER_SOFT_CLIP_INL_H
#endif

#include "raster/band_painter.h"
#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// Is handed the clip's coverage as a brush would be, and keeps the columns that are not wholly inside.
class ClipKeeper {
 public:
  /// If it `inverts`, the clip is the outside of the shape.
  ClipKeeper(Band& band, Columns columns, bool inverts = false)
      : band_(band),
        columns_(columns),
        kept_(band.kept_columns.data()),
        inversion_(hn::Set(kU16, inverts ? 0xFFFF : 0)) {}

  HWY_INLINE void begin() const { push(kClipStart); }

  HWY_INLINE void column(int x, Coverage coverage) const {
    const int slot = push(x);
    kept_.set(2 * slot, columns_.get(x));
    kept_.set(2 * slot + 1, hn::BitCast(kU32, weight_of(coverage ^ inversion_, hn::Set(kU16, kFullStrength))));
  }

  HWY_INLINE void span(int x, int end, Coverage coverage) const {
    if (is_full(coverage ^ inversion_)) return;
    for (; x < end; ++x) column(x, coverage);
  }

  HWY_INLINE void end() const {
    for (; band_.kept_x.back() != kClipStart; band_.kept_x.pop_back()) {
      const int x = band_.kept_x.back();
      const int slot = static_cast<int>(band_.kept_x.size()) - 1;
      columns_.set(x, mix(kept_.get(2 * slot), Channels(columns_.get(x)), hn::BitCast(kI16, kept_.get(2 * slot + 1))));
    }
    band_.kept_x.pop_back();
  }

 private:
  static constexpr int32_t kClipStart = -1;

  HWY_INLINE int push(int32_t x) const {
    band_.kept_x.push_back(x);  // Band::reserve made the room.
    return static_cast<int>(band_.kept_x.size()) - 1;
  }

  Band& band_;
  Columns columns_;
  Columns kept_;
  Coverage inversion_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
