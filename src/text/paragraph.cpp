#include "text/paragraph.h"

#include "base/cache.h"

namespace gesso::engine {

void ParagraphSpec::add_span(FontSpan font, const LookSpan& look) {
  // Spans that differ only in their look are shaped as one, so that letters still join across them.
  if (!fonts.empty() && fonts.back().font == font.font && fonts.back().size == font.size &&
      fonts.back().letter_spacing == font.letter_spacing)
    fonts.pop_back();
  fonts.push_back(std::move(font));
  looks.push_back(look);
}

wire::TextMetrics metrics_of(const TextLines& text) {
  const TextLine& last = text.lines.back();
  return {text.left,        text.width,
          last.bottom,      text.lines.front().baseline,
          last.baseline,    static_cast<int32_t>(text.lines.size()),
          text.is_truncated};
}

Paragraph::Paragraph(ParagraphSpec spec)
    : Object(kKind),
      lines_(spec.lines()),
      text_(std::move(spec.text)),
      placed_(lines_, spec.looks, cells_),
      counted_(sizeof *this + lines_.shaped->bytes() + text_.bytes() + placed_.bytes() +
               capacity_bytes(lines_.lines, cells_)) {}

size_t Paragraph::grapheme_start(size_t at) const {
  while (!starts_grapheme(at)) --at;
  return at;
}

size_t Paragraph::grapheme_end(size_t at) const {
  at = std::min(at + 1, text_.units.size());
  while (!starts_grapheme(at)) ++at;
  return at;
}

const TextLine& Paragraph::line_at(size_t at, bool follows_previous) const {
  const std::vector<TextLine>& lines = lines_.lines;
  const auto line = std::ranges::upper_bound(lines, at, {}, &TextLine::start) - 1;
  return follows_previous && at == line->start && line != lines.begin() && (line - 1)->wraps ? *(line - 1) : *line;
}

wire::TextPosition Paragraph::position_at(Point point) const {
  const TextLine& line =
      *std::ranges::upper_bound(lines_.lines.begin(), lines_.lines.end() - 1, point.y, {}, &TextLine::bottom);
  // Held near the line, so that distances stay distinct.
  const double x = std::clamp(point.x, line.left - 1e7, line.left + std::abs(line.width) + 1e7);
  size_t offset = line.start;
  bool follows_previous = false;
  double least = INFINITY;
  for (size_t at = line.start; at < line.hanging_end; at = grapheme_end(at)) {
    const Cell& cell = cells_[at];
    const Box shown = cell_box(line, at);
    const double past_middle = x - center(shown).x;
    const double distance = std::abs(past_middle) - shown.width() / 2;
    if (distance > least || (distance == least && at < line.end)) continue;
    least = distance;
    follows_previous = (past_middle >= 0) != cell.is_right_to_left || (at >= line.end && shown.width() == 0);
    offset = follows_previous ? grapheme_end(at) : at;
  }
  return {static_cast<int32_t>(text_.to_host(offset)), follows_previous};
}

/// Spaces that hang stop at the edge.
Box Paragraph::cell_box(const TextLine& line, size_t at) const {
  const auto held = [&](double x) {
    return at < line.end
               ? x
               : std::fmin(std::fmax(x, std::min(line.left, 0.0)), std::max(line.left + line.width, lines_.box_width));
  };
  return {held(cells_[at].left), line.top, held(cells_[at].left + cells_[at].width), line.bottom};
}

Box Paragraph::break_box(const TextLine& line) const {
  const double width = lines_.span_at(line.end).size / 4;
  const double left = line.level % 2 == 1 ? line.left - width : line.left + line.width;
  return {left, line.top, left + width, line.bottom};
}

Box Paragraph::caret(size_t offset, bool follows_previous) const {
  size_t at = grapheme_start(text_.from_host(offset));
  const TextLine& line = line_at(at, follows_previous);
  at = std::min<size_t>(at, line.hanging_end);
  double x = line.left;
  if (line.start < line.hanging_end) {
    const bool trails = at == line.hanging_end || (follows_previous && at > line.start);
    const size_t beside = trails ? grapheme_start(at - 1) : at;
    const Box shown = cell_box(line, beside);
    x = trails == cells_[beside].is_right_to_left ? shown.left : shown.right;
  }
  return {x, line.top, x, line.bottom};
}

std::vector<Box> Paragraph::boxes(size_t start, size_t end) const {
  std::vector<Box> boxes;
  if (start >= end) return boxes;
  start = grapheme_start(text_.from_host(start));
  const size_t last = text_.from_host(end - 1);
  std::vector<Box> parts;
  for (const TextLine* line = &line_at(start, false); line <= &lines_.lines.back() && line->start <= last; ++line) {
    parts.clear();
    for (size_t at = std::max<size_t>(start, line->start); at <= last && at < line->hanging_end; ++at) {
      const Box part = cell_box(*line, at);
      if (part.width() > 0) parts.push_back(part);
    }
    if (!line->wraps && line != &lines_.lines.back() && last >= line->hanging_end) parts.push_back(break_box(*line));
    std::ranges::sort(parts, {}, &Box::left);
    for (const Box& part : parts) {
      if (&part != parts.data() && part.left <= boxes.back().right + 1e-3) {
        boxes.back() = boxes.back().united(part);
      } else {
        boxes.push_back(part);
      }
    }
  }
  return boxes;
}

wire::TextRange Paragraph::range_at(size_t offset, TextUnit unit) const {
  size_t start = grapheme_start(text_.from_host(offset));
  size_t end = grapheme_end(start);
  if (unit == TextUnit::line) {
    const TextLine& line = line_at(start, false);
    start = line.start;
    end = line.hanging_end;
  } else if (unit == TextUnit::word && (start < end || start > lines_.shaped->lines.back().start)) {
    Boundaries words(TextUnit::word, text_.units);
    start = words.seek(start < end ? start : grapheme_start(start - 1));
    end = words.next();
  }
  return {static_cast<int32_t>(text_.to_host(start)), static_cast<int32_t>(text_.to_host(end))};
}

wire::GlyphInfo Paragraph::glyph(size_t index) const {
  if (index >= placed_.glyphs.size())
    refuse(Status::invalid_argument, "index", "there are {} glyphs", placed_.glyphs.size());
  const GlyphRun& run = *(std::ranges::upper_bound(placed_.runs, index, {}, &GlyphRun::first_glyph) - 1);
  const PlacedGlyph& glyph = placed_.glyphs[index];
  return {static_cast<int32_t>(glyph.id),
          run.origin.x + glyph.x,
          run.origin.y + glyph.y,
          static_cast<int32_t>(run.face),
          run.size,
          static_cast<int32_t>(text_.to_host(glyph.offset))};
}

void Paragraph::trace(PathBuilder& path) const {
  for (const GlyphRun& run : placed_.runs) {
    const Face& face = *placed_.faces[run.face];
    for (const PlacedGlyph& glyph : placed_.glyphs_of(run))
      face.trace(glyph.id, face.placing(run.origin + Point{glyph.x, glyph.y}, run.size), path);
  }
}

}  // namespace gesso::engine
