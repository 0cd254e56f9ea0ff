#pragma once

#include <functional>

#include "scene/text_painter.h"

namespace gesso::engine {

/// What the engine's own drawing goes through, as a host's goes through a batch.
struct Scene {
  Scene(DisplayList& into, PathBuilder& scratch, const PixelBox& size, int workers)
      : list(into), builder(into, scratch, size.right, size.bottom, workers), text(builder, into) {}

  DisplayList& list;
  SceneBuilder builder;
  TextPainter text;
};

/// Draws a frame. If the target `has_last_frame` of the same drawing, it may draw only what has changed.
using Drawing = std::function<void(Scene&, bool has_last_frame)>;

/// Replaces `list` with a frame.
inline void record_drawing(const Drawing& drawing, bool has_last_frame, const PixelBox& size, int workers,
                           DisplayList& list, PathBuilder& scratch) {
  list.clear();
  {
    Scene scene(list, scratch, size, workers);
    drawing(scene, has_last_frame);
    scene.builder.finish();
  }
  // What reads its neighbors' pixels needs them as they are beneath it, not as the last frame left them.
  if (has_last_frame && list.reads_back) record_drawing(drawing, false, size, workers, list, scratch);
}

}  // namespace gesso::engine
