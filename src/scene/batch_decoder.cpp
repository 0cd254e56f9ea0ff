#include "scene/batch_decoder.h"

#include "scene/path_data.h"
#include "scene/path_resource.h"
#include "scene/quads.h"
#include "scene/record_values.h"
#include "scene/records.h"
#include "scene/text_painter.h"
#include "scene/text_values.h"
#include "text/label.h"

namespace gesso::engine {
namespace {

/// Gives each record its meaning.
class Lowering {
 public:
  /// Handles are looked up in `resources`, or when a picture is being replayed, in that.
  Lowering(std::span<const std::byte> bytes, Scene& scene, BatchResources& resources, BatchTotals& totals,
           const Picture* replayed = nullptr)
      : batch_(bytes),
        scene_(scene),
        list_(scene.list),
        builder_(scene.builder),
        text_(scene.text),
        resources_(resources),
        totals_(totals),
        replayed_(replayed),
        lists_{batch_, scene.list.details, totals} {}

  /// Returns the number of records.
  uint32_t run();

  /// Each record has a `draw`, if blend modes take it as a shape, or else an `apply`.
  template <class Record>
  [[gnu::always_inline]] void operator()(const Record& record) {
    if constexpr (requires { this->draw(record); }) {
      builder_.as_shape([&] [[gnu::always_inline]] { draw(record); });
    } else {
      apply(record);
    }
  }

 private:
  void apply(wire::Save /*record*/) { builder_.save(); }
  void apply(wire::Restore /*record*/) { builder_.restore(); }
  void apply(wire::Translate record) { builder_.concat(Transform::translation({record.x, record.y})); }
  void apply(wire::Scale record) { builder_.concat(Transform::scaling(record.x, record.y)); }
  void apply(wire::Rotate record) { builder_.concat(Transform::rotation(record.radians)); }
  void apply(wire::Transform record) { builder_.concat(lower(record.matrix)); }
  void apply(wire::SetTransform record) { builder_.set_transform(lower(record.matrix)); }
  void apply(wire::ClipRect record) { builder_.clip_round_rect(lower(record.rect), 0, record.mode); }
  void apply(wire::ClipRoundRect record) { builder_.clip_round_rect(lower(record.rect), record.radius, record.mode); }
  void apply(wire::ClipPath record) { builder_.clip_path(path(record.path), record.rule, record.mode); }
  void apply(const wire::SaveLayer& record) { builder_.save_layer(lists_.layer(record)); }
  void apply(wire::BeginMask record) { builder_.begin_mask(record.by_luminance != 0); }
  void apply(wire::SetAlpha record) { builder_.set_alpha(checked_opacity(record.alpha, "alpha")); }
  void apply(wire::SetBlendMode record) { builder_.set_blend_mode(record.mode, record.within_shape != 0); }
  void apply(wire::SetSampling record) { builder_.set_sampling(record.sampling); }
  void apply(wire::SetTint record) { builder_.set_tint(record.color); }
  void apply(wire::SetColor record) { builder_.set_fill({record.color}); }
  void apply(wire::SetAntialias record) { builder_.set_antialias(record.enabled != 0); }
  void apply(wire::SetSnapping record) { builder_.set_snapping(record.enabled != 0); }
  void apply(const wire::SetStroke& record) { builder_.set_pen(lists_.pen(record.pen)); }

  void apply(wire::ClipPathData record) {
    build_path(record.verbs, record.values);
    builder_.clip_new_path(record.rule, record.mode);
  }

  void apply(const wire::SetLinearGradient& record) {
    set_source(linear_gradient(lower(record.from), lower(record.to), lists_.ramp(record.ramp), list_.details),
               record.ramp.matrix);
  }

  void apply(const wire::SetRadialGradient& record) {
    set_source(radial_gradient(lower(record.from), not_negative(record.from_radius, "from_radius"), lower(record.to),
                               not_negative(record.to_radius, "to_radius"), lists_.ramp(record.ramp), list_.details),
               record.ramp.matrix);
  }

  void apply(const wire::SetSweepGradient& record) {
    set_source(
        sweep_gradient(lower(record.center), record.start, record.sweep, lists_.ramp(record.ramp), list_.details),
        record.ramp.matrix);
  }

