// The second stage of drawing: one band's commands run on its columns, which are then transposed into the target.
// Nothing here allocates or fails, which is what lets a frame apply whole or not at all.
#pragma once

#include <span>

#include "image/pixmap.h"
#include "raster/command.h"

namespace gesso::engine {

/// Commands that one thread binned, and the coverage that their runs point into.
struct CommandSlice {
  std::span<const Command> commands;
  const uint8_t* coverage;
};

/// A band while it is being painted.
class Band {
 public:
  /// Makes room for any band of `target` under the clips of `list`.
  void reserve(const Pixmap& target, const DisplayList& list);

  size_t reserved_bytes() const { return reserved_bytes_of(columns, kept_columns, kept_x, touched_blocks); }

  PodVector<uint32_t> columns;

  // A stack of what open clips have kept: a column of pixels and one of weights for each x.
  PodVector<uint32_t> kept_columns;
  PodVector<int32_t> kept_x;

  // A block is as many columns as the band has rows. Only touched ones are loaded and stored.
  PodVector<uint8_t> touched_blocks;
  bool is_started = false;
  bool was_loaded = false;
};

/// Runs commands on band `index`. The last call for a band sets `finishes`, and only that one writes to the target.
void paint_band(const Pixmap& target, int index, std::span<const CommandSlice> slices, bool finishes, Band& band);

}  // namespace gesso::engine
