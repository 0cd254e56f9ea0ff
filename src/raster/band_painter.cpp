#include "raster/band_painter.h"

#include <utility>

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

/// Looking ahead costs more than it saves when there are this many commands for each block.
constexpr size_t kCrowded = 1;

/// Most ranges lie within one aligned vector, which leaves no branch to foresee.
HWY_INLINE void mark_blocks(BlockUse* blocks, int from, int end) {
  constexpr int kCount = 4 * kLanes;
  const auto painted = hn::Set(kU8, std::to_underlying(BlockUse::painted));
  for (int at = from / kCount * kCount; at < end; at += kCount) {
    auto* const uses = reinterpret_cast<uint8_t*>(blocks + at);
    const auto inside =
        hn::AndNot(hn::FirstN(kU8, std::max(from - at, 0)), hn::FirstN(kU8, std::min(end - at, kCount)));
    hn::Store(hn::IfThenElse(inside, painted, hn::Load(kU8, uses)), kU8, uses);
  }
}

void mark_painted(std::span<const CommandSlice> slices, size_t skipped, BlockUse* blocks) {
  for (const CommandSlice& slice : slices) {
    for (const Command& command : slice.commands.subspan(std::exchange(skipped, 0))) {
      const auto [x, end] = extent(command);
      // Whole cache lines, as writing one in two ways is slow.
      mark_blocks(blocks, x / kLineColumns * kLineBlocks, round_up(end, kLineColumns) / kLanes);
    }
  }
}

/// Calls `visit(use, x, end)` for each stretch of blocks that have the same use. Its columns count from the box's left.
template <class Visit>
HWY_INLINE void each_stretch(const Band& band, const PixelBox& box, const Visit& visit) {
  const BlockUse* const blocks = band.blocks.data() + box.left / kLanes;
  const int count = (box.width() + kLanes - 1) / kLanes;
  for (int first = 0, end = 0; first < count; first = end) {
    const auto same = hn::Set(kU8, std::to_underlying(blocks[first]));
    end = first_where(reinterpret_cast<const uint8_t*>(blocks), first, count,
                      [&](auto uses) HWY_ATTR { return uses != same; });
    visit(blocks[first], first * kLanes, std::min(end * kLanes, box.width()));
  }
}

/// Gives each block that will be painted its first pixels: those of the target, or the color of a first command that
/// hides them all. Returns the number of commands that this has run.
HWY_NOINLINE size_t start_band(const Wave& wave, int top, std::span<const CommandSlice> slices, Band& band) {
  const PixelBox box = wave.target.box();
  const Command& first = slices[0].commands[0];
  band.is_started = true;
  band.was_loaded = !covers(first, {box.left, top, box.right, std::min(top + kLanes, box.bottom)});
  const size_t done = band.was_loaded ? 0 : 1;
  size_t count = 0;
  for (const CommandSlice& slice : slices) count += slice.commands.size();
  const bool looks_ahead = wave.finishes && (band.was_loaded || count < kCrowded * band.blocks.size());
  std::ranges::fill(band.blocks, !looks_ahead      ? BlockUse::painted
                                 : band.was_loaded ? BlockUse::none
                                                   : BlockUse::background);
  BlockUse* const blocks = band.blocks.data();
  if (looks_ahead) mark_painted(slices, done, blocks);
  if (wave.damage != nullptr) {
    const std::span<const uint8_t> cells = wave.damage->cells_at(top);
    for (int x = box.left; x < box.right; x += kLanes) {
      if (cells[x / Damage::kCellWidth] == 0) blocks[x / kLanes] = BlockUse::none;
    }
  }
  const BandTransfer transfer(wave.target, top, Columns(band.top_layer()));
  const SolidBrush background(Columns(band.top_layer()), first.action);
  each_stretch(band, box, [&](BlockUse use, int x, int end) HWY_ATTR {
    if (use != BlockUse::painted) return;
    const auto fill = [&](int from, int to) HWY_ATTR { background.span(from, to, hn::Set(kU16, 0xFFFF)); };
    if (!band.was_loaded && !wave.finds_covers) return fill(box.left + x, box.left + end);
    if (!band.was_loaded)
      return Occlusion{band.last_covers.data(), 1}.each_visible_part(box.left + x, box.left + end, fill);
    for (; x < end; x += kLanes) transfer.load_block(x);
  });
  return done;
}

