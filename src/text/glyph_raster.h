#pragma once

#include "text/glyph_cache.h"

namespace gesso::engine {

/// Makes the mask of one of `face`'s outlines, at `size` pixels and moved right by `shift`.
const GlyphMask* rasterize_glyph(const Face& face, const PathView& outline, double size, double shift,
                                 GlyphMasks::Tone tone, Arena& arena);

}  // namespace gesso::engine