  void apply(const wire::SetPattern& record) {
    const Bitmap& image = bitmap(record.texture);
    set_source({{}, nullptr, &image, image.pixels.bounds(), record.spread_x, record.spread_y}, record.matrix);
  }

  void apply(wire::BlurBackdrop record) { builder_.blur_backdrop(checked_amount(record.sigma, "sigma")); }
  void apply(wire::CopyArea record) { builder_.copy_area(lower(record.source), lower(record.offset)); }
  void apply(wire::SetPixelScale record) { builder_.set_pixel_scale(checked_amount(record.scale, "scale")); }
  void apply(wire::KeepLastFrame /*record*/) { builder_.keep_last_frame(); }
  void apply(wire::Clear record) { builder_.clear(record.color); }
  [[gnu::always_inline]] void draw(wire::FillRect record) { builder_.fill_rect(lower(record.rect)); }
  void draw(wire::StrokeRect record) { builder_.stroke_round_rect(lower(record.rect), 0); }
  void draw(wire::FillRoundRect record) { builder_.fill_round_rect(lower(record.rect), record.radius); }
  void draw(wire::StrokeRoundRect record) { builder_.stroke_round_rect(lower(record.rect), record.radius); }
  void draw(wire::StrokeLine record) { builder_.stroke_line(lower(record.from), lower(record.to)); }

  void draw(wire::FillEllipse record) {
    builder_.fill_ellipse(lower(record.center), {record.radius_x, record.radius_y});
  }

  void draw(wire::StrokeEllipse record) {
    builder_.stroke_ellipse(lower(record.center), {record.radius_x, record.radius_y});
  }

  void draw(wire::StrokePolyline record) {
    build_polyline(record.points, record.closed != 0);
    builder_.stroke_new_path();
  }

  void draw(wire::FillPolygon record) {
    build_polyline(record.points, true);
    builder_.fill_new_path(record.rule);
  }

  void draw(wire::FillPath record) { builder_.fill_path(path(record.path), record.rule); }
  void draw(wire::StrokePath record) { builder_.stroke_path(path(record.path)); }

  void draw(wire::FillPathData record) {
    build_path(record.verbs, record.values);
    builder_.fill_new_path(record.rule);
  }

  void draw(wire::StrokePathData record) {
    build_path(record.verbs, record.values);
    builder_.stroke_new_path();
  }

  void draw(wire::FillRects record) {
    each_shape(record.rects, "rects", record.colors,
               [&](wire::BulkRect rect) { builder_.fill_rect({{rect.x, rect.y}, {rect.width, rect.height}}); });
  }

  void draw(wire::FillCircles record) {
    each_shape(record.circles, "circles", record.colors,
               [&](wire::BulkCircle dot) { builder_.fill_ellipse({dot.x, dot.y}, {dot.radius, dot.radius}); });
  }

  void draw(wire::StrokeLines record) {
    each_shape(record.lines, "lines", record.colors,
               [&](wire::BulkLine line) { builder_.stroke_line({line.x0, line.y0}, {line.x1, line.y1}); });
  }

  void draw(wire::FillBoxShadow record) {
    builder_.fill_box_shadow(lower(record.rect), record.radius, not_negative(record.sigma, "sigma"));
  }

  void draw(const wire::DrawImage& record) {
    builder_.draw_image(bitmap(record.texture), unflipped(lower(record.source)), lower(record.target));
  }

  void draw(const wire::DrawImageUv& record) {
    const Bitmap& image = bitmap(record.texture);
    const Transform size = Transform::scaling(image.pixels.width, image.pixels.height);
    builder_.draw_image(image, {size.map(lower(record.from)), size.map(lower(record.to) - lower(record.from))},
                        lower(record.target));
  }

  void draw(const wire::DrawNinePatch& record) {
    builder_.draw_nine_patch(bitmap(record.texture), lower(record.center), lower(record.target));
  }

  void draw(wire::DrawSprites record) {
    const Bitmap& image = bitmap(record.texture);
    const uint32_t usual = builder_.tint();
    each_in_bulk(
        record.sprites, "sprites", record.tints, "tints", [&](uint32_t tint) { builder_.set_tint(tint); },
        [&](const wire::Sprite& sprite) {
          builder_.draw_turned_image(image,
                                     {{sprite.source_x, sprite.source_y}, {sprite.source_width, sprite.source_height}},
                                     {{sprite.x, sprite.y}, {sprite.width, sprite.height}}, sprite.radians);
        });
    builder_.set_tint(usual);
  }

