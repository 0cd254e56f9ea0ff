#include "ui/editor.h"

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr size_t kMostSteps = 1000;
constexpr uint64_t kBlink = 530 * kMillisecond;

// The caret then stays on, so that a window that is left alone uses no CPU.
constexpr uint64_t kMostBlinks = 20;

bool is_gap(char first) {
  return first == ' ' || (first >= '\t' && first <= '\r') || std::string_view(".,;:!?'\"()[]{}<>-/\\").contains(first);
}

std::string on_one_line(std::string_view text) {
  while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
  std::string line;
  for (size_t i = 0; i < text.size(); ++i) {
    if (!text.substr(i).starts_with("\r\n")) line += text[i] == '\n' || text[i] == '\r' ? ' ' : text[i];
  }
  return line;
}

}  // namespace

void Editor::select(size_t anchor, Caret caret) {
  anchor_ = anchor;
  caret_ = caret;
  goal_x_.reset();
  blink_start_.reset();
  is_typing_ = false;
  has_moved_ = true;
  owner_.request_layout();
  owner_.repaint();
}

void Editor::replace(Range range, std::string_view with) {
  owner_.tree.semantics.note_edit(owner_, range, with);
  block_.replace(range, with);
  if (range.start < first_unit_.end) first_unit_ = {range.start, range.start};
  owner_.request_layout();
  owner_.repaint();
}

std::string_view Editor::typed_text() const {
  if (!is_composing()) return block_.text();
  return (unmarked_ = block_.text()).erase(marked_.start, marked_.size());
}

void Editor::drop_marked() {
  if (!is_composing()) return;
  const Range marked = std::exchange(marked_, {});
  replace(marked, "");
  anchor_ = marked.start;
  caret_ = {marked.start};
}

void Editor::compose(std::string_view text, int caret) {
  drop_marked();
  if (text.empty() || !rules.is_editable || block_.is_masked()) return;
  if (selection().size() > 0) edit(selection(), "");
  const size_t start = caret_.offset;
  replace({start, start}, text);
  marked_ = {start, start + text.size()};
  const size_t at = caret < 0 ? marked_.end : start + bytes_of_characters(text, caret);
  const bool was_typing = is_typing_;
  select(at, {at, true});
  is_typing_ = was_typing;
}

void Editor::finish_composing() {
  if (!is_composing()) return;
  type(block_.text().substr(marked_.start, marked_.size()));
  owner_.tree.shell.cancel_composition();
}

void Editor::host_replaces(Range range, std::string_view with) {
  if (is_composing()) owner_.tree.shell.cancel_composition();
  drop_marked();
  replace(range, with);
  const auto shifted = [&](size_t offset) {
    return offset < range.start ? offset : std::max(offset, range.end) - range.size() + with.size();
  };
  anchor_ = shifted(anchor_);
  caret_.offset = shifted(caret_.offset);
  forget_history();
}

void Editor::host_appends(std::string_view more) {
  const size_t end = block_.text().size();
  replace({end, end}, more);
  if (rules.is_editable && !is_composing() && selection().start == end) anchor_ = caret_.offset = end + more.size();
  is_typing_ = false;
  redo_.clear();
}

void Editor::forget_history() {
  undo_.clear();
  redo_.clear();
}

void Editor::edit(Range range, std::string_view with, bool is_typing) {
  if (!rules.is_editable) return;
  if (is_composing()) range = {marked_.start, marked_.start};
  drop_marked();
  Step step{range.start, block_.text().substr(range.start, range.size()),
            rules.is_multiline ? std::string(with) : on_one_line(with)};
  if (step.removed.empty() && step.inserted.empty()) return;
  if (block_.text().size() - range.size() + step.inserted.size() > GESSO_MAX_WIDGET_TEXT) return;
  replace(range, step.inserted);
  const size_t end = range.start + step.inserted.size();

  // A word that is typed, with what follows it, is undone as one.
  Step* last = is_typing && is_typing_ && !undo_.empty() && !undo_.back().inserted.empty() ? &undo_.back() : nullptr;
  if (last != nullptr && step.removed.empty() && (!is_gap(last->inserted.back()) || is_gap(step.inserted.front()))) {
    last->inserted += step.inserted;
  } else {
    undo_.push_back(std::move(step));
  }
  if (undo_.size() > kMostSteps) undo_.pop_front();
  redo_.clear();
  select(end, {end});
  is_typing_ = is_typing;
  on_edit_();
}

