#include "text/lines.h"

#include <numeric>

#include "text/unicode.h"

namespace gesso::engine {
namespace {

class Breaker {
 public:
  Breaker(TextLines& out, const LineOptions& options)
      // Text must still fit when it is given the width that was measured for it.
      : out_(out), text_(*out.shaped), options_(options), limit_(options.max_width * (1 + 1e-6)) {}

  void break_all() {
    for (const HardLine& hard : text_.lines) {
      breaks_.clear();
      for (uint32_t start = hard.start;; start = out_.lines.back().hanging_end) {
        add_line(hard, start);
        if (out_.lines.size() == options_.max_lines) return;
        if (!out_.lines.back().wraps) break;
      }
    }
  }

 private:
  bool has(size_t offset, UnitFlag flag) const { return (text_.flags[offset] & flag) != 0; }

  /// The first unit that `counts` and would end past `limit`.
  uint32_t first_past(uint32_t start, uint32_t end, double limit, const auto& counts) const {
    if (std::isinf(limit)) return end;
    double x = 0;
    for (; start < end; ++start) {
      x += out_.advance(start, x);
      if (x > limit && counts(start)) break;
    }
    return start;
  }

  uint32_t overflow(uint32_t start, uint32_t end, double limit) const {
    return first_past(start, end, limit, [&](uint32_t at) { return has(at, kStartsGrapheme) && !has(at, kIsSpace); });
  }

  double width(uint32_t start, uint32_t end) const {
    double x = 0;
    for (; start < end; ++start) x += out_.advance(start, x);
    return x;
  }

  uint32_t cluster_start(uint32_t least, uint32_t at) const {
    while (at > least && !has(at, kStartsCluster)) --at;
    return at;
  }

  const FontSpan& span_before(const HardLine& hard, uint32_t at) const {
    return out_.span_at(std::max(at, hard.start + 1) - 1);
  }

  static SharedShapes suffix(char16_t letter, FontSpan span) {
    span.end = 1;
    return cached_shapes({&letter, 1}, {span}, TextDirection::left_to_right);
  }

  /// Ends `line`, which would overflow at `over`, at the last place that allows it.
  void wrap(const HardLine& hard, uint32_t over, TextLine& line) {
    if (breaks_.empty()) {
      Boundaries places(TextUnit::line, std::u16string_view(text_.text).substr(hard.start, hard.end - hard.start));
      for (breaks_.push_back(hard.start); breaks_.back() < hard.end;) breaks_.push_back(hard.start + places.next());
    }
    for (auto place = std::ranges::upper_bound(breaks_, over) - 1; *place > line.start; --place) {
      if (!has(*place, kStartsCluster)) continue;
      line.hanging_end = *place;
      if (!has(*place - 1, kIsSoftHyphen)) return;
      line.suffix = suffix('-', span_before(hard, *place));
      if (width(line.start, *place) + width_of(*line.suffix) <= limit_) return;
      line.suffix = nullptr;
    }
    // A word that is too long by itself breaks anywhere, and a line holds at least one cluster.
    line.hanging_end = cluster_start(line.start, over);
    if (line.hanging_end > line.start) return;
    ++line.hanging_end;
    while (line.hanging_end < hard.end && (!has(line.hanging_end, kStartsCluster) || has(line.hanging_end, kIsSpace)))
      ++line.hanging_end;
  }

  /// The ellipsis is like the text before it, which depends on how wide it is.
  void end_in_ellipsis(const HardLine& hard, TextLine& line) {
    line.hanging_end = overflow(line.start, hard.end, limit_);
    for (const FontSpan* like = nullptr; like != &span_before(hard, line.hanging_end);) {
      like = &span_before(hard, line.hanging_end);
      line.suffix = suffix(u'…', *like);
      const uint32_t over = overflow(line.start, line.hanging_end, limit_ - width_of(*line.suffix));
      line.hanging_end = over == hard.end ? over : cluster_start(line.start, over);
    }
  }

