#include "ui/text_block.h"

#include "ui/painter.h"

namespace gesso::engine {
namespace {

constexpr size_t kStoreBytes = size_t{16} << 20;

// A piece ends at the first line break after the usual size. A line of more than the most is broken in two.
constexpr size_t kUsualPiece = 1024;
constexpr size_t kLargestPiece = 32768;

constexpr std::string_view kBullet = "\u2022";

// Laid out again at its own width, a line must not wrap for a rounding error.
constexpr double kSlack = 1.0 / 1024;

}  // namespace

std::shared_ptr<ParagraphStore::Slot> ParagraphStore::keep(std::shared_ptr<const Paragraph> paragraph) {
  for (; bytes_ > kStoreBytes; kept_.pop_front()) {
    if (const std::shared_ptr<Slot> old = kept_.front().first.lock()) old->paragraph.reset();
    bytes_ -= kept_.front().second;
  }
  const size_t bytes = paragraph->native_bytes();
  auto slot = std::make_shared<Slot>(std::move(paragraph));
  kept_.emplace_back(slot, bytes);
  bytes_ += bytes;
  return slot;
}

TextBlock::Style TextBlock::Style::of(Theme& theme, const Type& type) {
  return {{{theme.font(type), type.size}}, type.size > 1 ? type.line_height() / type.size : 1};
}

std::vector<TextBlock::Piece> TextBlock::split(Range range, const Style& style) const {
  const size_t usual = style.max_lines > 0 ? kLargestPiece : kUsualPiece;
  std::vector<Piece> pieces;
  for (size_t start = range.start;;) {
    const std::string_view rest = std::string_view(text_).substr(start, std::min(range.end - start, kLargestPiece));
    size_t size = rest.find('\n', usual);
    if (size == std::string_view::npos && start + rest.size() == range.end) {
      pieces.push_back({{start, range.end}});
      return pieces;
    }
    if (size == std::string_view::npos) size = rest.rfind('\n');
    if (size != std::string_view::npos) {
      pieces.push_back({{start, start + size - (rest.substr(0, size).ends_with('\r') ? 1 : 0)}});
      start += size + 1;
      continue;
    }
    // Halfway, so that typing in either part does not at once break it again.
    size = rest.rfind(' ', kLargestPiece / 2) + 1;
    if (size < kLargestPiece / 4) size = kLargestPiece / 2;
    while (!starts_character(text_[start + size])) --size;
    pieces.push_back({{start, start + size}});
    start += size;
  }
}

size_t TextBlock::piece_of(size_t offset) const {
  return std::ranges::upper_bound(pieces_, offset, {}, [](const Piece& piece) { return piece.range.start; }) -
         pieces_.begin() - 1;
}

void TextBlock::replace(Range range, std::string_view with) {
  const size_t first = piece_of(range.start);
  size_t last = piece_of(range.end);
  if (range.end > pieces_[last].range.end) ++last;   // It ends between CR and LF.
  const size_t growth = with.size() - range.size();  // It wraps round when the text shrinks.
  const std::string replaced = text_.substr(range.start, range.size());
  text_.replace(range.start, range.size(), with);
  std::vector<Piece> fresh;
  try {
    fresh = split({pieces_[first].range.start, pieces_[last].range.end + growth}, style_);
    if (pieces_.size() + fresh.size() > pieces_.capacity() + 1) pieces_.reserve(2 * pieces_.size() + fresh.size());
  } catch (const std::bad_alloc&) {
    text_.replace(range.start, with.size(), replaced);
    throw;
  }
  for (Piece& later : std::span(pieces_).subspan(last + 1))
    later.range = {later.range.start + growth, later.range.end + growth};
  pieces_.insert_range(pieces_.erase(pieces_.begin() + first, pieces_.begin() + last + 1), fresh);
  first_changed_ = std::min(first_changed_, first);
}

bool TextBlock::set_text(std::string_view text) {
  if (text == text_) return false;
  replace({0, text_.size()}, text);
  return true;
}

bool TextBlock::set_style(Style style) {
  if (style == style_) return false;
  if ((style.max_lines > 0) != (style_.max_lines > 0)) pieces_ = split({0, text_.size()}, style);
  style_ = std::move(style);
  forget_layout();
  return true;
}

void TextBlock::forget_layout() {
  for (Piece& piece : pieces_) piece = {piece.range};
  first_changed_ = 0;
}

void TextBlock::set_wrap_width(double width) {
  if (std::exchange(wrap_width_, width) == width) return;
  // Most texts are one line that still fits.
  const Point size = pieces_.front().size;
  const bool is_one_line = pieces_.size() == 1 && style_.runs.size() == 1 && style_.max_lines == 0 && size.y >= 0 &&
                           size.y < 1.5 * style_.line_height * style_.runs.front().size;
  is_one_line&& size.x + kSlack <= width ? pieces_.front().slot.reset() : forget_layout();
}

void TextBlock::set_width(double width) {
  if (std::exchange(width_, width) == width) return;
  for (Piece& piece : pieces_) piece.slot.reset();
}

std::string_view TextBlock::text_of(const Piece& piece) const {
  return std::string_view(text_).substr(piece.range.start, piece.range.size());
}

size_t TextBlock::to_shown(const Piece& piece, size_t offset) const {
  const size_t within = std::clamp(offset, piece.range.start, piece.range.end) - piece.range.start;
  return style_.is_masked ? kBullet.size() * character_count(text_of(piece).substr(0, within)) : within;
}

size_t TextBlock::from_shown(const Piece& piece, size_t offset) const {
  return piece.range.start + (style_.is_masked ? bytes_of_characters(text_of(piece), offset / kBullet.size()) : offset);
}

ParagraphSpec TextBlock::spec_of(const Piece& piece) const {
  std::string bullets;
  if (style_.is_masked) {
    for (size_t count = character_count(text_of(piece)); count > 0; --count) bullets += kBullet;
  }
  ParagraphSpec spec{HostText(style_.is_masked ? bullets : text_of(piece), false)};
  auto run = std::ranges::upper_bound(style_.runs.begin(), style_.runs.end() - 1, piece.range.start, {}, &Run::end);
  for (;; ++run) {
    const bool is_last = run->end >= piece.range.end;
    const auto end = is_last ? UINT32_MAX : static_cast<uint32_t>(spec.text.from_host(to_shown(piece, run->end)));
    spec.add_span({end, run->font, run->size, 0},
                  {end, run->color, run->background, run->is_underlined, run->is_struck});
    if (is_last) break;
  }
  spec.options = {0, wrap_width_, style_.line_height, style_.max_lines, style_.align, true};
  return spec;
}

Point TextBlock::measure(Piece& piece) const {
  if (piece.size.y < 0) {
    const TextLines lines = spec_of(piece).lines();
    piece.size = {std::ranges::max_element(lines.lines, {}, &TextLine::width)->width, lines.lines.back().bottom};
  }
  return piece.size;
}

std::shared_ptr<const Paragraph> TextBlock::paragraph(size_t index) {
  Piece& piece = pieces_[index];
  if (piece.slot == nullptr || piece.slot->paragraph == nullptr) {
    ParagraphSpec spec = spec_of(piece);
    spec.options.min_width = std::min(width_, wrap_width_);
    if (std::isfinite(wrap_width_)) spec.options.max_width = std::min(width_ + kSlack, wrap_width_);
    piece.slot = store_.keep(std::make_shared<Paragraph>(std::move(spec)));
  }
  return piece.slot->paragraph;
}

Point TextBlock::layout(double wrap_width) {
  set_wrap_width(wrap_width);
  const size_t count = style_.max_lines > 0 ? 1 : pieces_.size();
  const size_t first = std::min(first_changed_, count);
  first == 0 ? extents_.restart(count, 0) : extents_.resume(count, first);
  for (size_t i = first; i < count; ++i) {
    extents_.add(measure(pieces_[i]).y);
    pieces_[i].widest_yet = std::max(pieces_[i].size.x, i == 0 ? 0 : pieces_[i - 1].widest_yet);
  }
  first_changed_ = count;
  return size_ = {pieces_[count - 1].widest_yet, extents_.total()};
}

Point TextBlock::layout_line(Theme& theme, TypeRole role, double most_width) {
  Style style = Style::of(theme, theme.type(role));
  style.max_lines = 1;
  set_style(std::move(style));
  set_width(layout(std::max(most_width, 0.0) + kSlack).x);
  return size_;
}

double TextBlock::layout_near(double wrap_width, double top, double height, std::optional<size_t> offset) {
  set_wrap_width(wrap_width);
  Extents::Anchor anchor = extents_.anchor_at(top);
  if (anchor.row >= pieces_.size()) anchor = {pieces_.size() - 1, 0};
  anchor.within = std::min(anchor.within, measure(pieces_[anchor.row]).y);
  size_t first = anchor.row;
  for (double above = 0; first > 0 && above < height;) above += std::max(measure(pieces_[--first]).y, 1.0);
  extents_.restart(pieces_.size(), first);
  double widest = 0;
  for (size_t i = first;
       i < pieces_.size() && (i <= anchor.row || extents_.top(i) < extents_.y_of(anchor) + 2 * height); ++i) {
    extents_.add(std::max(measure(pieces_[i]).y, 1.0));
    widest = std::max(widest, pieces_[i].size.x);
  }
  extents_.estimate();
  first_changed_ = 0;
  size_ = {widest, extents_.total()};
  if (!offset || extents_.knows(piece_of(*offset))) return extents_.y_of(anchor);
  return layout_near(wrap_width, extents_.top(piece_of(*offset)) + 0.5, height, std::nullopt) - 0.5;
}

Box TextBlock::caret_box(Caret caret) {
  const size_t index = piece_of(caret.offset);
  return moved(paragraph(index)->caret(to_shown(pieces_[index], caret.offset), caret.follows_previous),
               {0, extents_.top(index)});
}

/// `at` is from the corner of a piece, and may lie in another.
Caret TextBlock::caret_in(size_t index, Point at) {
  index = std::min(index, pieces_.size() - 1);
  while (at.y < 0 && index > 0) at.y += measure(pieces_[--index]).y;
  while (index + 1 < std::min(extents_.count(), pieces_.size()) && at.y >= measure(pieces_[index]).y)
    at.y -= pieces_[index++].size.y;
  const wire::TextPosition found = paragraph(index)->position_at(at);
  return {from_shown(pieces_[index], found.offset), found.follows_previous != 0};
}

Caret TextBlock::caret_at(Point at) {
  const Extents::Anchor anchor = extents_.anchor_at(at.y);
  return caret_in(anchor.row, {at.x, anchor.within});
}

Caret TextBlock::caret_below(Caret from, double x, double distance) {
  const size_t index = piece_of(from.offset);
  const Box box = caret_box(from);
  return caret_in(index, {x, (distance < 0 ? box.top : box.bottom) - extents_.top(index) + distance});
}

Range TextBlock::range_at(size_t offset, TextUnit unit) {
  const size_t index = piece_of(offset);
  const Piece& piece = pieces_[index];
  if (offset >= piece.range.end && index + 1 < pieces_.size() && unit != TextUnit::line)
    return {piece.range.end, pieces_[index + 1].range.start};
  if (style_.is_masked && unit == TextUnit::word) return piece.range;
  const wire::TextRange found = paragraph(index)->range_at(to_shown(piece, offset), unit);
  return {from_shown(piece, found.start), from_shown(piece, found.end)};
}

bool TextBlock::runs_right_to_left(size_t offset) {
  const size_t index = piece_of(offset);
  return paragraph(index)->runs_right_to_left(to_shown(pieces_[index], offset));
}

void TextBlock::each_box(Range range, double top, double bottom, const std::function<void(const Box&)>& visit) {
  const size_t last = std::min(extents_.row_at(bottom), piece_of(range.end));
  for (size_t i = std::max(extents_.row_at(top), piece_of(range.start)); i <= last; ++i) {
    for (const Box& box : paragraph(i)->boxes(to_shown(pieces_[i], range.start), to_shown(pieces_[i], range.end)))
      visit(moved(box, {0, extents_.top(i)}));
    const Range line_break{pieces_[i].range.end,
                           i + 1 < pieces_.size() ? pieces_[i + 1].range.start : pieces_[i].range.end};
    if (std::max(range.start, line_break.start) < std::min(range.end, line_break.end))
      visit(moved(paragraph(i)->box_past_end(), {0, extents_.top(i)}));
  }
}

void TextBlock::paint(Painter& painter, Point corner, uint32_t color) {
  if (text_.empty()) return;
  // Accents and descenders may reach into the next piece.
  const Box wanted = moved(painter.wanted(), corner * -1).grown(style_.runs.front().size);
  for (size_t i = extents_.row_at(wanted.top); i <= extents_.row_at(wanted.bottom); ++i)
    painter.text(paragraph(i), corner + Point{0, extents_.top(i)}, color);
}

void TextBlock::paint_in(Painter& painter, const Box& box, uint32_t color, bool is_right_to_left) {
  paint(painter, {is_right_to_left ? box.right - size_.x : box.left, center(box).y - size_.y / 2}, color);
}

}  // namespace gesso::engine
