#include "scene/text_painter.h"

#include "scene/color_glyphs.h"

namespace gesso::engine {
namespace {

// Larger text is drawn as paths, which also lets it move up and down by less than a pixel.
constexpr double kLargestMaskSize = 72;

// Turned text has four times as many masks, so each is used less. An angle gets them only once a frame has drawn this
// many glyphs at it, or labels that each have their own angle would push all else out of the cache.
constexpr double kLargestTurnedSize = 36;
constexpr size_t kManyGlyphs = 100;

constexpr double kFar = 1 << 16;  // Added to make truncation round down.

/// The nearest step of a pixel, counted from `kFar` pixels before 0.
template <int kSteps>
unsigned nearest_step(double pixels) {
  return static_cast<unsigned>(pixels * kSteps + (kFar * kSteps + 0.5));
}

bool is_light(uint32_t color) { return 2 * (color >> 16 & 255) + 7 * (color >> 8 & 255) + (color & 255) > 1400; }

}  // namespace

void TextPainter::draw(const PlacedText& text, Point origin) {
  if (scene_.skip_unless(all_finite(origin.x, origin.y) && scene_.transform().is_finite())) return;
  const SceneBuilder::Fill usual = scene_.fill();
  const auto use_color = [&](std::optional<uint32_t> color) {
    const SceneBuilder::Fill wanted = color ? SceneBuilder::Fill{*color} : usual;
    if (wanted != scene_.fill()) scene_.set_fill(wanted);
  };
  const auto draw_boxes = [&](std::span<const TextBox> boxes) {
    for (const TextBox& box : boxes) {
      use_color(box.color);
      draw_box(box, origin);
    }
  };
  draw_boxes(text.backgrounds);
  const Transform to_pixels = scene_.transform() * Transform::translation(origin);
  for (const GlyphRun& run : text.runs) {
    if (to_pixels.map(run.ink).intersection(scene_.clip_bounds()).is_empty()) continue;
    use_color(run.color);
    draw_glyphs(text.faces[run.face], run.size, origin + run.origin, text.glyphs_of(run));
  }
  draw_boxes(text.rules);
  use_color(std::nullopt);
}

/// Upright boxes are put on whole pixels, as the baseline is, and are at least one thick.
void TextPainter::draw_box(const TextBox& box, Point origin) {
  const Transform& m = scene_.transform();
  Box own = Transform::translation(origin).map(box.box);
  if (m.b == 0 && m.c == 0 && m.determinant() != 0) {
    const Box exact = m.map(own);
    Box pixels = snapped(exact);
    if (exact.height() < 8) pixels.bottom = pixels.top + std::max(std::round(exact.height()), 1.0);
    own = m.inverse().map(pixels);
  }
  scene_.fill_rect(Rect::of(own));
}

void TextPainter::draw_glyphs(const SharedFace& face, double size, Point origin, std::span<const PlacedGlyph> glyphs) {
  if (!face->has_color) return draw_plain(face, size, origin, glyphs);
  for (const PlacedGlyph& glyph : glyphs) {
    const Box ink = Transform::translation(origin).map(ink_around(*face, size, {&glyph, 1}));
    if (scene_.transform().map(ink).intersection(scene_.clip_bounds()).is_empty()) continue;
    const Transform placing = face->placing(origin + Point{glyph.x, glyph.y}, size);
    if (!draw_color_glyph(scene_, list_, *face, outlines_of(face), glyph.id, placing))
      draw_plain(face, size, origin, {&glyph, 1});
  }
}

void TextPainter::draw_plain(const SharedFace& face, double size, Point origin, std::span<const PlacedGlyph> glyphs) {
  const GlyphMasks::Key key = key_of(*face, size);
  if (key.is_upright() && key.a <= kLargestMaskSize) return draw_as_masks<1>(face, key, size, origin, glyphs);
  if (size * scene_.transform().max_scale() <= kLargestTurnedSize) return draw_turned(face, key, size, origin, glyphs);
  for (const PlacedGlyph& glyph : glyphs) draw_outline(face, glyph.id, placing(*face, size, origin, glyph));
}

/// Outlines go where masks would, so that it does not show which a glyph is drawn from.
void TextPainter::draw_turned(const SharedFace& face, const GlyphMasks::Key& key, double size, Point origin,
                              std::span<const PlacedGlyph> glyphs) {
  constexpr int kPhases = GlyphMasks::kPhases;
  size_t& count = turned_glyphs_[key];
  count += glyphs.size();
  if (count >= kManyGlyphs) return draw_as_masks<kPhases>(face, key, size, origin, glyphs);
  for (const PlacedGlyph& glyph : glyphs) {
    Transform to_pixels = placing(*face, size, origin, glyph);
    for (double* at : {&to_pixels.e, &to_pixels.f}) {
      if (std::abs(*at) < kFar) *at = static_cast<double>(nearest_step<kPhases>(*at)) / kPhases - kFar;
    }
    draw_outline(face, glyph.id, to_pixels);
  }
}

Transform TextPainter::placing(const Face& face, double size, Point origin, const PlacedGlyph& glyph) const {
  return scene_.transform() * face.placing(origin + Point{glyph.x, glyph.y}, size);
}

void TextPainter::draw_outline(const SharedFace& face, uint32_t glyph, const Transform& to_pixels) {
  scene_.fill_placed_path(outlines_of(face).get(glyph), to_pixels);
}

/// `mask_of(glyph, phase)` gives each one's mask, which lies within `reach` pixels of its origin.
template <int kAcross, int kDown, class MaskOf>
void TextPainter::place_masks(Point origin, std::span<const PlacedGlyph> glyphs, double reach, const MaskOf& mask_of) {
  const Transform m = scene_.transform() * Transform::translation(origin);
  const PixelBox clip = scene_.clip_bounds().as<int>();
  const Box near = scene_.clip_bounds().grown(std::min(reach + 1, kFar));

  auto* first = list_.details.allocate<PlacedMask>(glyphs.size());
  PlacedMask* end = first;
  PixelBox bounds{};
  const auto flush = [&] {
    if (first != end) scene_.fill_masks({std::exchange(first, end), end}, bounds);
  };
  for (const PlacedGlyph& glyph : glyphs) {
    const Point at = m.map(Point{glyph.x, glyph.y});
    if (!near.contains({at.x, at.y, at.x, at.y})) continue;
    const unsigned x = nearest_step<kAcross>(at.x);
    const unsigned y = nearest_step<kDown>(at.y);
    const GlyphMask& mask = mask_of(glyph, static_cast<int>(y % kDown * kAcross + x % kAcross));
    const int left = static_cast<int>(x / kAcross) - static_cast<int>(kFar) + mask.left;
    const int top = static_cast<int>(y / kDown) - static_cast<int>(kFar) + mask.top;
    const PixelBox box{left, top, left + mask.quads * kQuadColumns, top + mask.height};
    if (box.intersection(clip).is_empty()) continue;
    // Each band goes through all the masks of an item, so an item holds no more than about a line.
    if (first != end && bounds.united(box).height() > std::max(bounds.height(), 2 * mask.height + 48)) flush();
    bounds = first == end ? box : bounds.united(box);
    *end++ = {mask.words, mask.id, left, top, mask.quads, mask.height};
  }
  flush();
}

template <int kDown>
void TextPainter::draw_as_masks(const SharedFace& face, const GlyphMasks::Key& key, double size, Point origin,
                                std::span<const PlacedGlyph> glyphs) {
  GlyphMasks*& found = masks_[key];
  if (found == nullptr) found = list_.hold(GlyphMasks::of(face, key));
  GlyphMasks& masks = *found;
  const double reach = std::max(std::abs(key.a) + std::abs(key.c), std::abs(key.b) + std::abs(key.d)) *
                       std::max(face->ink.width(), face->ink.height());
  place_masks<GlyphMasks::kPhases, kDown>(
      origin, glyphs, reach, [&] [[gnu::always_inline]] (const PlacedGlyph& glyph, int phase) -> const GlyphMask& {
        const GlyphMask& mask = masks.get(glyph.id, phase);
        if (mask.words == nullptr) [[unlikely]]
          draw_outline(face, glyph.id, placing(*face, size, origin, glyph));
        return mask;
      });
}

void TextPainter::draw_masks(const MaskSet& set, std::span<const PlacedGlyph> masks) {
  place_masks<1, 1>({}, masks, 2 * GESSO_MAX_MASK_SIDE,
                    [&](const PlacedGlyph& glyph, int /*phase*/) -> const GlyphMask& { return *set.find(glyph.id); });
}

GlyphMasks::Key TextPainter::key_of(const Face& face, double size) const {
  using enum GlyphMasks::Tone;
  const Transform& m = scene_.transform();
  const auto pixels = [&](double factor) { return static_cast<float>(size * factor); };
  GlyphMasks::Key key{face.id, pixels(m.a), pixels(m.b), pixels(m.c),
                      pixels(std::abs(m.d / m.a - 1) < 1e-6 ? m.a : m.d)};
  const SceneBuilder::Fill fill = scene_.fill();
  key.tone = !scene_.antialias()                                                  ? aliased
             : key.is_upright() && fill.source == nullptr && is_light(fill.color) ? light
                                                                                  : dark;
  return key;
}

GlyphOutlines& TextPainter::outlines_of(const SharedFace& face) {
  GlyphOutlines*& found = outlines_[face->id];
  if (found == nullptr) found = list_.hold(GlyphOutlines::of(face));
  return *found;
}

}  // namespace gesso::engine
