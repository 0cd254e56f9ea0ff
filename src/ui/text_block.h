#pragma once

#include <deque>
#include <functional>

#include "text/paragraph.h"
#include "ui/constraints.h"
#include "ui/extents.h"
#include "ui/theme.h"

namespace gesso::engine {

class Painter;

/// Keeps the paragraphs that were made last, so that text which is out of view takes little memory.
class ParagraphStore {
 public:
  struct Slot {
    std::shared_ptr<const Paragraph> paragraph;
  };

  /// The paragraph goes when the slot does, or when too many others have come after it.
  std::shared_ptr<Slot> keep(std::shared_ptr<const Paragraph> paragraph);

 private:
  std::deque<std::pair<std::weak_ptr<Slot>, size_t>> kept_;
  size_t bytes_ = 0;
};

/// Bytes of a text.
struct Range {
  bool operator==(const Range&) const = default;
  size_t size() const { return end - start; }

  size_t start = 0;
  size_t end = 0;
};

struct Caret {
  size_t offset = 0;
  bool follows_previous = false;
};

/// The text of a widget, in UTF-8, and its layout. A long one is cut between lines into pieces that are laid out apart,
/// so the cost of a change does not grow with its length.
class TextBlock {
 public:
  /// The look of the text up to `end`.
  struct Run {
    bool operator==(const Run&) const = default;

    SharedFont font;
    double size;
    std::optional<uint32_t> color{};
    uint32_t background = 0;
    bool is_underlined = false;
    bool is_struck = false;
    size_t end = SIZE_MAX;
  };

  struct Style {
    static Style of(Theme& theme, const Type& type);
    bool operator==(const Style&) const = default;

    std::vector<Run> runs;
    double line_height = 0;  // In font sizes.
    TextAlign align = TextAlign::start;
    size_t max_lines = 0;
    bool is_masked = false;
  };

  explicit TextBlock(ParagraphStore& store) : store_(store) {}

  const std::string& text() const { return text_; }
  void replace(Range range, std::string_view with);

  // These return whether it differs.
  bool set_text(std::string_view text);
  bool set_style(Style style);
  bool is_masked() const { return style_.is_masked; }

  /// Measures all of it, and returns its size.
  Point layout(double wrap_width);

  /// The same, for a label.
  Point layout_line(Theme& theme, TypeRole role, double most_width);

  /// Measures only what lies within a view's height of a view, and guesses the rest. Positions then differ, so it
  /// returns where the top of the view has gone. If `offset` is not near, the view moves to it.
  double layout_near(double wrap_width, double top, double height, std::optional<size_t> offset);

  Point size() const { return size_; }

  /// Lines are aligned within this, which is at least the width that was measured.
  void set_width(double width);

  // The rest need it to be laid out.
  Box caret_box(Caret caret);
  Caret caret_at(Point at);
  Caret caret_below(Caret from, double x, double distance);
  Range range_at(size_t offset, TextUnit unit);
  bool runs_right_to_left(size_t offset);

  /// Visits the boxes that a range covers between two heights.
  void each_box(Range range, double top, double bottom, const std::function<void(const Box&)>& visit);

  void paint(Painter& painter, Point corner, uint32_t color);

  /// At the start of `box`, and halfway down it.
  void paint_in(Painter& painter, const Box& box, uint32_t color, bool is_right_to_left);

 private:
  struct Piece {
    Range range;         // Without the line break that follows it.
    Point size{-1, -1};  // Negative until it is measured.
    double widest_yet = 0;
    std::shared_ptr<ParagraphStore::Slot> slot{};
  };

  std::vector<Piece> split(Range range, const Style& style) const;
  void set_wrap_width(double width);
  void forget_layout();
  size_t piece_of(size_t offset) const;
  std::string_view text_of(const Piece& piece) const;
  ParagraphSpec spec_of(const Piece& piece) const;
  Point measure(Piece& piece) const;
  std::shared_ptr<const Paragraph> paragraph(size_t index);
  size_t to_shown(const Piece& piece, size_t offset) const;
  size_t from_shown(const Piece& piece, size_t offset) const;
  Caret caret_in(size_t index, Point at);

  ParagraphStore& store_;
  std::string text_;
  Style style_;
  std::vector<Piece> pieces_{1};
  Extents extents_;
  size_t first_changed_ = 0;  // No piece before it has changed since they were all measured.
  double wrap_width_ = INFINITY;
  double width_ = 0;
  Point size_{};
};

}  // namespace gesso::engine
