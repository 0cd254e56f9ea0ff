#include "raster/binner.h"

#include <bit>

#include "image/pixmap.h"

namespace gesso::engine {
namespace {

Command command_with_ink(const Item& item, Operation operation) {
  if (item.replaces) return {premultiplied(item.color), kFullStrength, operation};
  const uint32_t strength = ((item.color >> 24) * (kFullStrength - 1U) + 127) / 255 + 1;
  return {item.color | 0xFF000000, static_cast<uint16_t>(strength), operation};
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

void Binner::add(std::span<const Item> items) {
  for (const Item& item : items) {
    switch (item.kind) {
      case ItemKind::rect: {
        Command command = command_with_ink(item, Operation::rect);
        command.rect = item.bounds;
        add_to_bands(item.bounds, command);
        break;
      }
      case ItemKind::round_box: {
        Command command = command_with_ink(item, Operation::round_box);
        command.item = &item;
        add_to_bands(item.bounds, command);
        break;
      }
      case ItemKind::path: {
        Command command = command_with_ink(item, Operation::run);
        for (const Run& run : runs_of(item)) {
          command.run = run;
          commands_[run.band].push_back(command);
        }
        break;
      }
      case ItemKind::begin_clip: add_clip(item); break;
      case ItemKind::end_clip: add_to_bands(item.bounds, {.operation = Operation::end_clip}); break;
    }
  }
}

void Binner::add_to_bands(const FloatBox& bounds, const Command& command) {
  const int last = (ceil_to_int(bounds.bottom) - 1) >> band_shift_;
  for (int band = static_cast<int>(bounds.top) >> band_shift_; band <= last; ++band) commands_[band].push_back(command);
}

std::span<const Run> Binner::runs_of(const Item& item) {
  const PathShape& shape = *item.shape;
  const PixelBox area = touched_pixels(item.bounds);
  try {
    const Lines lines = shape.pen == nullptr
                            ? outliner_.fill(*shape.path, *shape.transform, area.as<double>())
                            : outliner_.stroke(*shape.path, *shape.transform, *shape.pen, area.as<double>());
    return compute_coverage(lines, area, shape.mode, scratch_, coverage_);
  } catch (Error& error) {
    error.origin = shape.origin;
    throw;
  }
}

void Binner::add_clip(const Item& item) {
  add_to_bands(item.bounds, {.operation = Operation::begin_clip});
  const PixelBox area = touched_pixels(item.bounds);
  const std::span<const Run> runs = runs_of(item);
  auto run = runs.begin();
  for (int band = area.top >> band_shift_; band <= (area.bottom - 1) >> band_shift_; ++band) {
    int x = area.left;
    const auto keep_gap_up_to = [&](int end) {
      const Run gap{.x = static_cast<uint16_t>(x), .span = static_cast<uint16_t>(end - x)};
      if (end > x) commands_[band].push_back({.operation = Operation::keep_gap, .run = gap});
    };
    for (; run != runs.end() && run->band == band; x = run++->end()) {
      keep_gap_up_to(run->x);
      commands_[band].push_back({.operation = Operation::keep_run, .run = *run});
    }
    keep_gap_up_to(area.right);
  }
}

size_t Binner::used_bytes() const {
  size_t total = 0;
  for (int band = 0; band < band_count_; ++band)
    total += commands_[band].size() * sizeof(Command) + coverage_[band].size();
  return total;
}

size_t Binner::reserved_bytes() const {
  size_t total = reserved_bytes_of(outliner_, scratch_);
  for (size_t band = 0; band < commands_.size(); ++band) total += reserved_bytes_of(commands_[band], coverage_[band]);
  return total;
}

}  // namespace gesso::engine
