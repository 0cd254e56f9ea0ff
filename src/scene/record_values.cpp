#include "scene/record_values.h"

namespace gesso::engine {

double not_negative(double value, const char* field) {
  if (value < 0 && all_finite(value)) refuse(Status::invalid_argument, field, "{} is negative", value);
  return value;
}

double finite(double value, const char* field) {
  if (!all_finite(value)) refuse(Status::invalid_argument, field, "{} is not finite", value);
  return value;
}

double checked_opacity(double value, const char* field) { return std::clamp(finite(value, field), 0.0, 1.0); }

Pen ListReader::pen(const wire::Pen& source) const {
  if (source.miter_limit < 1) refuse(Status::invalid_argument, "miter_limit", "{} is below 1", +source.miter_limit);
  const size_t given = source.dashes.length;
  check_limit(given, GESSO_MAX_DASHES, "dashes", "dash lengths");
  totals.add_points(given, "dashes");

  // An odd number of lengths is repeated, so that each is on once and off once.
  const size_t count = given % 2 == 0 ? given : 2 * given;
  const std::span dashes(arena.allocate<double>(count), count);
  message.copy(source.dashes, dashes.data());
  for (size_t i = 0; i < count; ++i) dashes[i] = not_negative(dashes[i % given], "dashes");
  Pen result{not_negative(source.width, "width"),
             source.miter_limit,
             source.dash_offset,
             dashes,
             source.cap,
             source.join,
             source.in_pixels != 0};
  if (result.period() == 0) result.dashes = {};
  return result;
}

Ramp ListReader::ramp(const wire::Ramp& source) const {
  const size_t count = source.colors.length;
  if (count == 0) refuse(Status::invalid_argument, "colors", "a gradient needs a color");
  if (source.offsets.length != 0 && source.offsets.length != count) {
    refuse(Status::invalid_argument, "offsets", "there are {} offsets for {} colors", +source.offsets.length, count);
  }
  check_limit(count, GESSO_MAX_GRADIENT_STOPS, "colors", "colors in a gradient");
  totals.add_points(count, "colors");
  const std::span stops(arena.allocate<ColorStop>(count), count);
  for (size_t i = 0; i < count; ++i) {
    const double even = static_cast<double>(i) / static_cast<double>(std::max<size_t>(count - 1, 1));
    const double offset = source.offsets.length == 0 ? even : message.element(source.offsets, i, "offsets");
    if (!(offset >= 0 && offset <= 1)) refuse(Status::invalid_argument, "offsets", "{} is not from 0 to 1", offset);
    stops[i] = {offset, message.element(source.colors, i, "colors")};
  }
  return make_ramp(stops, source.spread, source.dither != 0, arena);
}

Layer ListReader::layer(const wire::SaveLayer& source) const {
  ColorMatrix* matrix = nullptr;
  if (source.color_matrix.length != 0) {
    matrix = arena.make<ColorMatrix>();
    if (source.color_matrix.length != matrix->size()) {
      refuse(Status::invalid_argument, "color_matrix", "it has {} numbers, not 20", +source.color_matrix.length);
    }
    message.copy(source.color_matrix, matrix->data());
    for (const float value : *matrix) finite(value, "color_matrix");
  }
  return {matrix,
          checked_amount(source.blur, "blur"),
          {finite(source.shadow_offset.x, "shadow_offset"), finite(source.shadow_offset.y, "shadow_offset")},
          checked_amount(source.shadow_blur, "shadow_blur"),
          source.shadow_color,
          checked_opacity(source.opacity, "opacity"),
          source.mode};
}

}  // namespace gesso::engine
