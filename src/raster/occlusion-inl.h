// Finds where a band's later commands paint over its earlier ones, so that gradients, images and wide rectangles can
// leave those parts out.
#if defined(GESSO_RASTER_OCCLUSION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_OCCLUSION_INL_H
#undef GESSO_RASTER_OCCLUSION_INL_H
#else
#define GESSO_RASTER_OCCLUSION_INL_H
#endif

#include "raster/band_painter.h"
#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// The first index from `from` whose value passes a test of vectors, or else `end`. It reads a little past that.
template <class T, class Test>
HWY_INLINE int first_where(const T* values, int from, int end, const Test& test) {
  constexpr hn::ScalableTag<T> kTag;
  for (; from < end; from += static_cast<int>(hn::Lanes(kTag))) {
    const auto passes = test(hn::LoadU(kTag, values + from));
    if (!hn::AllFalse(kTag, passes))
      return std::min(from + static_cast<int>(hn::FindKnownFirstTrue(kTag, passes)), end);
  }
  return end;
}

/// What is painted over, as one command sees it.
struct Occlusion {
  /// `end`, less the columns before it that will not show.
  int visible_end(int x, int end) const {
    while (end > x && last_covers[(end - 1) / kLanes] > number) end = (end - 1) / kLanes * kLanes;
    return std::max(end, x);
  }

  /// Calls `use(x, end)` for the stretches of these columns that may show.
  template <class Use>
  HWY_INLINE void each_visible_part(int x, int end, const Use& use) const {
    const int end_block = (end + kLanes - 1) / kLanes;
    const Words own = hn::Set(kU32, number);
    for (int block = x / kLanes; block < end_block;) {
      const int first = first_where(last_covers, block, end_block, [&](Words last) HWY_ATTR { return last <= own; });
      block = first_where(last_covers, first, end_block, [&](Words last) HWY_ATTR { return last > own; });
      if (block > first) use(std::max(first * kLanes, x), std::min(block * kLanes, end));
    }
  }

  const uint32_t* last_covers;
  uint32_t number;
};

/// It writes whole vectors, and then puts back what lay past the end, as the counts are hard to foresee.
HWY_INLINE void set_some(uint32_t* values, int count, uint32_t value) {
  const Words after = hn::LoadU(kU32, values + count);
  HWY_UNROLL(1)
  for (int i = 0; i < count; i += kLanes) hn::StoreU(hn::Set(kU32, value), kU32, values + i);
  hn::StoreU(after, kU32, values + count);
}

/// The columns of a run that follow its quads, if they are fully covered and enough to matter.
HWY_INLINE Opening full_span(const Run& run, const uint8_t* coverage) {
  if (run.span < kLanes) return {0, 0};
  const Words last_quad = hn::Load(
      kU32, reinterpret_cast<const uint32_t*>(coverage + run.offset) + static_cast<ptrdiff_t>(run.quads - 1) * kLanes);
  return {run.end() - (is_full(coverage_in_quad(last_quad, 3)) ? run.span : 0), run.end()};
}

/// The columns of which a command replaces every pixel, if it is in no clip or layer.
HWY_INLINE Opening covered_columns(const Command& command, const uint8_t* coverage, const Wave& wave, int top) {
  const Action action = command.action;
  const auto hides = [&] {
    if (action.strength != kPaintStrength) return action.strength == kFullStrength;
    const Paint& paint = wave.paints[action.goal];
    return paint.is_opaque && paint.mode == BlendMode::source_over;
  };
  if (action.operation == Operation::run) return hides() ? full_span(command.run, coverage) : Opening{0, 0};
  if (action.operation != Operation::rect) return {0, 0};
  const FloatBox& box = command.box;
  const bool is_as_tall = box.top <= static_cast<float>(top) && box.bottom >= static_cast<float>(top + kLanes);
  return is_as_tall && hides() ? Opening{ceil_to_int(box.left), static_cast<int>(box.right)} : Opening{0, 0};
}

/// Keeps count of the open clips and layers. `whole` becomes the widest stretch that an outermost clip does not cut.
HWY_INLINE void follow_groups(const Command& command, const uint8_t* coverage, int& open_groups, Opening& whole) {
  const Operation operation = command.action.operation;
  if (operation == Operation::begin_clip || operation == Operation::begin_layer) ++open_groups;
  if (operation == Operation::end_clip || operation == Operation::end_layer) --open_groups;
  if (open_groups == 0) whole = {0, 0};
  if (open_groups != 1 || operation != Operation::keep_run) return;
  const Opening span = full_span(command.run, coverage);
  if (span.right - span.left > whole.right - whole.left) whole = span;
}

/// Gives each block the number of the last command that covers it, counted from 1. Of the commands in groups, only
/// those directly in an outermost clip count.
inline HWY_NOINLINE void find_covers(const Wave& wave, int top, std::span<const CommandSlice> slices, Band& band) {
  std::ranges::fill(band.last_covers, 0);
  uint32_t number = 0;
  Opening whole{0, 0};
  for (const CommandSlice& slice : slices) {
    for (const Command& command : slice.commands) {
      ++number;
      if (command.action.operation >= Operation::begin_layer) [[unlikely]] {
        follow_groups(command, slice.coverage, band.open_groups, whole);
      } else if (band.open_groups <= 1) {
        const Opening covered = covered_columns(command, slice.coverage, wave, top);
        const auto [x, end] = band.open_groups == 0 ? covered : covered.within(whole);
        uint32_t* const covers = band.last_covers.data();
        const int first = (x + kLanes - 1) / kLanes;
        const int count = end / kLanes - first;
        if (count > 0) set_some(covers + first, count, number);
      }
    }
  }
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
