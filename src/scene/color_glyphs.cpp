#include "scene/color_glyphs.h"

#include <bit>

namespace gesso::engine {
namespace {

uint32_t argb(hb_color_t color) {
  return static_cast<uint32_t>(hb_color_get_alpha(color)) << 24 | hb_color_get_red(color) << 16 |
         hb_color_get_green(color) << 8 | hb_color_get_blue(color);
}

BlendMode blend_mode(hb_paint_composite_mode_t mode) {
  using enum BlendMode;
  // In the order of the COLR table's numbers.
  constexpr std::array kModes{clear,
                              copy,
                              destination,
                              source_over,
                              destination_over,
                              source_in,
                              destination_in,
                              source_out,
                              destination_out,
                              source_atop,
                              destination_atop,
                              exclusive_or,
                              plus,
                              screen,
                              overlay,
                              darken,
                              lighten,
                              color_dodge,
                              color_burn,
                              hard_light,
                              soft_light,
                              difference,
                              exclusion,
                              multiply,
                              hue,
                              saturation,
                              color,
                              luminosity};
  const auto index = std::bit_cast<unsigned>(mode);
  return index < kModes.size() ? kModes[index] : clear;
}

/// A font's stops may lie anywhere. The ramp has them from 0 to 1, which stand for `first` and `last`.
struct ColorLine {
  ColorLine(hb_color_line_t* line, Arena& arena) {
    unsigned count = hb_color_line_get_color_stops(line, 0, nullptr, nullptr);
    std::vector<hb_color_stop_t> given(std::max(count, 1U));
    hb_color_line_get_color_stops(line, 0, &count, given.data());
    std::ranges::stable_sort(given, {}, &hb_color_stop_t::offset);
    first = given.front().offset;
    last = std::max<double>(given.back().offset, first + 1e-4);
    std::vector<ColorStop> stops;
    for (size_t i = 0; i < given.size(); ++i) {
      const double offset = (given[i].offset - first) / (last - first);
      // Fonts blend premultiplied colors, in which a transparent stop has no color of its own.
      const bool is_clear = hb_color_get_alpha(given[i].color) == 0;
      if (is_clear && i > 0) stops.push_back({offset, argb(given[i - 1].color) & 0xFFFFFF});
      stops.push_back(
          {offset, is_clear ? argb(given[std::min(i + 1, given.size() - 1)].color) & 0xFFFFFF : argb(given[i].color)});
    }
    const hb_paint_extend_t extend = hb_color_line_get_extend(line);
    ramp = make_ramp(stops,
                     extend == HB_PAINT_EXTEND_REPEAT    ? Spread::repeat
                     : extend == HB_PAINT_EXTEND_REFLECT ? Spread::reflect
                                                         : Spread::pad,
                     false, arena);
  }

  Ramp ramp;
  double first;
  double last;
};

/// Each method is one of HarfBuzz's paint callbacks.
struct GlyphPainter {
  void push_transform(float a, float b, float c, float d, float e, float f) const {
    scene.save();
    scene.concat({a, b, c, d, e, f});
  }

  void push_clip_glyph(hb_codepoint_t id, hb_font_t* /*font*/) const {
    scene.save();
    scene.clip_path(outline(id), FillRule::nonzero, ClipMode::intersect);
  }

  void push_clip_rectangle(float left, float top, float right, float bottom) const {
    scene.save();
    scene.clip_round_rect(Rect::of({left, top, right, bottom}), 0, ClipMode::intersect);
  }

  void push_group() const { scene.save_layer({}); }
  void push_group_for(hb_paint_composite_mode_t mode) const { scene.save_layer({.mode = blend_mode(mode)}); }
  void pop_group(hb_paint_composite_mode_t /*mode*/) const { scene.restore(); }
  void pop() const { scene.restore(); }

  void fill_glyph(hb_codepoint_t id, hb_font_t* /*font*/, hb_bool_t /*is_foreground*/, hb_color_t color) const {
    scene.set_fill({argb(color)});
    scene.fill_path(outline(id), FillRule::nonzero);
  }

  void fill_color(hb_bool_t /*is_foreground*/, hb_color_t color) const {
    scene.set_fill({argb(color)});
    scene.fill_clip();
  }

  /// The colors are constant along the direction from the first point to the third.
  void fill_linear(hb_color_line_t* stops, float x0, float y0, float x1, float y1, float x2, float y2) const {
    const ColorLine line(stops, list.details);
    const Point from{x0, y0};
    const Point normal{y2 - y0, x0 - x2};
    const Point to = from + normal * (dot(Point{x1, y1} - from, normal) / std::max(dot(normal, normal), 1e-9));
    fill(linear_gradient(lerp(from, to, line.first), lerp(from, to, line.last), line.ramp, list.details));
  }

  void fill_radial(hb_color_line_t* stops, float x0, float y0, float r0, float x1, float y1, float r1) const {
    const ColorLine line(stops, list.details);
    const auto center = [&](double t) { return Point{x0, y0} + Point{x1 - x0, y1 - y0} * t; };
    fill(radial_gradient(center(line.first), r0 + (r1 - r0) * line.first, center(line.last), r0 + (r1 - r0) * line.last,
                         line.ramp, list.details));
  }

