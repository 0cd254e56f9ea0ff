#include "text/face.h"

#include <hb-ot.h>
#include <unicode/uchar.h>

#include <array>
#include <atomic>
#include <cmath>

#include "text/unicode.h"

namespace gesso::engine {
namespace {

constexpr int kLeastBold = 600;

struct GlyphPen {
  Point at(float x, float y) const { return transform.map(Point{x, y}); }

  const Transform& transform;
  PathBuilder& path;
};

using Tracer = CallbackData<const GlyphPen>;

hb_draw_funcs_t* tracing() {
  hb_draw_funcs_t* funcs = hb_draw_funcs_create();
  const auto move = [](auto*, void* data, auto*, float x, float y, void*) {
    Tracer::with(data, [&](auto& pen) { pen.path.move_to(pen.at(x, y)); });
  };
  const auto line = [](auto*, void* data, auto*, float x, float y, void*) {
    Tracer::with(data, [&](auto& pen) { pen.path.line_to(pen.at(x, y)); });
  };
  const auto cubic = [](auto*, void* data, auto*, float x1, float y1, float x2, float y2, float x, float y, void*) {
    Tracer::with(data, [&](auto& pen) { pen.path.cubic_to(pen.at(x1, y1), pen.at(x2, y2), pen.at(x, y)); });
  };
  const auto close = [](auto*, void* data, auto*, void*) { Tracer::with(data, [](auto& pen) { pen.path.close(); }); };
  hb_draw_funcs_set_move_to_func(funcs, move, nullptr, nullptr);
  hb_draw_funcs_set_line_to_func(funcs, line, nullptr, nullptr);
  hb_draw_funcs_set_cubic_to_func(funcs, cubic, nullptr, nullptr);
  hb_draw_funcs_set_close_path_func(funcs, close, nullptr, nullptr);
  hb_draw_funcs_make_immutable(funcs);
  return funcs;
}

/// From the head table, in the font's units with y up.
Box declared_ink(hb_face_t* file) {
  const HbBlob head(hb_face_reference_table(file, HB_TAG('h', 'e', 'a', 'd')));
  unsigned size = 0;
  const auto* bytes = reinterpret_cast<const uint8_t*>(hb_blob_get_data(head.get(), &size));
  const auto at = [&](size_t offset) -> double {
    return offset + 2 > size ? 0 : static_cast<int16_t>(bytes[offset] << 8 | bytes[offset + 1]);
  };
  return {at(36), at(38), at(40), at(42)};
}

bool slants(hb_font_t* font) {
  return hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0 || hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) != 0;
}

bool is_in_color(hb_face_t* file) {
  return (hb_ot_color_has_paint(file) | hb_ot_color_has_layers(file) | hb_ot_color_has_png(file)) != 0;
}

/// HarfBuzz tells the value that was asked for, even past the ends of the axis.
int weight_of(hb_font_t* font) {
  hb_ot_var_axis_info_t axis;
  const bool has_axis = hb_ot_var_find_axis_info(hb_font_get_face(font), kWeightAxis, &axis) != 0;
  const float asked = hb_style_get_value(font, HB_STYLE_TAG_WEIGHT);
  return static_cast<int>(has_axis ? std::fmin(std::fmax(asked, axis.min_value), axis.max_value) : asked);
}

bool needs_thickening(hb_font_t* font, const FaceStyle& style) {
  hb_face_t* file = hb_font_get_face(font);
  hb_ot_var_axis_info_t axis;
  return style.weight >= kLeastBold && weight_of(font) < kLeastBold && !is_in_color(file) &&
         hb_ot_var_find_axis_info(file, kWeightAxis, &axis) == 0;
}

HbFont styled_font(hb_face_t* file, const FaceStyle& style) {
  HbFont made(hb_font_create(file));
  hb_font_t* font = made.get();
  hb_ot_font_set_funcs(font);  // Whatever HB_FONT_FUNCS in the environment says.
  if (hb_ot_var_has_data(file) != 0) {
    // An axis that the font does not have is ignored.
    if (style.weight != 0) hb_font_set_variation(font, kWeightAxis, static_cast<float>(style.weight));
    if (style.is_italic) hb_font_set_variation(font, HB_STYLE_TAG_ITALIC, 1);
    if (style.is_italic && !slants(font)) hb_font_set_variation(font, HB_STYLE_TAG_SLANT_ANGLE, -14);
    for (const hb_variation_t& axis : style.variations) hb_font_set_variation(font, axis.tag, axis.value);
  }
  if (style.is_italic && !slants(font) && !is_in_color(file)) hb_font_set_synthetic_slant(font, 0.2F);
  if (needs_thickening(font, style)) hb_font_set_synthetic_bold(font, 0.03F, 0.015F, 0);
  hb_font_make_immutable(font);
  return made;
}

bool has_nominal_glyph(hb_font_t* font, char32_t letter) {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(font, letter, &glyph) != 0 && glyph != 0;
}

}  // namespace

