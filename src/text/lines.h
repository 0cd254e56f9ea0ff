// Breaking shaped text into lines. This is all that measuring does, and the first step of drawing.
#pragma once

#include <cmath>

#include "text/shaped_text.h"

namespace gesso::engine {

struct LineOptions {
  double min_width = 0;
  double max_width = INFINITY;
  double line_height = 0;  // In font sizes, or 0 for what the fonts ask.
  size_t max_lines = 0;    // 0 for any number.
  TextAlign align = TextAlign::start;
  bool has_ellipsis = false;
};

struct TextLine {
  uint32_t start;
  uint32_t end;
  uint32_t hanging_end;   // Spaces up to here take no room.
  uint32_t stretch_from;  // Justifying leaves what is before the last tab.
  uint32_t first_run;
  uint8_t level;
  bool wraps;           // The same hard line goes on in the next one.
  SharedShapes suffix;  // An ellipsis or a hyphen, or null.
  double left;
  double width;
  double stretch;  // What justifying adds at each gap.
  double top;
  double baseline;
  double bottom;
};

struct TextLines {
  TextLines(SharedShapes text, const LineOptions& options);

  /// The width of the unit at `offset` when it comes `x` into its line.
  double advance(size_t offset, double x) const {
    const double own = shaped->advances[offset];
    constexpr double kSpacesInATab = 8;
    return (shaped->flags[offset] & kIsTab) == 0 || !(own > 0)
               ? own
               : kSpacesInATab * own - std::fmod(x, kSpacesInATab * own);
  }

  /// Whether justifying widens it.
  bool is_gap(const TextLine& line, size_t offset) const;

  const FontSpan& span_at(size_t offset) const;

  SharedShapes shaped;
  std::vector<TextLine> lines;  // At least one.
  double left = 0;
  double width = 0;
  double box_width = 0;  // That the lines are aligned in.
  bool is_truncated = false;
};

/// How much of a line's spare width goes to its left.
double left_share(TextAlign align, uint8_t level);

double width_of(const ShapedText& text);

}  // namespace gesso::engine
