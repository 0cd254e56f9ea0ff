// Glyphs in the forms that drawing needs. Whoever holds a set keeps all that it has given alive.
#pragma once

#include "image/bitmap.h"
#include "text/face.h"
#include "text/glyph_table.h"

namespace gesso::engine {

/// A face's outlines, in its own units.
class GlyphOutlines {
 public:
  static std::shared_ptr<GlyphOutlines> of(const SharedFace& face);

  explicit GlyphOutlines(SharedFace face) : face_(std::move(face)), table_(face_->glyph_count) {}

  /// The glyph is below the face's count.
  const PathView& get(uint32_t glyph);
  size_t bytes() const { return table_.bytes(); }

 private:
  SharedFace face_;
  GlyphTable<PathView> table_;
};

/// A glyph's coverage as quads from left to right. A quad has a word for each row, and in it a byte for each column.
/// A vector's worth of words before and after them may be read.
struct GlyphMask {
  const uint32_t* words;  // Null if it is too large for a mask.
  int16_t left;           // From the pixel that holds its origin.
  int16_t top;
  uint16_t quads;  // 0 if it is blank.
  uint16_t height;
  uint32_t id;  // Tells it from an earlier mask at the same address.
};

/// A face's masks at one size and angle.
class GlyphMasks {
 public:
  /// Places between pixels that a glyph may start at. Upright text has them only along x.
  static constexpr int kPhases = 4;

  /// Blending in sRGB makes light strokes look thinner than dark ones, so their coverage is raised.
  enum class Tone : uint8_t { dark, light, aliased };

  struct Key {
    auto operator<=>(const Key&) const = default;

    bool is_upright() const { return b == 0 && c == 0 && a == d && a > 0; }

    uint64_t face;
    float a;  // From ems to pixels, as in Transform.
    float b;
    float c;
    float d;
    Tone tone;
  };

  static std::shared_ptr<GlyphMasks> of(const SharedFace& face, const Key& key);

  GlyphMasks(SharedFace face, const Key& key)
      : face_(std::move(face)),
        key_(key),
        phases_(key.is_upright() ? kPhases : kPhases * kPhases),
        table_(size_t{face_->glyph_count} * phases_) {}

  /// The glyph is below the face's count. `phase` counts along x first, and then along y.
  const GlyphMask& get(uint32_t glyph, int phase) {
    const GlyphMask* found = table_.find(glyph * phases_ + phase);
    return found == nullptr ? add(glyph, phase) : *found;
  }

  size_t bytes() const { return table_.bytes(); }

 private:
  const GlyphMask& add(uint32_t glyph, int phase);

  SharedFace face_;
  Key key_;
  uint32_t phases_;
  GlyphTable<GlyphMask> table_;
};

/// The picture in `png`, which is the file that `face` has for the glyph.
SharedBitmap glyph_image(const Face& face, uint32_t glyph, std::span<const uint8_t> png);

}  // namespace gesso::engine