  void add_line(const HardLine& hard, uint32_t start) {
    TextLine line{.start = start, .hanging_end = hard.end, .level = hard.level};
    if (const uint32_t over = overflow(start, hard.end, limit_); over < hard.end) wrap(hard, over, line);
    line.wraps = line.hanging_end < hard.end;
    const bool is_all = !line.wraps && (&hard == &text_.lines.back() || (&hard + 1)->start == text_.text.size());
    out_.is_truncated = out_.lines.size() + 1 == options_.max_lines && !is_all;
    const bool is_cut = out_.is_truncated && options_.has_ellipsis;
    if (is_cut) end_in_ellipsis(hard, line);
    line.end = line.hanging_end;
    line.width = width(start, line.end);
    if (line.wraps || is_cut || line.width > limit_) {
      // Before a line break, spaces that fit still take their room.
      const uint32_t least =
          line.wraps || is_cut ? start : first_past(start, line.end, limit_, [](uint32_t) { return true; });
      while (line.end > least && has(line.end - 1, kIsSpace)) --line.end;
      if (line.end < line.hanging_end) line.width = width(start, line.end);
    }
    if (is_cut) line.hanging_end = line.end;
    if (line.suffix != nullptr) line.width += width_of(*line.suffix);
    stack(line);
    out_.lines.push_back(std::move(line));
  }

  void stack(TextLine& line) {
    double ascent = -INFINITY;
    double descent = -INFINITY;
    const auto include = [&](const Face& face, double size) {
      const double leading =
          options_.line_height == 0 ? face.line_gap : options_.line_height - face.ascent - face.descent;
      ascent = std::max(ascent, size * (face.ascent + leading / 2));
      descent = std::max(descent, size * (face.descent + leading / 2));
    };
    while (run_ < text_.runs.size() && text_.runs[run_].end <= line.start) ++run_;
    line.first_run = run_;
    for (size_t i = run_; i < text_.runs.size() && text_.runs[i].start < line.hanging_end; ++i) {
      const FontSpan& span = text_.spans[text_.runs[i].span];
      include(*span.font->face(), span.size);
      if (options_.line_height == 0) include(*text_.faces[text_.runs[i].face], span.size);
    }
    if (line.start == line.hanging_end) include(*out_.span_at(line.start).font->face(), out_.span_at(line.start).size);
    line.top = out_.lines.empty() ? 0 : out_.lines.back().bottom;
    line.baseline = line.top + ascent;
    line.bottom = line.baseline + descent;
  }

  TextLines& out_;
  const ShapedText& text_;
  const LineOptions& options_;
  double limit_;
  std::vector<uint32_t> breaks_;  // Of the hard line, once one is needed.
  uint32_t run_ = 0;
};

}  // namespace

TextLines::TextLines(SharedShapes text, const LineOptions& options) : shaped(std::move(text)) {
  Breaker(*this, options).break_all();
  const double widest = std::ranges::max_element(lines, {}, &TextLine::width)->width;
  box_width = std::isinf(options.max_width) ? std::max(widest, options.min_width) : options.max_width;
  double right = -INFINITY;
  left = INFINITY;
  for (TextLine& line : lines) {
    if (options.align == TextAlign::justify && line.wraps && line.width < box_width) {
      line.stretch_from = line.end;
      while (line.stretch_from > line.start && (shaped->flags[line.stretch_from - 1] & kIsTab) == 0)
        --line.stretch_from;
      int gaps = 0;
      for (size_t at = line.start; at < line.end; ++at) gaps += is_gap(line, at) ? 1 : 0;
      if (gaps > 0) line.stretch = (box_width - std::exchange(line.width, box_width)) / gaps;
    }
    line.left = (box_width - line.width) * left_share(options.align, line.level);
    left = std::min(left, line.left);
    right = std::max(right, line.left + line.width);
  }
  width = std::max(right - left, options.min_width);
  if (width > right - left) left = std::min(left, box_width - width);
}

bool TextLines::is_gap(const TextLine& line, size_t offset) const {
  const char16_t unit = shaped->text[offset];
  const bool has_no_spaces =
      (unit >= 0x2E80 && unit <= 0x9FFF) || (unit >= 0xFF00 && unit <= 0xFF60);  // Chinese and Japanese.
  return offset >= line.stretch_from && offset + 1 < line.end && (shaped->flags[offset] & kStartsGrapheme) != 0 &&
         (unit == ' ' || unit == 0xA0 || has_no_spaces);
}

const FontSpan& TextLines::span_at(size_t offset) const {
  return *std::ranges::upper_bound(shaped->spans.begin(), shaped->spans.end() - 1, offset, {}, &FontSpan::end);
}

double left_share(TextAlign align, uint8_t level) {
  if (align == TextAlign::center) return 0.5;
  if (align == TextAlign::left || align == TextAlign::right) return align == TextAlign::right ? 1 : 0;
  return (align == TextAlign::end) == (level % 2 == 1) ? 0 : 1;
}

double width_of(const ShapedText& text) { return std::accumulate(text.advances.begin(), text.advances.end(), 0.0); }

}  // namespace gesso::engine
