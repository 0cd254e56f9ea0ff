#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "gesso/encoder.hpp"
#include "gesso/paint.hpp"
#include "gesso/paragraph.hpp"
#include "gesso/path.hpp"

namespace gesso {

using wire::BulkCircle;
using wire::BulkLine;
using wire::BulkPoint;
using wire::BulkRect;
using wire::FrameStats;
using wire::Rect;
using wire::Sprite;

class Canvas;

/// Recorded drawing, with its resources as they were, to be replayed any number of times.
class Picture : public Resource {
 public:
  /// Checks and keeps what `paint` records.
  template <std::invocable<Canvas&> Paint>
  static Picture record(Paint&& paint);

 private:
  explicit Picture(Handle handle) : Resource(std::move(handle)) {}
};

/// Records a frame for Surface::submit. docs/drawing.md says what each call draws.
class Canvas {
 public:
  Canvas& save() { return add(wire::Save{}); }
  Canvas& restore() { return add(wire::Restore{}); }
  Canvas& translate(double x, double y) { return add(wire::Translate{x, y}); }
  Canvas& scale(double factor) { return scale(factor, factor); }
  Canvas& scale(double x, double y) { return add(wire::Scale{x, y}); }
  Canvas& rotate(double radians) { return add(wire::Rotate{radians}); }
  Canvas& transform(const Matrix& matrix) { return add(wire::Transform{matrix}); }
  Canvas& set_transform(const Matrix& matrix) { return add(wire::SetTransform{matrix}); }

  Canvas& set_pixel_scale(double scale) { return add(wire::SetPixelScale{scale}); }

  /// Forgets what this frame has drawn so far, a window's clear included.
  Canvas& keep_last_frame() { return add(wire::KeepLastFrame{}); }

  /// Each array of floats has four for each kind. See QuadKind.
  Canvas& draw_quads(std::span<const uint32_t> kinds, std::span<const float> geometry, std::span<const float> colors,
                     std::span<const float> uvs, const std::map<uint32_t, Texture>& textures = {}) {
    std::vector<wire::U32ToHandle> entries;
    entries.reserve(textures.size());
    for (const auto& [id, texture] : textures) entries.push_back({id, retain(texture.current())});
    return add(wire::DrawQuads{list(kinds), list(geometry), list(colors), list(uvs), list<wire::U32ToHandle>(entries)});
  }

  /// Saves, and draws on a transparent layer until the matching `restore`.
  Canvas& save_layer(const Layer& layer = {}) {
    return add(wire::SaveLayer{list<float>(layer.color_matrix), layer.blur, layer.shadow.offset, layer.shadow.sigma,
                               layer.shadow.color, layer.opacity, layer.mode});
  }

  /// What follows, until the layer's `restore`, is its mask.
  Canvas& begin_mask() { return add(wire::BeginMask{false}); }
  Canvas& begin_luminance_mask() { return add(wire::BeginMask{true}); }

  Canvas& clip_rect(double x, double y, double width, double height, ClipMode mode = ClipMode::intersect) {
    return add(wire::ClipRect{{x, y, width, height}, mode});
  }

  Canvas& clip_round_rect(double x, double y, double width, double height, double radius,
                          ClipMode mode = ClipMode::intersect) {
    return add(wire::ClipRoundRect{{x, y, width, height}, radius, mode});
  }

  Canvas& clip_path(const Path& path, FillRule rule = FillRule::nonzero, ClipMode mode = ClipMode::intersect) {
    return add(wire::ClipPath{retain(path.shared_), rule, mode});
  }

  Canvas& clip_path(const PathBuilder& path, FillRule rule = FillRule::nonzero, ClipMode mode = ClipMode::intersect) {
    return add(wire::ClipPathData{list<PathVerb>(path.verbs_), list<double>(path.values_), rule, mode});
  }

  Canvas& set_paint(const LinearGradient& paint) {
    return add(wire::SetLinearGradient{paint.from, paint.to, paint.ramp.encode(encoder_)});
  }

  Canvas& set_paint(const RadialGradient& paint) {
    return add(
        wire::SetRadialGradient{paint.from, paint.from_radius, paint.to, paint.to_radius, paint.ramp.encode(encoder_)});
  }

  Canvas& set_paint(const SweepGradient& paint) {
    return add(wire::SetSweepGradient{paint.center, paint.start, paint.sweep, paint.ramp.encode(encoder_)});
  }

