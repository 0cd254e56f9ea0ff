#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// Finds what the pointer is over, and gives it the pointer's events.
class Pointer {
 public:
  explicit Pointer(Tree& tree) : tree_(tree) {}

  void handle(const PointerEvent& event);
  void handle(const WheelEvent& event);

  /// For when things have moved under it.
  void look_again();

  Node* hovered() const { return hovered_.get(); }
  Node* pressed() const { return pressed_.get(); }

  /// The node whose scroll bar it is on, or is dragging.
  Node* bar_owner() const { return bar_owner_.get(); }

 private:
  Node* deepest() const;
  Point within(const Node& node) const { return at_.value_or(Point{-1e9, -1e9}) - node.window_corner(); }
  void press(const PointerEvent& event);
  void deliver(Node& node, PointerEvent event);

  Tree& tree_;
  std::optional<Point> at_;
  NodeRef hovered_;
  NodeRef pressed_;
  NodeRef bar_owner_;
  PointerButton held_ = PointerButton::none;
  bool has_slid_ = false;  // It has moved since a button last changed.
  Cursor cursor_ = Cursor::arrow;
};

}  // namespace gesso::engine
