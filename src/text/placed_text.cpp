#include "text/placed_text.h"

#include "base/cache.h"
#include "text/unicode.h"

namespace gesso::engine {
namespace {

/// Part of a line in one run and one look.
struct Piece {
  enum class Kind : uint8_t { text, suffix, hanging };

  Kind kind;
  uint32_t start;
  uint32_t end;
  const ShapedRun* run;
  const LookSpan* look;
};

/// Boxes that touch become one, so that no seam shows between them.
void add_box(std::vector<TextBox>& boxes, const TextBox& next) {
  // An underline and a strike may come by turns.
  for (TextBox& last : std::span(boxes).last(std::min<size_t>(boxes.size(), 2))) {
    if (last.color == next.color && last.box == Box{last.box.left, next.box.top, next.box.left, next.box.bottom}) {
      last.box.right = next.box.right;
      return;
    }
  }
  boxes.push_back(next);
}

class Placer {
 public:
  Placer(PlacedText& out, const TextLines& text, std::span<const LookSpan> looks, std::vector<Cell>& cells)
      : out_(out), text_(text), shaped_(*text.shaped), looks_(looks), cells_(cells) {}

  void place(const TextLine& line) {
    double x = 0;
    double hanging = 0;
    for (size_t at = line.start; at < line.hanging_end; ++at) {
      const double advance = text_.advance(at, x);
      x += advance;
      if (at >= line.end) hanging += advance;
      cells_[at].width =
          static_cast<float>(line.stretch != 0 && text_.is_gap(line, at) ? advance + line.stretch : advance);
    }
    cut_into_pieces(line);
    visual_order(levels_, order_);
    x = line.level % 2 == 1 ? line.left - hanging : line.left;
    for (const int32_t index : order_) {
      const Piece& piece = pieces_[index];
      const double left = x;
      x = piece.kind == Piece::Kind::suffix ? place_suffix(line, piece, x)
                                            : place_cells(piece, levels_[index] % 2 == 1, x);
      if (piece.kind == Piece::Kind::text) add_glyphs(line, piece, left);
      if (piece.kind != Piece::Kind::hanging) decorate(line, piece, left, x);
    }
  }

 private:
  const LookSpan& look_at(uint32_t offset) const {
    return *std::ranges::upper_bound(looks_.begin(), looks_.end() - 1, offset, {}, &LookSpan::end);
  }

  void cut_into_pieces(const TextLine& line) {
    pieces_.clear();
    levels_.clear();
    const auto add = [&](const Piece& piece, uint8_t level) {
      pieces_.push_back(piece);
      levels_.push_back(level);
    };
    const ShapedRun* run = shaped_.runs.data() + line.first_run;
    for (uint32_t at = line.start; at < line.end; at = pieces_.back().end) {
      if (run->end <= at) ++run;
      const LookSpan& look = look_at(at);
      add({Piece::Kind::text, at, std::min({line.end, run->end, look.end}), run, &look}, run->level);
    }
    const uint32_t last = std::max(line.end, line.start + 1) - 1;
    if (line.suffix != nullptr) {
      // A hyphen belongs to its word, and an ellipsis to the line.
      const bool is_hyphen = line.suffix->text == u"-";
      add({Piece::Kind::suffix, last, last, nullptr, &look_at(last)}, is_hyphen ? levels_.back() : line.level);
    }
    if (line.end < line.hanging_end) add({Piece::Kind::hanging, line.end, line.hanging_end}, line.level);
  }

  double place_cells(const Piece& piece, bool is_right_to_left, double x) {
    for (uint32_t i = piece.start; i < piece.end; ++i) {
      Cell& cell = cells_[is_right_to_left ? piece.end - 1 - (i - piece.start) : i];
      cell.left = x;
      cell.is_right_to_left = is_right_to_left;
      x += cell.width;
    }
    return x;
  }

