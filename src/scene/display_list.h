// A checked frame in pixels, with nothing left of the host's bytes. It does not depend on the width of vectors.
#pragma once

#include <vector>

#include "base/arena.h"
#include "base/error.h"
#include "base/handles.h"
#include "coverage/coverage.h"
#include "geometry/box.h"
#include "geometry/outliner.h"
#include "geometry/path.h"

namespace gesso::engine {

/// An upright rectangle with circular corners, which may have a hole of the same kind. Radii are 0 or at least
/// kSmallestAnalyticRadius.
struct RoundBox {
  FloatBox outer;
  FloatBox hole;  // Empty when there is none.
  float outer_radius;
  float hole_radius;
};

/// Distance from the edge no longer tells a pixel's coverage on a tighter curve.
inline constexpr double kSmallestAnalyticRadius = 1;

/// A larger circle has a middle that is quicker to fill as a span.
inline constexpr double kLargestDotRadius = 8;

struct PathShape {
  const PathView* path;
  const Transform* transform;
  const PlacedPen* pen;  // Null for a fill.
  CoverageMode mode;
  RecordOrigin origin;
};

enum class ItemKind : uint8_t {
  rect,  // Exactly the item's bounds.
  dot,   // The circle that fits the item's bounds.
  round_box,
  path,
  // Items up to the matching end_clip show only inside the path. Both have the bounds of those items.
  begin_clip,
  end_clip,
};

struct Item {
  FloatBox bounds;  // Inside the target, and not empty. Nothing is drawn outside the pixels that it touches.
  uint32_t color;   // ARGB with straight alpha.
  ItemKind kind;
  bool replaces;  // Takes the place of what is below instead of blending with it.
  union {
    const RoundBox* round_box;
    const PathShape* shape;
  };
};

struct DisplayList {
  PodVector<Item> items;
  Arena details;
  std::vector<Pin> resources;

  /// The greatest sum of the widths of clips that are open together, and the most that are.
  size_t clip_columns = 0;
  size_t clip_depth = 0;

  uint32_t skipped_shapes = 0;

  void clear() {
    items.clear();
    details.clear();
    resources.clear();
    clip_columns = clip_depth = 0;
    skipped_shapes = 0;
  }

  size_t reserved_bytes() const { return reserved_bytes_of(items, details) + resources.capacity() * sizeof(Pin); }
};

}  // namespace gesso::engine
