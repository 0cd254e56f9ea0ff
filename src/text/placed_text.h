// Lines of text as what is drawn: runs of glyphs, and the boxes behind and through them.
#pragma once

#include <optional>

#include "text/lines.h"

namespace gesso::engine {

/// What only drawing depends on, for the text up to `end`.
struct LookSpan {
  uint32_t end = UINT32_MAX;
  std::optional<uint32_t> color{};  // Without one, the text has the current paint.
  uint32_t background = 0;
  bool is_underlined = false;
  bool is_struck = false;
};

struct PlacedGlyph {
  uint32_t id;
  float x;  // From the origin of its run.
  float y;
  uint32_t offset;
};

struct GlyphRun {
  uint32_t face;
  uint32_t first_glyph;
  uint32_t glyph_count;
  std::optional<uint32_t> color;
  double size;
  Point origin;
  Box ink;  // Holds it, with room to spare.
};

struct TextBox {
  Box box;
  std::optional<uint32_t> color;
};

/// Where a grapheme lies along its line.
struct Cell {
  double left;
  float width;
  bool is_right_to_left;
};

struct PlacedText {
  /// The last of the `looks` reaches the end. `cells` gets one for each unit of the text that is shown.
  PlacedText(const TextLines& text, std::span<const LookSpan> looks, std::vector<Cell>& cells);

  std::span<const PlacedGlyph> glyphs_of(const GlyphRun& run) const {
    return std::span(glyphs).subspan(run.first_glyph, run.glyph_count);
  }
  size_t bytes() const;

  std::vector<SharedFace> faces;
  std::vector<GlyphRun> runs;
  std::vector<PlacedGlyph> glyphs;
  std::vector<TextBox> backgrounds;
  std::vector<TextBox> rules;  // Underlines and strikes.
};

/// The bounds that any glyphs of `face` at these places lie within.
Box ink_around(const Face& face, double size, std::span<const PlacedGlyph> glyphs);

}  // namespace gesso::engine
