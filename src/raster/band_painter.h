// The second stage of drawing: one band's commands run on its columns, which are then transposed into the target.
// Nothing here allocates or fails, which is what lets a frame apply whole or not at all.
#pragma once

#include <climits>
#include <span>

#include "image/pixmap.h"
#include "raster/command.h"
#include "scene/damage.h"

namespace gesso::engine {

/// Commands that one thread binned, and the coverage that their runs point into.
struct CommandSlice {
  std::span<const Command> commands;
  const uint8_t* coverage;
};

/// What becomes of a block, which is as many columns as the band has rows.
enum class BlockUse : uint8_t {
  none,
  painted,     // Its columns are stored.
  background,  // Only the band's first command reaches it, whose color goes straight to the target.
};

/// The columns that may be drawn on.
struct Opening {
  bool operator==(const Opening&) const = default;
  bool holds(int x, int end) const { return left <= x && end <= right; }
  Opening within(Opening other) const { return {std::max(left, other.left), std::min(right, other.right)}; }
  PixelBox cut(const PixelBox& box) const { return box.intersection({left, box.top, right, box.bottom}); }

  int left = 0;
  int right = INT_MAX;
};

/// A band while it is being painted.
class Band {
 public:
  /// Makes room for any band of `target`.
  void reserve(const Target& target, const Nesting& nesting);

  /// The columns that commands draw on: those of the innermost open layer.
  uint32_t* top_layer() { return layers.data() + open_layers * layer_size; }

  size_t reserved_bytes() const { return reserved_bytes_of(layers, kept_columns, kept, openings, blocks, last_covers); }

  // The target's columns, and then as many again for each layer.
  PodVector<uint32_t> layers;
  size_t layer_size = 0;
  size_t open_layers = 0;

  /// Columns that a clip covers alike. One of none marks the start of a clip.
  struct Kept {
    int x;
    int count;
  };

  // A stack of what open clips have kept. Each has its columns of pixels, and then one of weights.
  PodVector<Kept> kept;
  PodVector<uint32_t> kept_columns;
  int kept_column_count = 0;

  // The last is in force. There is one more for each open clip and layer.
  PodVector<Opening> openings;

  PodVector<BlockUse> blocks;
  PodVector<uint32_t> last_covers;  // See occlusion-inl.h.
  int open_groups = 0;
  bool is_started = false;
  bool was_loaded = false;
};

/// From this width, a rectangle leaves out what is painted over.
inline constexpr float kWideRect = 256;

/// What all the bands of one wave share.
struct Wave {
  Target target;
  std::span<const Paint> paints;
  Target read_back;      // Where its last item copies to, if that reads back.
  bool finds_covers;     // Looking for what is painted over is likely to pay.
  bool finishes;         // Only the last wave writes to the target.
  const Damage* damage;  // Null if all of the target may be written.
};

/// Runs commands on band `index`.
void paint_band(const Wave& wave, int index, std::span<const CommandSlice> slices, Band& band);

}  // namespace gesso::engine
