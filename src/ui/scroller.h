#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// The scrolling of one node: how far it has gone, its bars and its keys. An x counts from the side where lines start.
class Scroller {
 public:
  explicit Scroller(Node& owner) : owner_(owner) {}

  /// The owner calls this as it is laid out, with the offset that it would like. The bars start `top` into it.
  void lay_out(Point content, Point view, Point offset, double top = 0);

  Point offset() const { return offset_; }
  Point view() const { return view_; }
  bool can_scroll() const { return range_ != Point{}; }
  bool is_at_end() const { return offset_.y >= range_.y - 0.5; }

  /// These return whether it moved.
  bool scroll_to(Point offset);
  bool scroll_by(Point distance) { return scroll_to(offset_ + distance); }

  /// The least change to `offset` that brings a box of the content into a view.
  static Point revealing(const Box& box, Point view, Point offset);

  /// Scrolls one of the owner's boxes into view, and returns how far that moved it.
  Point reveal(const Box& box);

  bool key_pressed(const KeyEvent& key);
  bool has_bar_at(Point at) const { return bar_at(at) != nullptr; }
  void pointer(const PointerEvent& event);
  void paint(Painter& painter) const;

 private:
  using Side = double Point::*;

  Side bar_at(Point at) const;
  Box track(Side side) const;
  Box thumb(Side side) const;

  Node& owner_;
  Point offset_{};
  Point range_{};
  Point view_{};
  double top_ = 0;
  Side dragged_ = nullptr;
  double grip_ = 0;
};

}  // namespace gesso::engine
