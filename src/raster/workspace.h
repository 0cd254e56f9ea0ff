#pragma once

#include <memory>

#include "gesso/wire.hpp"
#include "raster/rasterizer.h"

namespace gesso::engine {

/// All the memory that drawing a frame takes. Surfaces share these, so a new surface starts warm and an idle one is
/// small.
struct Workspace {
  DisplayList list;
  PathBuilder path;
  Rasterizer rasterizer;
};

std::unique_ptr<Workspace> take_workspace();

/// `stats` are of the frame that it drew.
void give_back(std::unique_ptr<Workspace> workspace, const wire::FrameStats& stats);

/// Of the latest frame on any surface.
wire::FrameStats last_frame_stats();

}  // namespace gesso::engine
