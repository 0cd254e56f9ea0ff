// In this build the rasterizer draws for every back end.

#include "desktop/offscreen.h"

std::unique_ptr<gesso::engine::Renderer> gesso::engine::offscreen_renderer(Backend /*backend*/) { return nullptr; }
