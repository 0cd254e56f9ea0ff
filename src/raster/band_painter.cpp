#include "raster/band_painter.h"

#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/band_painter.cpp"
#include <hwy/foreach_target.h>

#include "raster/box_shadow-inl.h"
#include "raster/glyph-inl.h"
#include "raster/layer-inl.h"
#include "raster/paint_brush-inl.h"
#include "raster/shapes-inl.h"
#include "raster/soft_clip-inl.h"
#include "raster/sprite-inl.h"
#include "raster/transfer-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

bool covers(const Command& command, const PixelBox& band) {
  return command.action.operation == Operation::rect && command.action.strength == kFullStrength &&
         command.box.contains(band.as<float>());
}

/// The columns that a command may change.
std::pair<int, int> extent(const Command& command) {
  const Operation operation = command.action.operation;
  if (operation >= Operation::begin_clip) return {};
  if (operation == Operation::run) return {command.run.x, command.run.end()};
  const FloatBox& box = operation <= Operation::dot ? command.box : command.item->bounds;
  return {static_cast<int>(box.left), ceil_to_int(box.right)};
}

/// Finds the blocks that the band will touch, and loads them unless its first command hides them all.
void start_band(const Wave& wave, int top, std::span<const CommandSlice> slices, Band& band) {
  const PixelBox box = wave.target.box();
  uint8_t* const touched = band.touched_blocks.data();
  band.is_started = true;
  band.was_loaded = !covers(slices[0].commands[0], {box.left, top, box.right, std::min(top + kLanes, box.bottom)});
  const bool looks_ahead = band.was_loaded && wave.finishes;
  std::ranges::fill(band.touched_blocks, !looks_ahead);
  if (looks_ahead) {
    for (const CommandSlice& slice : slices) {
      for (const Command& command : slice.commands) {
        const auto [x, end] = extent(command);
        const int end_block = (end + kLanes - 1) / kLanes;
        for (int block = x / kLanes; block < end_block; ++block) touched[block] = 1;
      }
    }
  }
  if (wave.damage != nullptr) {
    const std::span<const uint8_t> cells = wave.damage->cells_at(top);
    for (int x = box.left; x < box.right; x += kLanes) touched[x / kLanes] &= cells[x / Damage::kCellWidth];
  }
  if (!band.was_loaded) return;
  const BandTransfer transfer(wave.target, top, Columns(band.top_layer()));
  for (int x = box.left; x < box.right; x += kLanes) {
    if (touched[x / kLanes] != 0) transfer.load_block(x - box.left);
  }
}

/// Stores the blocks that are touched, or with no `touched`, all of them.
void store_blocks(const Target& target, int top, const uint8_t* touched, Band& band) {
  const BandTransfer transfer(target, top, Columns(band.top_layer()));
  for (int x = 0; x < target.pixels.width; x += kLanes) {
    if (touched == nullptr || touched[(target.left + x) / kLanes] != 0) transfer.store_block(x, band.was_loaded);
  }
  hwy::FlushStream();
}

template <class Brush>
HWY_INLINE void paint_shape(const Command& command, const uint8_t* coverage, Floats rows, Brush& brush) {
  switch (command.action.operation) {
    case Operation::rect: return paint_rect(command.box, rows, brush);
    case Operation::dot: return paint_dot(command.box, rows, brush);
    case Operation::round_box: return paint_round_box(*command.item, rows, brush);
    case Operation::run: return paint_run(command.run, coverage, brush);
    case Operation::glyphs: return paint_glyphs(*command.item, static_cast<int>(hn::GetLane(rows)), brush);
    default: return paint_box_shadow(*command.item, rows, brush);
  }
}