  void add_glyphs(const TextLine& line, const Piece& piece, double left) {
    const std::span<const ShapedGlyph> all = shaped_.glyphs_of(*piece.run);
    const size_t first = out_.glyphs.size();
    for (auto glyph = std::ranges::lower_bound(all, piece.start, {}, &ShapedGlyph::cluster);
         glyph != all.end() && glyph->cluster < piece.end; ++glyph) {
      out_.glyphs.push_back(
          {glyph->id, static_cast<float>(cells_[glyph->cluster].left - left) + glyph->x, glyph->y, glyph->cluster});
    }
    end_run(piece.run->face, first, shaped_.spans[piece.run->span].size, piece, {left, line.baseline});
  }

  double place_suffix(const TextLine& line, const Piece& piece, double x) {
    const ShapedText& suffix = *line.suffix;
    const auto face = static_cast<size_t>(std::ranges::find(out_.faces, suffix.faces[0]) - out_.faces.begin());
    if (face == out_.faces.size()) out_.faces.push_back(suffix.faces[0]);
    const size_t first = out_.glyphs.size();
    for (const ShapedGlyph& glyph : suffix.glyphs) out_.glyphs.push_back({glyph.id, glyph.x, glyph.y, line.end});
    end_run(face, first, suffix.spans[0].size, piece, {x, line.baseline});
    return x + width_of(suffix);
  }

  void end_run(size_t face, size_t first, double size, const Piece& piece, Point origin) {
    const std::span glyphs = std::span(out_.glyphs).subspan(first);
    if (glyphs.empty()) return;
    out_.runs.push_back({static_cast<uint32_t>(face), static_cast<uint32_t>(first),
                         static_cast<uint32_t>(glyphs.size()), piece.look->color, size, origin,
                         Transform::translation(origin).map(ink_around(*out_.faces[face], size, glyphs))});
  }

  /// Rules follow the span's own font, so that they run on evenly under its fallbacks.
  void decorate(const TextLine& line, const Piece& piece, double left, double right) {
    const LookSpan& look = *piece.look;
    if (look.background != 0) add_box(out_.backgrounds, {{left, line.top, right, line.bottom}, look.background});
    if (!look.is_underlined && !look.is_struck) return;
    const FontSpan& span = text_.span_at(piece.start);
    const Face& face = *span.font->face();
    const auto add_rule = [&](double top) {
      add_box(out_.rules,
              {{left, line.baseline + top * span.size, right, line.baseline + (top + face.rule_thickness) * span.size},
               look.color});
    };
    if (look.is_underlined) add_rule(face.underline_top);
    if (look.is_struck) add_rule(face.strike_top);
  }

  PlacedText& out_;
  const TextLines& text_;
  const ShapedText& shaped_;
  std::span<const LookSpan> looks_;
  std::vector<Cell>& cells_;
  std::vector<Piece> pieces_;
  std::vector<uint8_t> levels_;
  std::vector<int32_t> order_;
};

}  // namespace

PlacedText::PlacedText(const TextLines& text, std::span<const LookSpan> looks, std::vector<Cell>& cells)
    : faces(text.shaped->faces) {
  const size_t shown = text.lines.back().hanging_end;
  cells.assign(shown, {});
  glyphs.reserve(std::min(shown, text.shaped->glyphs.size()));
  Placer placer(*this, text, looks, cells);
  for (const TextLine& line : text.lines) placer.place(line);
}

size_t PlacedText::bytes() const { return sizeof *this + capacity_bytes(faces, runs, glyphs, backgrounds, rules); }

Box ink_around(const Face& face, double size, std::span<const PlacedGlyph> glyphs) {
  FloatBox places = kNoBox<float>;
  for (const PlacedGlyph& glyph : glyphs) places = places.united({glyph.x, glyph.y, glyph.x, glyph.y});
  return {places.left + face.ink.left * size, places.top + face.ink.top * size, places.right + face.ink.right * size,
          places.bottom + face.ink.bottom * size};
}

}  // namespace gesso::engine
