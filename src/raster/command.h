// What one item does in one band.
#pragma once

#include <cstdint>

#include "coverage/coverage.h"
#include "geometry/box.h"
#include "scene/display_list.h"

namespace gesso::engine {

inline constexpr uint16_t kFullStrength = 0x8000;

/// The strength of an action whose goal is the index of a paint.
inline constexpr uint16_t kPaintStrength = 0;

enum class Operation : uint16_t {
  // Shapes, which a brush colors.
  rect,
  dot,
  round_box,
  run,
  glyphs,
  box_shadow,

  sprite,
  color_matrix,
  read_back,
  begin_layer,
  end_layer,

  // A soft clip keeps a copy of the columns that it does not cover fully, and at its end mixes them back in.
  begin_clip,
  keep_run,
  keep_inverted_run,
  keep_gap,  // `run.span` columns outside the clip.
  narrow,    // Only those `run.span` columns may be drawn on until the clip ends, which saves keeping the rest.
  end_clip,
};

/// Blending and replacing are one operation: each pixel moves towards `goal`, by its coverage times `strength`.
/// Source-over with a color moves towards that color made opaque, with its alpha as the strength.
struct Action {
  uint32_t goal;      // Premultiplied ARGB.
  uint16_t strength;  // Q15, plus 1.
  Operation operation;
};

struct Command {
  Action action;
  union {
    FloatBox box;  // For rect and dot.
    const Item* item;
    Run run;
  };
};

static_assert(sizeof(Command) == 24);

}  // namespace gesso::engine
