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

/// The columns of which a command replaces every pixel, if it is in no clip or layer.
HWY_INLINE std::pair<int, int> covered_columns(const Command& command, const uint8_t* coverage, const Wave& wave,
                                               int top) {
  const Action action = command.action;
  if (action.operation != Operation::rect && action.operation != Operation::run) return {};
  const auto is_opaque = [](const Paint& paint) { return paint.is_opaque && paint.mode == BlendMode::source_over; };
  if (action.strength == kPaintStrength ? !is_opaque(wave.paints[action.goal]) : action.strength != kFullStrength)
    return {};
  if (action.operation == Operation::rect) {
    const FloatBox& box = command.box;
    if (box.top > static_cast<float>(top) || box.bottom < static_cast<float>(top + kLanes)) return {};
    return {ceil_to_int(box.left), static_cast<int>(box.right)};
  }
  const Run& run = command.run;
  if (run.span < kLanes) return {};
  const Words last_quad = hn::Load(
      kU32, reinterpret_cast<const uint32_t*>(coverage + run.offset) + static_cast<ptrdiff_t>(run.quads - 1) * kLanes);
  return {run.end() - (is_full(coverage_in_quad(last_quad, 3)) ? run.span : 0), run.end()};
}

/// Gives each block the number of the last command that covers it, counted from 1.
inline HWY_NOINLINE void find_covers(const Wave& wave, int top, std::span<const CommandSlice> slices, Band& band) {
  std::ranges::fill(band.last_covers, 0);
  uint32_t number = 0;
  for (const CommandSlice& slice : slices) {
    for (const Command& command : slice.commands) {
      ++number;
      const Operation operation = command.action.operation;
      if (operation == Operation::begin_clip || operation == Operation::begin_layer) ++band.open_groups;
      if (operation == Operation::end_clip || operation == Operation::end_layer) --band.open_groups;
      if (band.open_groups > 0) continue;
      const auto [x, end] = covered_columns(command, slice.coverage, wave, top);
      for (int block = (x + kLanes - 1) / kLanes; block < end / kLanes; ++block) band.last_covers[block] = number;
    }
  }
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
