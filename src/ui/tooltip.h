#pragma once

#include "ui/repaints.h"
#include "ui/text_block.h"

namespace gesso::engine {

/// The hint that shows when the pointer rests.
class Tooltip {
 public:
  explicit Tooltip(Tree& tree);

  /// The nearest of a node and its ancestors that has a hint will show it.
  void point_at(Node* node);

  /// Until the pointer comes to another.
  void hide();

  uint64_t due() const { return due_; }
  void advance();
  void paint(Painter& painter);

 private:
  Tree& tree_;
  NodeRef owner_;
  TextBlock text_;
  Box box_{};
  uint64_t due_ = kNever;  // 0 until a frame tells the time.
};

}  // namespace gesso::engine
