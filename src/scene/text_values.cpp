#include "scene/text_values.h"

#include "scene/generated/readers.h"
#include "scene/record_values.h"

namespace gesso::engine {
namespace {

void add_span(ParagraphSpec& spec, uint32_t end, const wire::TextStyle& style, double zoom) {
  const double spacing = finite(style.letter_spacing, "letter_spacing") * zoom;
  checked_font_size(std::abs(spacing), "letter_spacing");
  spec.add_span({end, font_of(style.font, "font"), checked_font_size(style.size * zoom, "size"), spacing},
                {end, style.has_color != 0 ? std::optional(+style.color) : std::nullopt, style.background,
                 style.underline != 0, style.strike_through != 0});
}

}  // namespace

SharedFont font_of(gesso_handle font, const char* field) {
  return font == 0 ? Font::built_in() : Pin(font, field).as<FontResource>(field).font;
}

double checked_font_size(double size, const char* field) {
  if (checked_amount(size, field) > GESSO_MAX_FONT_SIZE)
    refuse(Status::limit_exceeded, field, "{} is past the limit of {}", size, GESSO_MAX_FONT_SIZE);
  return size;
}

std::span<const std::byte> checked_text(const Message& message, const wire::Text& text) {
  const size_t unit = text.is_utf16 != 0 ? 2 : 1;
  if (text.units.length % unit != 0)
    refuse(Status::invalid_argument, "text", "{} bytes are not whole UTF-16 units", +text.units.length);
  check_limit(text.units.length / unit, GESSO_MAX_TEXT_UNITS, "text", "units of text");
  return message.bytes_of(text.units);
}

ParagraphSpec checked_paragraph(const Message& message, const wire::ParagraphSpec& source) {
  const std::span<const std::byte> bytes = checked_text(message, source.text);
  ParagraphSpec spec{
      HostText(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()), source.text.is_utf16 != 0)};
  const double zoom = checked_amount(source.zoom, "zoom");
  uint32_t given_end = 0;
  for (size_t i = 0; i < source.spans.length; ++i) {
    const wire::TextSpan span = message.element(source.spans, i, "spans");
    if (span.end < std::exchange(given_end, span.end))
      refuse(Status::invalid_argument, "spans", "span {} ends before the one before it", i);
    const auto end = static_cast<uint32_t>(spec.text.from_host(span.end));
    if (end > (spec.looks.empty() ? 0 : spec.looks.back().end)) add_span(spec, end, span.style, zoom);
  }
  if (spec.looks.empty() || spec.looks.back().end < spec.text.units.size())
    add_span(spec, UINT32_MAX, source.style, zoom);
  spec.fonts.back().end = spec.looks.back().end = UINT32_MAX;

  const double min_width = checked_amount(source.min_width, "min_width");
  check_at_least(source.max_width, min_width, "max_width");
  if (source.max_lines < 0) refuse(Status::invalid_argument, "max_lines", "{} is negative", +source.max_lines);
  spec.direction = source.direction;
  spec.options = {min_width,
                  source.max_width,
                  checked_font_size(source.line_height, "line_height"),
                  static_cast<size_t>(source.max_lines),
                  source.align,
                  source.ellipsis != 0};
  return spec;
}

}  // namespace gesso::engine
