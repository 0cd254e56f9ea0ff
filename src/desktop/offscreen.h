#pragma once

#include "raster/surface.h"

namespace gesso::engine {

/// Starts a back end for a surface. It is null for those that leave all drawing to the rasterizer.
std::unique_ptr<Renderer> offscreen_renderer(Backend backend);

}  // namespace gesso::engine