  void draw(const wire::DrawQuads& record) {
    totals_.add_bulk_shapes(uint64_t{record.kinds.length} + record.textures.length, "kinds");
    draw_quads(batch_, record, builder_, [&](gesso_handle texture, bool as_silhouette) -> const Bitmap& {
      return as_silhouette ? list_.copies.get(CopyKey::silhouette(bitmap(texture)), 1) : bitmap(texture);
    });
  }

  void draw(wire::DrawPicture record) {
    const auto& picture = object<Picture>(record.picture, "picture");
    totals_.add_picture(picture.totals);
    if (builder_.can_show()) replay_picture(picture, scene_);
  }

  void apply(wire::SetFont record) {
    builder_.set_font({record.font == 0 ? nullptr : &object<FontResource>(record.font, "font"),
                       checked_font_size(record.size, "size")});
  }

  void draw(const wire::DrawText& record) {
    const std::span<const std::byte> bytes = checked_text(batch_, record.text);
    totals_.add_points(bytes.size() >> record.text.is_utf16, "text");
    if (builder_.can_show())
      text_.draw(*cached_label(bytes, record.text.is_utf16 != 0, font(), builder_.font().size, record.align),
                 lower(record.origin));
  }

  void draw(wire::DrawParagraph record) {
    const PlacedText& text = object<Paragraph>(record.paragraph, "paragraph").placed();
    totals_.add_points(text.glyphs.size(), "paragraph");
    text_.draw(text, lower(record.origin));
  }

  void draw(wire::DrawGlyphs record) {
    const SharedFace& face = font()->face();
    if (read_glyphs(record.glyphs, "glyphs", record.origins, [&](uint32_t id) { return id < face->glyph_count; }))
      text_.draw_glyphs(face, builder_.font().size, {}, glyphs_);
  }

  void draw(wire::DrawMasks record) {
    const auto& set = object<MaskSet>(record.set, "set");
    if (read_glyphs(record.masks, "masks", record.origins, [&](uint32_t id) { return set.find(id) != nullptr; }))
      text_.draw_masks(set, glyphs_);
  }

  /// Checks them into `glyphs_`, and returns whether any may show.
  template <class Exists>
  bool read_glyphs(wire::List<uint32_t> ids, const char* field, wire::List<wire::BulkPoint> origins,
                   const Exists& exists) {
    if (origins.length != ids.length)
      refuse(Status::invalid_argument, "origins", "there are {} origins for {} {}", origins.length, ids.length, field);
    totals_.add_points(ids.length, field);
    glyphs_.clear();
    const bool is_placed = builder_.transform().is_finite();
    for (size_t i = 0; i < ids.length; ++i) {
      const uint32_t id = batch_.element(ids, i, field);
      if (!exists(id)) refuse(Status::invalid_argument, field, "none is number {}", id);
      const wire::BulkPoint at = batch_.element(origins, i, "origins");
      if (!builder_.skip_unless(all_finite(at.x, at.y) && is_placed)) glyphs_.push_back({id, at.x, at.y});
    }
    return builder_.can_show() && !glyphs_.empty();
  }

  const SharedFont& font() const {
    return builder_.font().font == nullptr ? Font::built_in() : builder_.font().font->font;
  }

  static Rect unflipped(const Rect& rect) {
    const bool is_flipped = rect.size.x < 0 || rect.size.y < 0;
    return is_flipped && rect.is_finite() ? Rect::of(rect.box()) : rect;
  }

  void set_source(PaintSource source, wire::Matrix matrix) {
    source.to_user = lower(matrix) * source.to_user;
    builder_.set_fill({.source = list_.details.keep(source)});
  }

  void build_polyline(wire::List<wire::Point> points, bool closed) {
    check_limit(points.length, GESSO_MAX_PATH_POINTS, "points", "points in a path");
    totals_.add_points(points.length, "points");
    PathBuilder& path = builder_.new_path();
    if (points.length < 2) return;
    batch_.copy(points, path.add_polyline(points.length));
    if (closed) path.close();
  }

  void build_path(wire::List<PathVerb> verbs, wire::List<double> values) {
    totals_.add_points(std::max(verbs.length, values.length / 2), "values");
    add_path_data(builder_.new_path(), batch_.bytes_of(verbs), batch_.bytes_of(values));
  }