  Canvas& set_paint(const Pattern& paint) {
    return add(wire::SetPattern{retain(paint.texture.current()), paint.spread_x, paint.spread_y, paint.matrix});
  }

  Canvas& set_alpha(double alpha) { return add(wire::SetAlpha{alpha}); }
  Canvas& set_blend_mode(BlendMode mode, bool within_shape = false) {
    return add(wire::SetBlendMode{mode, within_shape});
  }
  Canvas& set_sampling(Sampling sampling) { return add(wire::SetSampling{sampling}); }
  Canvas& set_tint(Color color) { return add(wire::SetTint{color}); }
  Canvas& set_color(Color color) { return add(wire::SetColor{color}); }
  Canvas& set_antialias(bool enabled) { return add(wire::SetAntialias{enabled}); }
  Canvas& set_snapping(bool enabled) { return add(wire::SetSnapping{enabled}); }
  Canvas& set_stroke(const Stroke& stroke) { return add(wire::SetStroke{stroke.encode(encoder_)}); }

  Canvas& clear(Color color) { return add(wire::Clear{color}); }
  Canvas& fill_rect(double x, double y, double width, double height) {
    return add(wire::FillRect{{x, y, width, height}});
  }
  Canvas& stroke_rect(double x, double y, double width, double height) {
    return add(wire::StrokeRect{{x, y, width, height}});
  }

  Canvas& fill_round_rect(double x, double y, double width, double height, double radius) {
    return add(wire::FillRoundRect{{x, y, width, height}, radius});
  }

  Canvas& stroke_round_rect(double x, double y, double width, double height, double radius) {
    return add(wire::StrokeRoundRect{{x, y, width, height}, radius});
  }

  Canvas& fill_circle(double x, double y, double radius) { return fill_ellipse(x, y, radius, radius); }
  Canvas& stroke_circle(double x, double y, double radius) { return stroke_ellipse(x, y, radius, radius); }

  Canvas& fill_ellipse(double x, double y, double radius_x, double radius_y) {
    return add(wire::FillEllipse{{x, y}, radius_x, radius_y});
  }

  Canvas& stroke_ellipse(double x, double y, double radius_x, double radius_y) {
    return add(wire::StrokeEllipse{{x, y}, radius_x, radius_y});
  }

  Canvas& stroke_line(double x0, double y0, double x1, double y1) { return add(wire::StrokeLine{{x0, y0}, {x1, y1}}); }
  Canvas& stroke_polyline(std::span<const Point> points) { return add(wire::StrokePolyline{list(points), false}); }
  Canvas& stroke_polygon(std::span<const Point> points) { return add(wire::StrokePolyline{list(points), true}); }

  Canvas& fill_polygon(std::span<const Point> points, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPolygon{list(points), rule});
  }