Face::Face(hb_face_t* file, const FaceStyle& style) : file_(hb_face_reference(file)), style_(style) {
  static std::atomic<uint64_t> last_id = 0;
  id = ++last_id;
  const MemoryWatch memory;
  hb_font_t* font = sound_font();
  glyph_count = hb_face_get_glyph_count(hb_font_get_face(font));
  has_color = is_in_color(hb_font_get_face(font));
  weight = needs_thickening(font, style) ? style.weight : weight_of(font);
  is_italic = style.is_italic || slants(font);
  measure(font);
  for (char32_t letter = 0; letter < latin_.size(); ++letter) latin_[letter] = has_nominal_glyph(font, letter);
  memory.check();
}

hb_font_t* Face::sound_font() const {
  const uint64_t failures = library_failures();
  if (failures_ == failures) [[likely]]
    return font_;
  const std::scoped_lock lock(mutex_);
  if (failures_ == failures) return font_;
  // Until then, the styles of one file share its tables.
  const HbFace tables(failures == 0
                          ? hb_face_reference(file())
                          : hb_face_create(HbBlob(hb_face_reference_blob(file())).get(), hb_face_get_index(file())));
  font_ = fonts_.emplace_back(styled_font(tables.get(), style_)).get();
  failures_ = failures;
  return font_;
}

void Face::measure(hb_font_t* font) {
  unit = 1.0 / hb_face_get_upem(hb_font_get_face(font));
  const auto metric = [&](hb_ot_metrics_tag_t tag) {
    hb_position_t position = 0;
    hb_ot_metrics_get_position_with_fallback(font, tag, &position);
    return position * unit;
  };
  const auto top_of = [&](char letter) {
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t extents{};
    if (hb_font_get_nominal_glyph(font, letter, &glyph) != 0) hb_font_get_glyph_extents(font, glyph, &extents);
    return extents.y_bearing * unit;
  };
  ascent = metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER);
  descent = -metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER);
  line_gap = std::max(metric(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP), 0.0);
  x_height = top_of('x');
  cap_height = top_of('H');
  underline_top = -metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET);
  strike_top = -metric(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET);
  rule_thickness = std::max(metric(HB_OT_METRICS_TAG_UNDERLINE_SIZE), 0.04);
  // Axes, slanting, thickening and color layers all reach past what the file declares.
  ink = placing({}, 1).map(declared_ink(hb_font_get_face(font))).united({0, -ascent, 1, descent}).grown(1);
}

bool Face::look_up(char32_t letter) const {
  return with_font([&](hb_font_t* font) { return has_nominal_glyph(font, letter); });
}

bool Face::covers(std::u16string_view cluster) const {
  const auto has_all = [&](std::u16string_view text) {
    for (size_t at = 0; at < text.size();) {
      const char32_t letter = next_letter(text, at);
      // HarfBuzz hides what is ignorable, and makes any kind of space out of the plain one.
      const auto code = static_cast<UChar32>(letter);
      if (!has_glyph(letter) && !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) &&
          !(u_charType(code) == U_SPACE_SEPARATOR && has_glyph(' ')))
        return false;
    }
    return true;
  };
  if (has_all(cluster)) return true;
  if (cluster.size() == 1) return false;
  const std::u16string whole = composed(cluster);
  return !whole.empty() && has_all(whole);
}

std::string Face::family() const {
  return with_font([](hb_font_t* font) -> std::string {
    std::array<char, 256> name{};
    for (const hb_ot_name_id_t field : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
      unsigned size = name.size();
      if (hb_ot_name_get_utf8(hb_font_get_face(font), field, HB_LANGUAGE_INVALID, &size, name.data()) > 0) break;
    }
    return name.data();
  });
}

void Face::trace(uint32_t glyph, const Transform& transform, PathBuilder& path) const {
  const GlyphPen pen{transform, path};
  Tracer data{pen};
  with_font([&](hb_font_t* font) {
    static hb_draw_funcs_t* const funcs = tracing();
    return hb_font_draw_glyph_or_fail(font, glyph, funcs, &data);
  });
  data.rethrow();
}

}  // namespace gesso::engine
