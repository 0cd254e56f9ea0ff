#pragma once

#include <map>

#include "scene/scene_builder.h"
#include "text/mask_set.h"
#include "text/placed_text.h"

namespace gesso::engine {

/// Draws glyphs: small ones as cached masks, those in color by their own drawing, and the rest as paths.
class TextPainter {
 public:
  TextPainter(SceneBuilder& scene, DisplayList& list) : scene_(scene), list_(list) {}

  void draw(const PlacedText& text, Point origin);

  /// Each glyph is below the face's count.
  void draw_glyphs(const SharedFace& face, double size, Point origin, std::span<const PlacedGlyph> glyphs);

  /// The set has each of them, and lasts as long as the display list.
  void draw_masks(const MaskSet& set, std::span<const PlacedGlyph> masks);

 private:
  template <int kAcross, int kDown, class MaskOf>
  void place_masks(Point origin, std::span<const PlacedGlyph> glyphs, double reach, const MaskOf& mask_of);
  void draw_plain(const SharedFace& face, double size, Point origin, std::span<const PlacedGlyph> glyphs);
  template <int kDown>
  void draw_as_masks(const SharedFace& face, const GlyphMasks::Key& key, double size, Point origin,
                     std::span<const PlacedGlyph> glyphs);
  void draw_turned(const SharedFace& face, const GlyphMasks::Key& key, double size, Point origin,
                   std::span<const PlacedGlyph> glyphs);
  Transform placing(const Face& face, double size, Point origin, const PlacedGlyph& glyph) const;
  void draw_outline(const SharedFace& face, uint32_t glyph, const Transform& to_pixels);
  void draw_box(const TextBox& box, Point origin);
  GlyphMasks::Key key_of(const Face& face, double size) const;
  GlyphOutlines& outlines_of(const SharedFace& face);

  SceneBuilder& scene_;
  DisplayList& list_;

  // The display list holds these, so the frame makes each glyph at most once, however small the budget.
  std::map<GlyphMasks::Key, GlyphMasks*> masks_;
  std::map<uint64_t, GlyphOutlines*> outlines_;

  std::map<GlyphMasks::Key, size_t> turned_glyphs_;  // How many the frame has drawn.
};

}  // namespace gesso::engine
