#include "raster/band_painter.h"

#include "base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/band_painter.cpp"
#include <hwy/foreach_target.h>

#include "raster/shapes-inl.h"
#include "raster/soft_clip-inl.h"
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
  switch (command.action.operation) {
    case Operation::rect:
    case Operation::dot: return {static_cast<int>(command.box.left), ceil_to_int(command.box.right)};
    case Operation::round_box:
      return {static_cast<int>(command.item->bounds.left), ceil_to_int(command.item->bounds.right)};
    case Operation::run: return {command.run.x, command.run.end()};
    default: return {};
  }
}

/// Finds the blocks that the band will touch, and loads them unless its first command hides them all.
void start_band(const Pixmap& target, int top, std::span<const CommandSlice> slices, bool finishes, Band& band) {
  const int blocks = (target.width + kLanes - 1) / kLanes;
  uint8_t* const touched = band.touched_blocks.data();
  band.is_started = true;
  band.was_loaded = !covers(slices[0].commands[0], {0, top, target.width, std::min(top + kLanes, target.height)});
  const bool looks_ahead = band.was_loaded && finishes;
  std::fill_n(touched, blocks, !looks_ahead);
  if (looks_ahead) {
    for (const CommandSlice& slice : slices) {
      for (const Command& command : slice.commands) {
        const auto [x, end] = extent(command);
        const int end_block = (end + kLanes - 1) / kLanes;
        for (int block = x / kLanes; block < end_block; ++block) touched[block] = 1;
      }
    }
  }
  if (!band.was_loaded) return;
  const BandTransfer transfer(target, top, Columns(band.columns.data()));
  for (int block = 0; block < blocks; ++block) {
    if (touched[block] != 0) transfer.load_block(block * kLanes);
  }
}

void run_commands(const CommandSlice& slice, int top, Band& band) {
  const Columns columns(band.columns.data());
  const Floats rows = lane_indices() + splat(static_cast<float>(top));
  for (const Command& command : slice.commands) {
    const SolidBrush brush(columns, command.action);
    switch (command.action.operation) {
      case Operation::rect: paint_rect(command.box, rows, brush); break;
      case Operation::dot: paint_dot(command.box, rows, brush); break;
      case Operation::round_box: paint_round_box(*command.item, rows, brush); break;
      case Operation::run: paint_run(command.run, slice.coverage, brush); break;
      case Operation::begin_clip: ClipKeeper(band).begin(); break;
      case Operation::keep_run: paint_run(command.run, slice.coverage, ClipKeeper(band)); break;
      case Operation::keep_gap: ClipKeeper(band).span(command.run.x, command.run.end(), hn::Zero(kU16)); break;
      case Operation::end_clip: ClipKeeper(band).end(); break;
    }
  }
}

void finish_band(const Pixmap& target, int top, Band& band) {
  const BandTransfer transfer(target, top, Columns(band.columns.data()));
  for (int x = 0; x < target.width; x += kLanes) {
    if (band.touched_blocks[x / kLanes] != 0) transfer.store_block(x, band.was_loaded);
  }
  band.is_started = false;
}

void paint_band(const Pixmap& target, int index, std::span<const CommandSlice> slices, bool finishes, Band& band) {
  const int top = index * kLanes;
  if (!band.is_started && !slices.empty()) start_band(target, top, slices, finishes, band);
  for (const CommandSlice& slice : slices) run_commands(slice, top, band);
  if (band.is_started && finishes) finish_band(target, top, band);
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

void Band::reserve(const Pixmap& target, const DisplayList& list) {
  const auto rows = static_cast<size_t>(band_rows());
  const size_t width = round_up(static_cast<size_t>(target.width) + kRunOverhang, rows);
  const size_t kept = list.clip_columns + list.clip_depth * (kRunOverhang + 1);
  columns.reset(width * rows);
  touched_blocks.reset(width / rows);
  kept_columns.reset(2 * kept * rows);
  kept_x.clear();
  kept_x.room_for(kept);
  is_started = false;
}

void paint_band(const Pixmap& target, int index, std::span<const CommandSlice> slices, bool finishes, Band& band) {
  GESSO_DISPATCH(paint_band)(target, index, slices, finishes, band);
}

}  // namespace gesso::engine
#endif
