#pragma once

#include <cmath>
#include <optional>

#include "gesso/font.hpp"
#include "gesso/path.hpp"
#include "gesso/pixels.hpp"

namespace gesso {

using wire::GlyphCounts;
using wire::GlyphInfo;
using wire::TextMetrics;
using wire::TextPosition;
using wire::TextRange;

struct TextStyle {
  std::optional<Font> font{};  ///< Without one, the built-in font.
  double size = 14;
  std::optional<Color> color{};  ///< Without one, the canvas's paint.
  Color background = 0;
  double letter_spacing = 0;
  bool underline = false;
  bool strike_through = false;

  wire::TextStyle encode() const {
    return {font ? font->handle() : 0, size,       letter_spacing, color.value_or(0),
            color.has_value(),         background, underline,      strike_through};
  }
};

/// The style of the bytes from the end of the span before, up to `end`.
struct TextSpan {
  size_t end;
  TextStyle style;
};

/// A text in UTF-8, and how to lay it out.
struct ParagraphSpec {
  std::string text;
  TextStyle style{};  ///< For what comes after the last span.
  std::vector<TextSpan> spans{};
  double min_width = 0;
  double max_width = INFINITY;
  TextAlign align = TextAlign::start;
  TextDirection direction = TextDirection::automatic;
  double line_height = 0;  ///< In font sizes, or 0 for what the fonts ask.
  int max_lines = 0;       ///< 0 for any number.
  bool ellipsis = false;
  double zoom = 1;  ///< Multiplies sizes and letter spacing.

  /// Appends text in a style of its own.
  ParagraphSpec& add(std::string_view more, TextStyle look) {
    if (text.size() > (spans.empty() ? 0 : spans.back().end)) spans.push_back({text.size(), style});
    spans.push_back({text.append(more).size(), std::move(look)});
    return *this;
  }

  ParagraphSpec& add(std::string_view more) {
    text += more;
    return *this;
  }

  wire::ParagraphSpec encode(Encoder& encoder) const {
    std::vector<wire::TextSpan> encoded;
    encoded.reserve(spans.size());
    for (const TextSpan& span : spans)
      encoded.push_back({static_cast<uint32_t>(std::min(span.end, text.size())), span.style.encode()});
    return {encoder.text(text), style.encode(), encoder.list<wire::TextSpan>(encoded),
            min_width,          max_width,      zoom,
            line_height,        max_lines,      align,
            direction,          ellipsis};
  }
};

/// The metrics that paragraphs of these would have, in one call.
inline std::vector<TextMetrics> measure(std::span<const ParagraphSpec> requests) {
  Encoder message;
  std::vector<wire::ParagraphSpec> encoded;
  encoded.reserve(requests.size());
  for (const ParagraphSpec& request : requests) encoded.push_back(request.encode(message));
  message.finish_with(wire::MeasureRequests{message.list<wire::ParagraphSpec>(encoded)});
  return Handle(gesso_measure_text, message.bytes().data(), message.bytes().size()).values<TextMetrics>();
}

inline TextMetrics measure(const ParagraphSpec& request) { return measure({&request, 1})[0]; }

/// Text that is laid out, with its top left corner at the origin. Offsets count bytes.
class Paragraph : public Resource {
 public:
  explicit Paragraph(const ParagraphSpec& spec) : Resource(create(spec)) {}

  TextMetrics metrics() const { return ask<TextMetrics, gesso_text_metrics>(gesso_paragraph_metrics, handle()); }

  /// The place for a caret that is nearest to a point.
  TextPosition position_at(double x, double y) const {
    return ask<TextPosition, gesso_text_position>(gesso_paragraph_position_at, handle(), x, y);
  }

  /// Bounds of no width.
  Bounds caret(TextPosition at) const {
    return ask<Bounds, gesso_bounds>(gesso_paragraph_caret, handle(), at.offset, at.follows_previous);
  }

  /// What a selection covers.
  std::vector<Bounds> boxes(int start, int end) const {
    return Handle(gesso_paragraph_boxes, handle(), start, end).values<Bounds>();
  }

  TextRange range_at(int offset, TextUnit unit) const {
    return ask<TextRange, gesso_text_range>(gesso_paragraph_range_at, handle(), offset,
                                            static_cast<gesso_text_unit>(unit));
  }

  GlyphCounts counts() const { return ask<GlyphCounts, gesso_glyph_counts>(gesso_paragraph_counts, handle()); }
  GlyphInfo glyph(int index) const { return ask<GlyphInfo, gesso_glyph_info>(gesso_paragraph_glyph, handle(), index); }

  /// One of those that `glyph` names.
  Font font(int index) const { return Font(Handle(gesso_paragraph_font, handle(), index)); }

  Path outline() const { return Path(Handle(gesso_paragraph_outline, handle())); }

 private:
  static Handle create(const ParagraphSpec& spec) {
    Encoder message;
    message.finish_with(spec.encode(message));
    return Handle(gesso_paragraph_create, message.bytes().data(), message.bytes().size());
  }
};

}  // namespace gesso