void Editor::travel(std::deque<Step>& from, std::deque<Step>& to) {
  Step& step = to.emplace_back(std::move(from.back()));
  from.pop_back();
  replace({step.at, step.at + step.inserted.size()}, step.removed);
  std::swap(step.removed, step.inserted);
  select(step.at + step.inserted.size(), {step.at + step.inserted.size()});
  on_edit_();
}

bool Editor::can_run(EditCommand command) const {
  const bool can_copy = selection().size() > 0 && !block_.is_masked();
  switch (command) {
    case EditCommand::undo: return rules.is_editable && !undo_.empty();
    case EditCommand::redo: return rules.is_editable && !redo_.empty();
    case EditCommand::cut: return rules.is_editable && can_copy;
    case EditCommand::copy: return can_copy;
    case EditCommand::paste: return rules.is_editable;
    case EditCommand::select_all: break;
  }
  return true;
}

void Editor::run(EditCommand command) {
  finish_composing();
  if (!can_run(command)) return;
  Shell& shell = owner_.tree.shell;
  switch (command) {
    case EditCommand::undo: return travel(undo_, redo_);
    case EditCommand::redo: return travel(redo_, undo_);
    case EditCommand::cut: run(EditCommand::copy); return edit(selection(), "");
    case EditCommand::copy: return shell.set_clipboard(block_.text().substr(selection().start, selection().size()));
    case EditCommand::paste:
      if (const std::string text = valid_utf8(shell.clipboard()); !text.empty()) edit(selection(), text);
      return;
    case EditCommand::select_all: select(0, {block_.text().size()}); has_moved_ = false;
  }
}

size_t Editor::neighbor(size_t offset, int direction, bool by_word) const {
  const std::string& text = block_.text();
  while (direction < 0 ? offset > 0 : offset < text.size()) {
    const Range unit =
        block_.range_at(direction < 0 ? offset - 1 : offset, by_word ? TextUnit::word : TextUnit::grapheme);
    offset = direction < 0 ? unit.start : unit.end;
    if (!by_word || !is_gap(text[unit.start])) break;
  }
  return offset;
}

std::optional<Caret> Editor::destination(const KeyEvent& key) {
  const bool goes_far = holds_command(key);
  if (const int step = step_along(key, block_.runs_right_to_left(caret_.offset))) {
    if (selection().size() > 0 && !key.shift && !goes_far) return Caret{step < 0 ? selection().start : selection().end};
    return Caret{neighbor(caret_.offset, step, goes_far)};
  }
  if (key.key == "Home" || key.key == "End") {
    const size_t within = caret_.follows_previous && block_.caret_box(caret_) != block_.caret_box({caret_.offset})
                              ? neighbor(caret_.offset, -1, false)
                              : caret_.offset;
    const Range line = goes_far ? Range{0, block_.text().size()} : block_.range_at(within, TextUnit::line);
    return key.key == "Home" ? Caret{line.start} : Caret{line.end, true};
  }
  const double down = step_down(key) + step_pages(key) * 0.85 * std::min(owner_.size().y, owner_.tree.root().size().y);
  if (down == 0 || !rules.is_multiline) return std::nullopt;
  const Box from = block_.caret_box(caret_);
  goal_x_ = goal_x_.value_or(from.left);
  const Caret found = block_.caret_below(caret_, *goal_x_, down);
  return block_.caret_box(found).top != from.top ? found : Caret{down < 0 ? 0 : block_.text().size()};
}

