#pragma once

#include "coverage/coverage.h"
#include "text/glyph_cache.h"

namespace gesso::engine {

/// Makes a blank mask, and sets its pixels.
struct MaskWriter {
  MaskWriter(int left, int top, int width, int height, Arena& arena);

  void set(int x, int y, uint8_t coverage) const {
    bytes[(x / kQuadColumns * finished->height + y) * kQuadColumns + x % kQuadColumns] = coverage;
  }

  std::span<uint8_t> bytes;
  const GlyphMask* finished;
};

/// Makes the mask of one of `face`'s outlines, moved by `shift` pixels.
const GlyphMask* rasterize_glyph(const Face& face, const PathView& outline, const GlyphMasks::Key& key, Point shift,
                                 Arena& arena);

}  // namespace gesso::engine
