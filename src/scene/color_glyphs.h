#pragma once

#include "scene/scene_builder.h"
#include "text/glyph_cache.h"

namespace gesso::engine {

/// Draws a COLR or bitmap glyph, which `placing` takes from the font's units. Returns false if it is neither.
bool draw_color_glyph(SceneBuilder& scene, DisplayList& list, const Face& face, GlyphOutlines& outlines, uint32_t glyph,
                      const Transform& placing);

}  // namespace gesso::engine