  Canvas& fill_path(const Path& path, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPath{retain(path.shared_), rule});
  }
  Canvas& stroke_path(const Path& path) { return add(wire::StrokePath{retain(path.shared_)}); }

  Canvas& fill_path(const PathBuilder& path, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPathData{list<PathVerb>(path.verbs_), list<double>(path.values_), rule});
  }

  Canvas& stroke_path(const PathBuilder& path) {
    return add(wire::StrokePathData{list<PathVerb>(path.verbs_), list<double>(path.values_)});
  }

  /// In the bulk calls, `colors` has one for each shape, or none for the current paint.
  Canvas& fill_rects(std::span<const BulkRect> rects, std::span<const Color> colors = {}) {
    return add(wire::FillRects{list(rects), list(colors)});
  }

  Canvas& fill_circles(std::span<const BulkCircle> circles, std::span<const Color> colors = {}) {
    return add(wire::FillCircles{list(circles), list(colors)});
  }

  Canvas& stroke_lines(std::span<const BulkLine> lines, std::span<const Color> colors = {}) {
    return add(wire::StrokeLines{list(lines), list(colors)});
  }

  Canvas& fill_box_shadow(double x, double y, double width, double height, double radius, double sigma) {
    return add(wire::FillBoxShadow{{x, y, width, height}, radius, sigma});
  }

  Canvas& copy_area(const Rect& source, double dx, double dy) { return add(wire::CopyArea{source, {dx, dy}}); }
  Canvas& blur_backdrop(double sigma) { return add(wire::BlurBackdrop{sigma}); }

  Canvas& draw_image(const Texture& texture, double x, double y) { return draw_image(texture, whole(texture, x, y)); }
  Canvas& draw_image(const Texture& texture, const Rect& target) {
    return draw_image(texture, whole(texture, 0, 0), target);
  }

  Canvas& draw_image(const Texture& texture, const Rect& source, const Rect& target) {
    return add(wire::DrawImage{retain(texture.current()), source, target});
  }

  /// `from` and `to` are the corners of the source, from 0 to 1. In reverse order they flip it.
  Canvas& draw_image_uv(const Texture& texture, Point from, Point to, const Rect& target) {
    return add(wire::DrawImageUv{retain(texture.current()), from, to, target});
  }

  Canvas& draw_nine_patch(const Texture& texture, const Rect& center, const Rect& target) {
    return add(wire::DrawNinePatch{retain(texture.current()), center, target});
  }

  Canvas& draw_sprites(const Texture& texture, std::span<const Sprite> sprites, std::span<const Color> tints = {}) {
    return add(wire::DrawSprites{retain(texture.current()), list(sprites), list(tints)});
  }

  Canvas& set_font(const Font& font, double size) { return add(wire::SetFont{retain(font.shared_), size}); }

  /// The built-in font.
  Canvas& set_font(double size) { return add(wire::SetFont{0, size}); }

  /// UTF-8, with its first baseline through (x, y), about which it is aligned.
  Canvas& draw_text(std::string_view text, double x, double y, TextAlign align = TextAlign::left) {
    return add(wire::DrawText{encoder_.text(text), {x, y}, align});
  }

  /// With its top left corner at (x, y).
  Canvas& draw_paragraph(const Paragraph& paragraph, double x, double y) {
    return add(wire::DrawParagraph{retain(paragraph.shared_), {x, y}});
  }

  Canvas& draw_glyphs(std::span<const uint32_t> glyphs, std::span<const BulkPoint> origins) {
    return add(wire::DrawGlyphs{list(glyphs), list(origins)});
  }

  Canvas& draw_picture(const Picture& picture) { return add(wire::DrawPicture{retain(picture.shared_)}); }

  /// The records so far, as gesso_surface_submit takes them.
  std::span<const std::byte> batch() const { return encoder_.bytes(); }

  /// Replaces what was recorded with a batch from elsewhere, whose resources the caller keeps alive.
  void load(std::span<const std::byte> records) {
    reset();
    encoder_.assign(records);
  }

  /// Forgets what was recorded and lets go of its resources.
  void reset() {
    encoder_.clear();
    retained_.clear();
  }

 private:
  /// Stands for what `retained_` holds. A copy goes its own way, so it starts without one.
  struct Recording {
    Recording() = default;
    Recording(const Recording& /*other*/) noexcept {}
    Recording& operator=(const Recording& /*other*/) noexcept {  // NOLINT(bugprone-unhandled-self-assignment)
      number = 0;
      return *this;
    }

    uint64_t number = 0;
  };

  template <class Record>
  Canvas& add(const Record& record) {
    encoder_.add(record);
    return *this;
  }

  template <class T>
  wire::List<T> list(std::span<const T> elements) {
    return encoder_.list(elements);
  }

  static Rect whole(const Texture& texture, double x, double y) {
    return {x, y, static_cast<double>(texture.width()), static_cast<double>(texture.height())};
  }

  /// Keeps a resource alive until the frame is drawn.
  gesso_handle retain(const std::shared_ptr<SharedHandle>& shared) {
    static std::atomic<uint64_t> recordings = 0;
    if (retained_.empty() || recording_.number == 0) recording_.number = ++recordings;
    if (shared->last_recording.load(std::memory_order_relaxed) != recording_.number) {
      retained_.push_back(shared);
      shared->last_recording.store(recording_.number, std::memory_order_relaxed);
    }
    return shared->handle.get();
  }

  Encoder encoder_;
  std::vector<std::shared_ptr<SharedHandle>> retained_;
  Recording recording_;
};

template <std::invocable<Canvas&> Paint>
Picture Picture::record(Paint&& paint) {
  Canvas canvas;
  std::forward<Paint>(paint)(canvas);
  return Picture(Handle(gesso_picture_create, canvas.batch().data(), canvas.batch().size()));
}

}  // namespace gesso
