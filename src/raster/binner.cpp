#include "raster/binner.h"

#include <hwy/cache_control.h>

#include <bit>

#include "image/pixmap.h"

namespace gesso::engine {
namespace {

Action action_of(const Item& item, Operation operation) {
  if (item.ink_kind == InkKind::blends) [[likely]] {
    const uint32_t strength = ((item.ink >> 24) * (kFullStrength - 1U) + 127) / 255 + 1;
    return {item.ink | 0xFF000000, static_cast<uint16_t>(strength), operation};
  }
  if (item.ink_kind == InkKind::paint) return {item.ink, kPaintStrength, operation};
  return {premultiplied(item.ink), kFullStrength, operation};
}

/// A frame's paths are scattered over memory, and waiting for them took a fifth of the time of small ones.
void prefetch_paths(std::span<const Item> coming) {
  constexpr size_t kMostBytes = 1024;
  if (coming.size() > 4 && coming[4].kind == ItemKind::path) {
    for (size_t at = 0; at < sizeof(PathShape); at += kVectorBytes)
      hwy::Prefetch(reinterpret_cast<const std::byte*>(coming[4].shape) + at);
  }
  if (coming.size() > 2 && coming[2].kind == ItemKind::path) {
    const PathView& path = coming[2].shape->path;
    const auto* bytes = reinterpret_cast<const std::byte*>(path.contours.data());
    const size_t size = std::min(path.bytes(), kMostBytes);
    for (size_t at = 0; at < size + kVectorBytes; at += kVectorBytes) hwy::Prefetch(bytes + at);
  }
}

}  // namespace

void Binner::start(int band_count) {
  if (commands_.size() < static_cast<size_t>(band_count)) {
    coverage_.resize(band_count);
    commands_.resize(band_count);
  }
  band_count_ = band_count;
  band_shift_ = std::countr_zero(static_cast<unsigned>(band_rows()));
  for (int band = 0; band < band_count; ++band) {
    commands_[band].clear();
    coverage_[band].clear();
  }
}

/// Commands are completed in place, because copying a struct that was just written field by field stalls the CPU.
inline Command& Binner::add_command(int band, Action action) {
  Command* command = commands_[band].extend(1);
  hwy::Prefetch(command + 4);
  command->action = action;
  return *command;
}

template <class Complete>
void Binner::add_to_bands(const FloatBox& bounds, Action action, const Complete& complete) {
  const int last = (ceil_to_int(bounds.bottom) - 1) >> band_shift_;
  for (int band = static_cast<int>(bounds.top) >> band_shift_; band <= last; ++band)
    complete(add_command(band, action));
}

void Binner::add(std::span<const Item> items) {
  for (; !items.empty(); items = items.subspan(1)) {
    const Item& item = items.front();
    const auto with_bounds = [&](Command& command) { command.box = item.bounds; };
    const auto add_item = [&](Operation operation) {
      add_to_bands(item.bounds, action_of(item, operation), [&](Command& command) { command.item = &item; });
    };
    switch (item.kind) {
      case ItemKind::rect: add_to_bands(item.bounds, action_of(item, Operation::rect), with_bounds); break;
      case ItemKind::dot: add_to_bands(item.bounds, action_of(item, Operation::dot), with_bounds); break;
      case ItemKind::round_box: add_item(Operation::round_box); break;
      case ItemKind::box_shadow: add_item(Operation::box_shadow); break;
      case ItemKind::glyphs: add_item(Operation::glyphs); break;
      case ItemKind::sprite: add_item(Operation::sprite); break;
      case ItemKind::color_matrix: add_item(Operation::color_matrix); break;
      case ItemKind::read_back: add_item(Operation::read_back); break;
      case ItemKind::begin_layer: add_item(Operation::begin_layer); break;
      case ItemKind::end_layer: add_item(Operation::end_layer); break;
      case ItemKind::end_clip: add_item(Operation::end_clip); break;
      case ItemKind::path: {
        prefetch_paths(items);
        const Action action = action_of(item, Operation::run);
        for (const Run& run : paths_.runs_of(item, coverage_)) add_command(run.band, action).run = run;
        break;
      }
      case ItemKind::begin_clip:
        add_item(Operation::begin_clip);
        add_clip(item);
        break;
    }
  }
}

void Binner::add_clip(const Item& item) {
  const PixelBox area = touched_pixels(item.bounds);
  const std::span<const Run> runs = paths_.runs_of(item, coverage_);
  if (item.shape->keeps_outside) {
    for (const Run& run : runs) add_command(run.band, {.operation = Operation::keep_inverted_run}).run = run;
    return;
  }
  const auto add_columns = [&](Operation operation, int band, int x, int end) {
    add_command(band, {.operation = operation}).run = {.x = static_cast<uint16_t>(x),
                                                       .span = static_cast<uint16_t>(end - x)};
  };
  each_run_and_gap(
      runs, area, [&](const Run& run) { add_command(run.band, {.operation = Operation::keep_run}).run = run; },
      [&](int band, int x, int end) {
        if (x == area.left) return add_columns(Operation::narrow, band, end, area.right);
        end == area.right ? add_columns(Operation::narrow, band, area.left, x)
                          : add_columns(Operation::keep_gap, band, x, end);
      });
}

size_t Binner::used_bytes() const {
  size_t total = 0;
  for (int band = 0; band < band_count_; ++band)
    total += commands_[band].size() * sizeof(Command) + coverage_[band].size();
  return total;
}

size_t Binner::reserved_bytes() const {
  size_t total = paths_.reserved_bytes();
  for (size_t band = 0; band < commands_.size(); ++band) total += reserved_bytes_of(commands_[band], coverage_[band]);
  return total;
}

}  // namespace gesso::engine
