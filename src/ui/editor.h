#pragma once

#include "ui/node.h"
#include "ui/text_block.h"

namespace gesso::engine {

/// The selection in a node's text, and all that the user may do with it.
class Editor {
 public:
  struct Rules {
    bool is_editable = false;
    bool is_multiline = true;
  };

  /// `on_edit` runs after each change that the user makes.
  Editor(Node& owner, std::function<void()> on_edit)
      : owner_(owner), block_(*owner.text_block()), on_edit_(std::move(on_edit)) {}

  Rules rules;
  Point origin{};  // Where the text's corner lies in the owner.

  size_t anchor() const { return anchor_; }
  Caret caret() const { return caret_; }
  Range selection() const { return {std::min(anchor_, caret_.offset), std::max(anchor_, caret_.offset)}; }
  void select(size_t anchor, Caret caret);

  /// In the owner.
  Box caret_box() const { return moved(block_.caret_box(caret_), origin); }

  /// Whether the caret has moved since this was last asked.
  bool take_move() { return std::exchange(has_moved_, false); }

  /// What an input method shows is in the block, but is not yet part of the text.
  bool is_composing() const { return marked_.size() > 0; }
  std::string_view typed_text() const;
  void compose(std::string_view text, int caret);
  void finish_composing();

  // Changes by the host, which cannot be undone. What the user did before can be, but only after an append.
  void host_replaces(Range range, std::string_view with);
  void host_appends(std::string_view more);

  void forget_history();

  void type(std::string_view text) { edit(selection(), text, true); }
  void edit(Range range, std::string_view with, bool is_typing = false);
  bool can_run(EditCommand command) const;
  void run(EditCommand command);
  bool key_pressed(const KeyEvent& key);
  void pointer(const PointerEvent& event);
  void paint(Painter& painter);

 private:
  struct Step {
    size_t at;
    std::string removed;
    std::string inserted;
  };

  void replace(Range range, std::string_view with);

  void drop_marked();
  void travel(std::deque<Step>& from, std::deque<Step>& to);
  size_t neighbor(size_t offset, int direction, bool by_word) const;
  std::optional<Caret> destination(const KeyEvent& key);
  bool run_shortcut(const KeyEvent& key);
  void paint_caret(Painter& painter);

  Node& owner_;
  TextBlock& block_;
  std::function<void()> on_edit_;
  size_t anchor_ = 0;
  Caret caret_;
  Range marked_;
  mutable std::string unmarked_;
  std::optional<double> goal_x_;  // Where up and down aim, across shorter lines.
  Range first_unit_;              // What a drag began on.
  int clicks_ = 1;
  std::deque<Step> undo_;
  std::deque<Step> redo_;
  bool is_typing_ = false;
  bool has_moved_ = false;
  std::optional<uint64_t> blink_start_;
};

}  // namespace gesso::engine