HWY_NOINLINE void finish_band(const Target& target, int top, uint32_t background, Band& band) {
  const BandTransfer transfer(target, top, Columns(band.top_layer()));
  each_stretch(band, target.box(), [&](BlockUse use, int x, int end) HWY_ATTR {
    if (use == BlockUse::painted) transfer.store(x, end, band.was_loaded);
    if (use == BlockUse::background) transfer.fill(x, end, background);
  });
  transfer.finish();
}

void read_back(const Target& copy, int top, Band& band) {
  const BandTransfer transfer(copy, top, Columns(band.top_layer()));
  transfer.store(0, copy.pixels.width, band.was_loaded);
  transfer.finish();
}

template <class Brush>
HWY_INLINE void paint_shape(const Command& command, const uint8_t* coverage, Floats rows, Brush& brush) {
  switch (command.action.operation) {
    case Operation::rect: return paint_rect(command.box, rows, brush);
    case Operation::dot: return paint_dot(command.box, rows, brush);
    case Operation::round_box:
      return paint_round_box(*command.item->round_box, touched_pixels(command.item->bounds), rows, brush);
    case Operation::run: return paint_run(command.run, coverage, brush);
    case Operation::glyphs: return paint_glyphs(*command.item, static_cast<int>(hn::GetLane(rows)), brush);
    default: return paint_box_shadow(*command.item, rows, brush);
  }
}

bool is_wide(const Command& command) {
  constexpr int kWideSpan = 48;
  const Operation operation = command.action.operation;
  if (operation == Operation::round_box) return command.item->bounds.width() >= kWideRect / 2;
  return operation == Operation::run ? command.run.span >= kWideSpan
                                     : operation == Operation::rect && command.box.width() >= kWideRect;
}

/// For a rectangle or a rounded box, which can be painted in parts.
HWY_NOINLINE void paint_visible_parts(const Command& command, Opening opening, Floats rows, Columns columns,
                                      Occlusion occlusion) {
  const auto [left, right] = extent(command);
  opening = opening.within({left, right});
  const SolidBrush brush(columns, command.action);
  occlusion.each_visible_part(opening.left, opening.right, [&](int x, int end) HWY_ATTR {
    if (command.action.operation == Operation::round_box)
      return paint_round_box(*command.item->round_box, Opening{x, end}.cut(touched_pixels(command.item->bounds)), rows,
                             brush);
    const FloatBox& box = command.box;
    paint_rect(box.intersection({static_cast<float>(x), box.top, static_cast<float>(end), box.bottom}), rows, brush);
  });
}

HWY_INLINE void paint_what_shows(const Command& command, const uint8_t* coverage, Floats rows, Columns columns,
                                 Occlusion occlusion) {
  if (command.action.operation != Operation::run) return paint_visible_parts(command, {}, rows, columns, occlusion);
  const Run& run = command.run;
  const SolidBrush brush(columns, command.action);
  const Coverage last = paint_quads(run, coverage, brush);
  occlusion.each_visible_part(run.end() - run.span, run.end(),
                              [&](int x, int end) HWY_ATTR { brush.span(x, end, last); });
}

/// A shape in a plain color, where a clip has narrowed the band. Returns false if that makes no difference.
HWY_NOINLINE bool paint_narrowly(const Command& command, const uint8_t* coverage, Floats rows, Columns columns,
                                 Opening opening, Occlusion occlusion) {
  const auto [x, end] = extent(command);
  if (opening.holds(x, end)) return false;
  if (x >= opening.right || end <= opening.left || opening.left >= opening.right) return true;
  if (command.action.operation == Operation::rect || command.action.operation == Operation::round_box) {
    paint_visible_parts(command, opening, rows, columns, occlusion);
  } else {
    const SolidBrush whole(columns, command.action);
    const NarrowBrush brush(whole, opening);
    paint_shape(command, coverage, rows, brush);
  }
  return true;
}

/// All but shapes in a plain color, which are kept apart so that their loop stays small.
HWY_NOINLINE void run_other(const Command& command, Occlusion occlusion, const uint8_t* coverage, const Wave& wave,
                            int top, Band& band) {
  const Columns columns(band.top_layer());
  const Floats rows = lane_indices() + splat(static_cast<float>(top));
  const ClipKeeper keeper(band, columns, command.action.operation == Operation::keep_inverted_run);
  switch (command.action.operation) {
    case Operation::sprite: return SpritePainter(*command.item, top, columns, band.openings.back()).paint();
    case Operation::color_matrix: return BandPart(*command.item, rows, band).recolor(*command.item->color_matrix);
    case Operation::read_back: return read_back(wave.read_back, top, band);
    case Operation::begin_layer:
      band.openings.push_back({});  // A backdrop blur may read any of a layer.
      return BandPart(*command.item, rows, band).begin_layer();
    case Operation::end_layer:
      band.openings.pop_back();
      return BandPart(*command.item, rows, band).end_layer(command.item->layer);
    case Operation::begin_clip: return keeper.begin();
    case Operation::keep_run:
    case Operation::keep_inverted_run: return paint_run(command.run, coverage, keeper);
    case Operation::keep_gap: return keeper.span(command.run.x, command.run.end(), hn::Zero(kU16));
    case Operation::narrow: return keeper.narrow(command.run.x, command.run.end());
    case Operation::end_clip: return keeper.end();
    default: {
      PaintBrush brush(columns, wave.paints[command.action.goal], top, occlusion, band.openings.back());
      paint_shape(command, coverage, rows, brush);
      brush.flush();
    }
  }
}

