// A clip on whole pixels only narrows the bounds of items. Any other is "soft": its items are bracketed in the display
// list, and then only once one of them comes near its edge.
#pragma once

#include <vector>

#include "scene/display_list.h"

namespace gesso::engine {

/// The clip of one saved state.
struct Clip {
  Box bounds;  // Whole pixels. Nothing outside shows.
  Box inside;  // Whole pixels that show fully.
  size_t soft_depth = 0;
};

class ClipStack {
 public:
  explicit ClipStack(DisplayList& list) : list_(list) {}

  /// `shape` lies within `bounds` and covers `inside`.
  void push_soft(Clip& clip, const PathShape* shape, const Box& bounds, const Box& inside);

  /// Closes the soft clips that were pushed after `clip`.
  void return_to(const Clip& clip);

  /// Comes before each item that is added under a soft clip.
  void before_item(const Clip& clip, FloatBox bounds);

 private:
  struct SoftClip {
    const PathShape* shape;
    size_t columns;  // Its width and those of the clips around it.
    size_t begin_item;
    FloatBox content;
  };

  DisplayList& list_;
  std::vector<SoftClip> clips_;
  size_t open_count_ = 0;
};

}  // namespace gesso::engine
