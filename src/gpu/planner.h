#pragma once

#include "gpu/frame_plan.h"
#include "gpu/path_strips.h"

namespace gesso::engine {

/// Lowers display lists for the GPU, without touching one. It holds memory from one frame to the next.
class Planner {
 public:
  /// Null if the frame is too large for the GPU. The plan lasts until the next call, and no longer than `list`.
  const FramePlan* plan(const DisplayList& list, int width, int height, int workers);

 private:
  PathStrips strips_;
  FramePlan plan_;
};

}  // namespace gesso::engine
