#pragma once

#include "ui/extents.h"
#include "ui/scroller.h"

namespace gesso::engine {

/// A list, grid or tree. It places the items that it has by their indices, and asks the host for those that come into
/// view.
class Lazy : public Node {
 public:
  using Node::Node;

  Scroller* scroller() override { return &scroller_; }
  Box viewport(const Node& child) const override;
  Look look() override { return {.shows_focus = active_child() == nullptr}; }
  void paint_over(Painter& painter) override { scroller_.paint(painter); }
  bool key_pressed(const KeyEvent& key) override;
  void reveal_item(int item) override;
  Node* active_child() override;
  void describe(Semantics& semantics) override;

  int count() const { return std::max(settings.index(Prop::count), 0); }
  void select(int item);

  /// Measures the cells of an item, or returns nothing if it has none.
  virtual std::optional<Point> arrange_cells(Node& /*item*/, const Constraints& /*inner*/) { return std::nullopt; }

 protected:
  Point arrange(const Constraints& inner) override;
  bool takes_focus() override { return true; }
  void update() override;

  /// Measures what stays above the rows. Returns the width of a row, and the height of that.
  virtual Point arrange_header(const Constraints& /*inner*/, double width) { return {width, 0}; }

 private:
  std::vector<Node*> items() const;
  static int index_of(Node& item) { return item.content().settings.index(Prop::index); }
  double gap() const { return widget == Widget::lazy_grid ? 2 : 0; }
  void measure_rows(const Constraints& cell, size_t rows);
  bool request_rows(double view_height);
  bool step_in_tree(int step);

  Scroller scroller_{*this};
  Extents extents_;
  int columns_ = 1;
  double header_height_ = 0;
  std::optional<std::pair<int, int>> requested_;
  std::optional<int> to_reveal_;
  NodeRef chosen_;
};

}  // namespace gesso::engine
