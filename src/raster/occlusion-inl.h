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

/// What is painted over, as one command sees it.
struct Occlusion {
  /// `end`, less the columns before it that will not show.
  int visible_end(int x, int end) const {
    while (end > x && last_covers[(end - 1) / kLanes] > number) end = (end - 1) / kLanes * kLanes;
    return std::max(end, x);
  }

  template <class Use>
  HWY_INLINE void each_visible_part(const FloatBox& box, const Use& use) const {
    const int end = (ceil_to_int(box.right) + kLanes - 1) / kLanes;
    for (int block = static_cast<int>(box.left) / kLanes; block < end; ++block) {
      const int first = block;
      while (block < end && last_covers[block] <= number) ++block;
      if (block > first)
        use(box.intersection(
            {static_cast<float>(first * kLanes), box.top, static_cast<float>(block * kLanes), box.bottom}));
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
  return {run.end() - (is_full(coverage_in_quad<3>(last_quad)) ? run.span : 0), run.end()};
}

/// Gives each block the number of the last command that covers it, counted from 1.
HWY_INLINE void find_covers(const Wave& wave, int top, std::span<const CommandSlice> slices, Band& band) {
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