bool Editor::run_shortcut(const KeyEvent& key) {
  using enum EditCommand;
  static constexpr std::pair<Shortcut, EditCommand> kShortcuts[] = {
      {{"Z", true}, undo},      {{"Z", true, true}, redo},      {{"Y", true}, redo},
      {{"X", true}, cut},       {{"Delete", false, true}, cut}, {{"C", true}, copy},
      {{"Insert", true}, copy}, {{"V", true}, paste},           {{"Insert", false, true}, paste},
      {{"A", true}, select_all}};
  const auto* found = std::ranges::find_if(kShortcuts, [&](const auto& entry) { return entry.first.matches(key); });
  // Text that cannot be edited leaves the keys for that to the application.
  if (found == std::end(kShortcuts) || !(rules.is_editable || found->second == copy || found->second == select_all))
    return false;
  run(found->second);
  return true;
}

bool Editor::key_pressed(const KeyEvent& key) {
  if (run_shortcut(key)) return true;
  if (key.alt) return false;
  if (!(key.key == "Up" || key.key == "Down" || step_pages(key) != 0)) goal_x_.reset();
  if (const std::optional<Caret> to = destination(key)) {
    const std::optional<double> goal = goal_x_;
    select(key.shift ? anchor_ : to->offset, *to);
    goal_x_ = goal;
    return true;
  }
  if (!rules.is_editable) return false;
  if (key.key == "Backspace" || key.key == "Delete") {
    const size_t other =
        selection().size() > 0 ? anchor_ : neighbor(caret_.offset, key.key == "Delete" ? 1 : -1, holds_command(key));
    edit({std::min(other, caret_.offset), std::max(other, caret_.offset)}, "");
    return true;
  }
  if (!is_enter(key) || !rules.is_multiline || !is_plain(key)) return false;
  type("\n");
  return true;
}

void Editor::pointer(const PointerEvent& event) {
  if (event.button != PointerButton::primary || event.action == PointerAction::release) return;
  finish_composing();
  const Caret at = block_.caret_at(Point{event.x, event.y} - origin);
  if (event.action == PointerAction::press) clicks_ = std::max(event.clicks, 1);
  const size_t under = at.follows_previous && at.offset > 0 ? at.offset - 1 : at.offset;
  const Range unit = clicks_ == 1 ? Range{at.offset, at.offset}
                                  : block_.range_at(under, clicks_ == 2 ? TextUnit::word : TextUnit::line);
  if (event.action == PointerAction::press) first_unit_ = event.shift ? Range{anchor_, anchor_} : unit;

  unit.start < first_unit_.start
      ? select(first_unit_.end, {unit.start, at.follows_previous})
      : select(first_unit_.start, {std::max(unit.end, first_unit_.end), at.follows_previous});
}

void Editor::paint(Painter& painter) {
  const Box wanted = moved(painter.wanted(), origin * -1);
  const bool has_focus = owner_.tree.focus.node() == &owner_;
  if (has_focus && selection().size() > 0) {
    block_.each_box(selection(), wanted.top, wanted.bottom, [&](const Box& box) {
      painter.fill(moved(box, origin), with_opacity(painter[ColorRole::accent], 0.3));
    });
  }
  block_.paint(painter, origin, painter.color());
  if (is_composing()) {
    block_.each_box(marked_, wanted.top, wanted.bottom, [&](const Box& box) {
      painter.fill(moved({box.left, box.bottom - 2, box.right, box.bottom - 2 + painter.hairline()}, origin),
                   painter.color());
    });
  }
  if (!has_focus || !owner_.tree.focus.is_window_active()) return blink_start_.reset();
  if (rules.is_editable) paint_caret(painter);
}

void Editor::paint_caret(Painter& painter) {
  Box box = caret_box().grown(0, -1);
  box.right += painter.hairline();
  blink_start_ = blink_start_.value_or(painter.now());
  const uint64_t blinks = std::min((painter.now() - *blink_start_) / kBlink, kMostBlinks);
  if (blinks % 2 == 0) painter.fill(box, painter.color());
  if (blinks < kMostBlinks) painter.repaint_at(*blink_start_ + (blinks + 1) * kBlink, box);
}

}  // namespace gesso::engine