/// All but shapes in a plain color, which are kept apart so that their loop stays small.
HWY_NOINLINE void run_other(const Command& command, uint32_t number, const uint8_t* coverage, const Wave& wave, int top,
                            Band& band) {
  const Columns columns(band.top_layer());
  const Floats rows = lane_indices() + splat(static_cast<float>(top));
  const ClipKeeper keeper(band, columns, command.action.operation == Operation::keep_inverted_run);
  switch (command.action.operation) {
    case Operation::sprite: return SpritePainter(*command.item, top, columns).paint();
    case Operation::color_matrix: return BandPart(*command.item, rows, band).recolor(*command.item->color_matrix);
    case Operation::read_back: return store_blocks(wave.read_back, top, nullptr, band);
    case Operation::begin_layer: return BandPart(*command.item, rows, band).begin_layer();
    case Operation::end_layer: return BandPart(*command.item, rows, band).end_layer(command.item->layer);
    case Operation::begin_clip: return keeper.begin();
    case Operation::keep_run:
    case Operation::keep_inverted_run: return paint_run(command.run, coverage, keeper);
    case Operation::keep_gap: return keeper.span(command.run.x, command.run.end(), hn::Zero(kU16));
    case Operation::end_clip: return keeper.end();
    default: {
      PaintBrush brush(columns, wave.paints[command.action.goal], top, {band.last_covers.data(), number});
      paint_shape(command, coverage, rows, brush);
      brush.flush();
    }
  }
}

/// `before` commands came before the slice.
void run_commands(const CommandSlice& slice, size_t before, const Wave& wave, int top, Band& band) {
  Columns columns(band.top_layer());
  const Floats rows = lane_indices() + splat(static_cast<float>(top));
  const auto number_of = [&](const Command& command) {
    return static_cast<uint32_t>(before + (&command - slice.commands.data()) + 1);
  };
  for (const Command& command : slice.commands) {
    if (command.action.operation <= Operation::box_shadow && command.action.strength != kPaintStrength) [[likely]] {
      const SolidBrush brush(columns, command.action);
      if (wave.finds_covers && command.action.operation == Operation::rect && command.box.width() >= kWideRect)
          [[unlikely]] {
        const Occlusion occlusion{band.last_covers.data(), number_of(command)};
        occlusion.each_visible_part(command.box, [&](const FloatBox& part) HWY_ATTR { paint_rect(part, rows, brush); });
      } else {
        paint_shape(command, slice.coverage, rows, brush);
      }
    } else {
      run_other(command, number_of(command), slice.coverage, wave, top, band);
      columns = Columns(band.top_layer());
    }
  }
}

void paint_band(const Wave& wave, int index, std::span<const CommandSlice> slices, Band& band) {
  const int top = index * kLanes;
  if (!band.is_started && !slices.empty()) start_band(wave, top, slices, band);
  if (wave.finds_covers && !slices.empty()) find_covers(wave, top, slices, band);
  size_t before = 0;
  for (const CommandSlice& slice : slices)
    run_commands(slice, std::exchange(before, before + slice.commands.size()), wave, top, band);
  if (wave.finishes && std::exchange(band.is_started, false))
    store_blocks(wave.target, top, band.touched_blocks.data(), band);
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

void Band::reserve(const Target& target, const Nesting& nesting) {
  const auto rows = static_cast<size_t>(band_rows());
  const size_t width = round_up(static_cast<size_t>(target.box().right) + kRunOverhang, rows);
  const size_t kept = nesting.clip_columns + nesting.clips * (kRunOverhang + 1);
  layer_size = width * rows;
  layers.reset(layer_size * (nesting.layers + 1));
  touched_blocks.reset(width / rows);
  last_covers.reset(width / rows);
  open_groups = 0;
  kept_columns.reset(2 * kept * rows);
  kept_x.clear();
  kept_x.room_for(kept);
  open_layers = 0;
  is_started = false;
}

void paint_band(const Wave& wave, int index, std::span<const CommandSlice> slices, Band& band) {
  GESSO_DISPATCH(paint_band)(wave, index, slices, band);
}

}  // namespace gesso::engine
#endif