  void fill_sweep(hb_color_line_t* stops, float x, float y, float start, float end) const {
    const ColorLine line(stops, list.details);
    const auto from = static_cast<float>(start + (end - start) * line.first);
    const auto sweep = static_cast<float>((end - start) * (line.last - line.first));
    fill({Transform::translation({x, y}),
          list.details.make<Gradient>(GradientKind::sweep, line.ramp, from, sweep == 0 ? 1e-6F : sweep)});
  }

  void draw_image(hb_blob_t* file, const hb_glyph_extents_t& box) const {
    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const uint8_t*>(hb_blob_get_data(file, &size));
    const Bitmap& image = *list.hold(glyph_image(face, glyph, {bytes, size}));
    scene.concat(Transform::scaling(1, -1));
    scene.draw_image(image, Rect::of(image.pixels.bounds().as<double>()),
                     {{1.0 * box.x_bearing, -1.0 * box.y_bearing}, {1.0 * box.width, -1.0 * box.height}});
  }

  void fill(const PaintSource& source) const {
    scene.set_fill({.source = list.details.keep(source)});
    scene.fill_clip();
  }

  const PathView& outline(uint32_t id) const { return outlines.get(id < face.glyph_count ? id : 0); }

  SceneBuilder& scene;
  DisplayList& list;
  const Face& face;
  GlyphOutlines& outlines;
  uint32_t glyph;
};

using PainterData = CallbackData<const GlyphPainter>;

template <auto kMethod>
struct Callback;

template <class... Arguments, void (GlyphPainter::*kMethod)(Arguments...) const>
struct Callback<kMethod> {
  static void call(hb_paint_funcs_t* /*funcs*/, void* data, Arguments... arguments, void* /*user_data*/) {
    PainterData::with(data, [&](const GlyphPainter& painter) { (painter.*kMethod)(arguments...); });
  }
};

hb_paint_funcs_t* painting() {
  hb_paint_funcs_t* funcs = hb_paint_funcs_create();
  const auto set = [&](auto* setter, auto callback) { setter(funcs, callback, nullptr, nullptr); };
  set(hb_paint_funcs_set_push_transform_func, Callback<&GlyphPainter::push_transform>::call);
  set(hb_paint_funcs_set_pop_transform_func, Callback<&GlyphPainter::pop>::call);
  set(hb_paint_funcs_set_push_clip_glyph_func, Callback<&GlyphPainter::push_clip_glyph>::call);
  set(hb_paint_funcs_set_push_clip_rectangle_func, Callback<&GlyphPainter::push_clip_rectangle>::call);
  set(hb_paint_funcs_set_pop_clip_func, Callback<&GlyphPainter::pop>::call);
  set(hb_paint_funcs_set_push_group_func, Callback<&GlyphPainter::push_group>::call);
  set(hb_paint_funcs_set_push_group_for_func, Callback<&GlyphPainter::push_group_for>::call);
  set(hb_paint_funcs_set_pop_group_func, Callback<&GlyphPainter::pop_group>::call);
  set(hb_paint_funcs_set_fill_glyph_func, Callback<&GlyphPainter::fill_glyph>::call);
  set(hb_paint_funcs_set_color_func, Callback<&GlyphPainter::fill_color>::call);
  set(hb_paint_funcs_set_linear_gradient_func, Callback<&GlyphPainter::fill_linear>::call);
  set(hb_paint_funcs_set_radial_gradient_func, Callback<&GlyphPainter::fill_radial>::call);
  set(hb_paint_funcs_set_sweep_gradient_func, Callback<&GlyphPainter::fill_sweep>::call);
  set(hb_paint_funcs_set_image_func,
      [](auto*, void* data, hb_blob_t* file, unsigned, unsigned, hb_tag_t format, float, hb_glyph_extents_t* box,
         void*) -> hb_bool_t {
        if (format != HB_PAINT_IMAGE_FORMAT_PNG || box == nullptr) return 0;
        PainterData::with(data, [&](const GlyphPainter& painter) { painter.draw_image(file, *box); });
        return 1;
      });
  hb_paint_funcs_make_immutable(funcs);
  return funcs;
}

}  // namespace

bool draw_color_glyph(SceneBuilder& scene, DisplayList& list, const Face& face, GlyphOutlines& outlines, uint32_t glyph,
                      const Transform& placing) {
  spend_work(20'000);
  const GlyphPainter painter{scene, list, face, outlines, glyph};
  PainterData data{painter};
  const uint32_t color = scene.fill().color;
  bool is_drawn = false;
  scene.save();
  // The alpha of the text's color fades the glyph as a whole.
  scene.set_alpha(scene.alpha() * (color >> 24) / 255);
  scene.as_picture([&] {
    scene.concat(placing);
    is_drawn = face.with_font([&](hb_font_t* font) {
      static hb_paint_funcs_t* const funcs = painting();
      return hb_font_paint_glyph_or_fail(font, glyph, funcs, &data, 0, HB_COLOR(color, color >> 8, color >> 16, 255)) !=
             0;
    });
    data.rethrow();
  });
  scene.restore();
  return is_drawn;
}

}  // namespace gesso::engine
