// Soft clips. Shapes draw in full between the first and last columns that a clip has in their band, and the clip's end
// takes back what fell outside. So shapes that overlap on the clip's edge blend with each other before they blend with
// what was there.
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

/// Hands a brush only the columns in an opening.
template <class Brush>
class NarrowBrush {
 public:
  NarrowBrush(Brush& brush, Opening opening) : brush_(brush), opening_(opening) {}

  HWY_INLINE void column(int x, Coverage coverage) const {
    if (opening_.holds(x, x + 1)) brush_.column(x, coverage);
  }

  HWY_INLINE void span(int x, int end, Coverage coverage) const {
    brush_.span(std::max(x, opening_.left), std::min(end, opening_.right), coverage);
  }

 private:
  Brush& brush_;
  Opening opening_;
};

/// Is handed the clip's coverage as a brush would be, and keeps the columns that are not wholly inside.
class ClipKeeper {
 public:
  /// If it `inverts`, the clip is the outside of the shape.
  ClipKeeper(Band& band, Columns columns, bool inverts = false)
      : band_(band),
        columns_(columns),
        kept_(band.kept_columns.data()),
        inversion_(hn::Set(kU16, inverts ? 0xFFFF : 0)) {}

  HWY_INLINE void begin() const {
    band_.kept.push_back({});
    band_.openings.push_back(band_.openings.back());
  }

  HWY_INLINE void narrow(int x, int end) const { band_.openings.back() = band_.openings.back().within({x, end}); }

  HWY_INLINE void column(int x, Coverage coverage) const { keep(x, 1, coverage ^ inversion_); }

  HWY_INLINE void span(int x, int end, Coverage coverage) const {
    if (end > x && !is_full(coverage ^ inversion_)) keep(x, end - x, coverage ^ inversion_);
  }

  HWY_INLINE void end() const {
    const Columns columns = columns_;
    const Columns kept = kept_;
    int top = band_.kept_column_count;
    Band::Kept* entry = &band_.kept.back();
    for (; entry->count > 0; --entry) {
      const auto [x, count] = *entry;
      const Shorts weight = hn::BitCast(kI16, kept.get(top - 1));
      top -= count + 1;
      if (count > 1 && hn::AllTrue(kI16, weight == hn::Zero(kI16))) {
        std::copy(kept.at(top), kept.at(top + count), columns.at(x));
        continue;
      }
      HWY_UNROLL(1)
      for (int i = 0; i < count; ++i) columns.set(x + i, mix(kept.get(top + i), Channels(columns.get(x + i)), weight));
    }
    band_.kept.set_end(entry);
    band_.openings.pop_back();
    band_.kept_column_count = top;
  }

 private:
  HWY_INLINE void keep(int x, int count, Coverage inside) const {
    const int first = std::exchange(band_.kept_column_count, band_.kept_column_count + count + 1);
    band_.kept.push_back({x, count});  // Band::reserve made the room.
    std::copy_n(columns_.at(x), count * kLanes, kept_.at(first));
    kept_.set(first + count, hn::BitCast(kU32, weight_of(inside, hn::Set(kU16, kFullStrength))));
  }

  Band& band_;
  Columns columns_;
  Columns kept_;
  Coverage inversion_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