HWY_INLINE void prefetch_paint(std::span<const Command> coming, const Wave& wave) {
  if (coming.empty() || coming[0].action.operation > Operation::box_shadow ||
      coming[0].action.strength != kPaintStrength)
    return;
  const Paint& paint = wave.paints[coming[0].action.goal];
  hwy::Prefetch(&paint.gradient);
  hwy::Prefetch(&paint.is_opaque);
}

/// `before` commands came before the slice.
void run_commands(const CommandSlice& slice, size_t before, const Wave& wave, int top, Band& band) {
  Columns columns(band.top_layer());
  bool is_narrow = band.openings.back() != Opening{};
  const Floats rows = lane_indices() + splat(static_cast<float>(top));
  const auto occlusion_of = [&](const Command& command) {
    const size_t number = before + (&command - slice.commands.data()) + 1;
    return Occlusion{band.last_covers.data(), wave.finds_covers ? static_cast<uint32_t>(number) : UINT32_MAX};
  };
  for (const Command& command : slice.commands) {
    if (command.action.operation <= Operation::box_shadow && command.action.strength != kPaintStrength) [[likely]] {
      if (is_narrow && paint_narrowly(command, slice.coverage, rows, columns, band.openings.back(),
                                      occlusion_of(command))) [[unlikely]]
        continue;
      if (wave.finds_covers && is_wide(command)) [[unlikely]] {
        paint_what_shows(command, slice.coverage, rows, columns, occlusion_of(command));
      } else {
        const SolidBrush brush(columns, command.action);
        paint_shape(command, slice.coverage, rows, brush);
      }
    } else {
      prefetch_paint({&command + 1, std::to_address(slice.commands.end())}, wave);
      run_other(command, occlusion_of(command), slice.coverage, wave, top, band);
      columns = Columns(band.top_layer());
      is_narrow = band.openings.back() != Opening{};
    }
  }
}

void paint_band(const Wave& wave, int index, std::span<const CommandSlice> slices, Band& band) {
  const int top = index * kLanes;
  if (wave.finds_covers && !slices.empty()) find_covers(wave, top, slices, band);
  size_t done = !band.is_started && !slices.empty() ? start_band(wave, top, slices, band) : 0;
  const uint32_t background = done == 0 ? 0 : slices[0].commands[0].action.goal;
  size_t before = done;
  for (const CommandSlice& slice : slices) {
    const std::span<const Command> commands = slice.commands.subspan(std::exchange(done, 0));
    run_commands({commands, slice.coverage}, std::exchange(before, before + commands.size()), wave, top, band);
  }
  if (wave.finishes && std::exchange(band.is_started, false)) finish_band(wave.target, top, background, band);
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

void Band::reserve(const Target& target, const Nesting& nesting) {
  const auto rows = static_cast<size_t>(band_rows());
  const size_t width = round_up(static_cast<size_t>(target.box().right) + kRunOverhang, size_t{Target::kAlignment});
  const size_t most_kept = nesting.clip_columns + nesting.clips * (kRunOverhang + 1);
  layer_size = width * rows;
  layers.reset(layer_size * (nesting.layers + 1));
  blocks.reset(width / rows);
  last_covers.reset(width / rows);
  open_groups = 0;
  kept_columns.reset(2 * most_kept * rows);
  kept_column_count = 0;
  kept.clear();
  kept.room_for(most_kept);
  openings.clear();
  openings.room_for(nesting.clips + nesting.layers + 1);
  openings.push_back({});
  open_layers = 0;
  is_started = false;
}

void paint_band(const Wave& wave, int index, std::span<const CommandSlice> slices, Band& band) {
  GESSO_DISPATCH(paint_band)(wave, index, slices, band);
}

}  // namespace gesso::engine
#endif