  template <class T>
  const T& object(gesso_handle handle, const char* field) {
    return replayed_ == nullptr ? resources_.object<T>(handle, field)
                                : replayed_->resources.remembered_object<T>(handle);
  }

  const PathView& path(gesso_handle handle) { return object<PathResource>(handle, "path").view(); }

  const Bitmap& bitmap(gesso_handle texture) {
    return replayed_ == nullptr ? resources_.bitmap(texture) : replayed_->resources.remembered_bitmap(texture);
  }

  void now_and_then_report(size_t done) {
    constexpr size_t kEvery = 128;
    if (done % kEvery == kEvery - 1) [[unlikely]]
      builder_.report_progress();
  }

  template <class Shape, class SetColor, class Add>
  void each_in_bulk(wire::List<Shape> shapes, const char* field, wire::List<uint32_t> colors, const char* colors_field,
                    const SetColor& set_color, const Add& add) {
    if (colors.length != 0 && colors.length != shapes.length) {
      refuse(Status::invalid_argument, colors_field, "there are {} colors for {} shapes", colors.length, shapes.length);
    }
    totals_.add_bulk_shapes(shapes.length, field);
    for (size_t i = 0; i < shapes.length; ++i) {
      if (colors.length != 0) set_color(batch_.element(colors, i, colors_field));
      add(batch_.element(shapes, i, field));
      now_and_then_report(i);
    }
  }

  template <class Shape, class Add>
  void each_shape(wire::List<Shape> shapes, const char* field, wire::List<uint32_t> colors, const Add& add) {
    const SceneBuilder::Fill usual = builder_.fill();
    each_in_bulk(shapes, field, colors, "colors", [&](uint32_t color) { builder_.set_fill({color}); }, add);
    builder_.set_fill(usual);
  }

  Message batch_;
  Scene& scene_;
  DisplayList& list_;
  SceneBuilder& builder_;
  TextPainter& text_;
  BatchResources& resources_;
  BatchTotals& totals_;
  const Picture* replayed_;
  ListReader lists_;
  PodVector<PlacedGlyph> glyphs_;
};

uint32_t Lowering::run() {
  // Errors in a picture name the record that draws it.
  RecordOrigin unused;
  RecordOrigin& latest = replayed_ == nullptr ? builder_.origin() : unused;
  return each_record(batch_, [&](size_t offset, gesso_record_header header, RecordOrigin origin) {
    totals_.add_records(1);
    latest = origin;
    visit_drawing(batch_, offset, header, *this);
    now_and_then_report(static_cast<size_t>(origin.index));
  });
}

}  // namespace

uint32_t decode_batch(std::span<const std::byte> bytes, int width, int height, int workers, DisplayList& list,
                      PathBuilder& scratch) {
  check_batch_size(bytes.size());
  // The memory of so vast a frame is not kept for the next, and growing into it would map it twice.
  constexpr size_t kVastBatch = size_t{256} << 20;
  if (bytes.size() > kVastBatch) list.items.room_for(bytes.size() / wire::FillRect::kHeader.length);
  Scene scene(list, scratch, {0, 0, width, height}, workers);
  BatchTotals totals;
  const uint32_t records = Lowering(bytes, scene, list.resources, totals).run();
  scene.builder.finish();
  return records;
}

void replay_picture(const Picture& picture, Scene& scene) {
  count_as_input(picture.batch.size());
  spend_work(100 + 60.0 * picture.own_records + static_cast<double>(picture.batch.size()) / 8);
  BatchTotals counted_already;
  scene.builder.as_picture(
      [&] { Lowering(picture.batch, scene, scene.list.resources, counted_already, &picture).run(); });
}

/// Lowering for a target of no pixels checks every record and keeps no item.
std::unique_ptr<Picture> decode_picture(std::span<const std::byte> bytes) {
  check_batch_size(bytes.size());
  const WorkMeter meter(bytes.size());
  auto picture = std::make_unique<Picture>(bytes);
  DisplayList list;
  PathBuilder scratch;
  Scene scene(list, scratch, {}, 1);
  picture->own_records = Lowering(picture->batch, scene, picture->resources, picture->totals).run();
  picture->bitmap_bytes = picture->resources.weigh_bitmaps();
  return picture;
}

}  // namespace gesso::engine
