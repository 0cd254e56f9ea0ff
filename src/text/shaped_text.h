// Text as glyphs, before it is broken into lines. Offsets count UTF-16 units.
#pragma once

#include "text/font.h"

namespace gesso::engine {

/// What shaping depends on, for the text up to `end`.
struct FontSpan {
  uint32_t end;
  SharedFont font;
  double size;
  double letter_spacing;
};

/// Each unit of the text has some of these.
enum UnitFlag : uint8_t {
  kStartsGrapheme = 1,
  kStartsCluster = 2,  // Of glyphs. A ligature is one cluster of several graphemes.
  kIsSpace = 4,        // It may hang past the end of a line.
  kIsTab = 8,
  kIsSoftHyphen = 16,
};

struct ShapedGlyph {
  uint32_t id;
  uint32_t cluster;  // The offset of its first grapheme,
  float x;           // from whose left edge on the baseline it lies here.
  float y;
};

/// Text of one face, script and direction.
struct ShapedRun {
  uint32_t start;
  uint32_t end;
  uint32_t glyph_end;  // Glyphs are in the order of the text.
  uint32_t span;
  uint32_t face;
  uint8_t level;
};

/// The text between two line breaks that it holds itself.
struct HardLine {
  uint32_t start;
  uint32_t end;
  uint8_t level;
};

struct ShapedText {
  std::span<const ShapedGlyph> glyphs_of(const ShapedRun& run) const {
    return {glyphs.begin() + (&run == runs.data() ? 0 : (&run - 1)->glyph_end), glyphs.begin() + run.glyph_end};
  }

  size_t bytes() const;

  std::u16string text;  // Tabs are spaces here, and other control characters are invisible ones.
  std::vector<FontSpan> spans;
  std::vector<SharedFace> faces;
  std::vector<HardLine> lines;
  std::vector<ShapedRun> runs;
  std::vector<uint8_t> flags;   // With one more for the end.
  std::vector<float> advances;  // A grapheme's is at its start.
  std::vector<ShapedGlyph> glyphs;
};

using SharedShapes = std::shared_ptr<const ShapedText>;

/// There is at least one span, and the last reaches the end.
SharedShapes shape_text(std::u16string_view text, std::vector<FontSpan> spans, TextDirection direction);

/// The same, but text that was shaped lately is not shaped again.
SharedShapes cached_shapes(std::u16string_view text, std::vector<FontSpan> spans, TextDirection direction);

}  // namespace gesso::engine
