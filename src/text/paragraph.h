#pragma once

#include "base/native_bytes.h"
#include "text/placed_text.h"
#include "text/unicode.h"

namespace gesso::engine {

/// A checked request for a paragraph.
struct ParagraphSpec {
  /// Where measuring and drawing both start.
  TextLines lines() const { return {cached_shapes(text.units, fonts, direction), options}; }

  /// Each span ends after the one before.
  void add_span(FontSpan font, const LookSpan& look);

  HostText text;
  std::vector<FontSpan> fonts{};
  std::vector<LookSpan> looks{};
  TextDirection direction = TextDirection::automatic;
  LineOptions options{};
};

wire::TextMetrics metrics_of(const TextLines& text);

/// Text that is laid out. Its corner is at the origin, and the offsets that it takes and gives are the host's.
class Paragraph final : public Object {
 public:
  static constexpr char kKind[] = "paragraph";

  explicit Paragraph(ParagraphSpec spec);

  size_t native_bytes() const override { return counted_.count(); }
  const PlacedText& placed() const { return placed_; }
  wire::TextMetrics metrics() const { return metrics_of(lines_); }

  /// The edge between graphemes that is nearest to a point.
  wire::TextPosition position_at(Point point) const;

  /// A box of no width. Where a line wraps or the direction changes, `follows_previous` chooses between two places.
  Box caret(size_t offset, bool follows_previous) const;

  /// What a selection covers: a box for each stretch of each line.
  std::vector<Box> boxes(size_t start, size_t end) const;

  /// What a selection covers of a line break just after the text.
  Box box_past_end() const { return break_box(lines_.lines.back()); }

  bool runs_right_to_left(size_t offset) const { return line_at(text_.from_host(offset), false).level % 2 == 1; }
  wire::TextRange range_at(size_t offset, TextUnit unit) const;
  wire::GlyphInfo glyph(size_t index) const;
  void trace(PathBuilder& path) const;

 private:
  bool starts_grapheme(size_t at) const { return (lines_.shaped->flags[at] & kStartsGrapheme) != 0; }
  size_t grapheme_start(size_t at) const;
  size_t grapheme_end(size_t at) const;
  const TextLine& line_at(size_t at, bool follows_previous) const;
  Box cell_box(const TextLine& line, size_t at) const;
  Box break_box(const TextLine& line) const;

  TextLines lines_;
  HostText text_;
  std::vector<Cell> cells_;
  PlacedText placed_;
  NativeBytes counted_;
};

}  // namespace gesso::engine
