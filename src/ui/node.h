#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "gesso/events.hpp"
#include "ui/constraints.h"
#include "ui/settings.h"

namespace gesso::engine {

class Editor;
class Node;
class Painter;
class Scroller;
class TextBlock;
class Theme;
class Tree;
struct Semantics;

/// Names a node that the host may remove meanwhile.
class NodeRef {
 public:
  NodeRef() = default;
  NodeRef(Node* node);

  /// Null once it is gone. Only a batch of mutations ends a node.
  Node* get() const { return node_.lock().get(); }

 private:
  std::weak_ptr<Node> node_;
};

/// What is drawn behind a node, unless its modifiers say otherwise.
struct Look {
  uint32_t background = 0;
  uint32_t border = 0;
  double border_width = 1;
  double radius = 0;
  double shadow = 0;
  std::optional<uint32_t> color{};  // Of the text and icons inside.
  bool shows_touch = false;         // It darkens under the pointer.
  bool shows_focus = true;          // It gets a ring.
};

/// One widget. A subclass says how it is laid out, drawn and used; this class has what the modifiers do to any.
///
/// A widget places its children as if lines ran left to right, from inside its padding. They are mirrored here.
/// Boxes and points are otherwise as they are seen, from the node's top left corner.
class Node : public std::enable_shared_from_this<Node> {
 public:
  struct Identity {
    Tree& tree;
    uint32_t id;
    Widget widget;
  };

  explicit Node(Identity identity);
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  virtual ~Node();

  // What the host says. A Transaction changes these, and then calls the functions after them.
  Tree& tree;
  const uint32_t id;
  const Widget widget;
  const uint64_t serial;  // No other node in the process has had it.
  Node* parent = nullptr;
  std::vector<Node*> children;
  Settings settings;
  std::string sibling_key;
  uint32_t index = 0;   // In its parent.
  uint32_t levels = 1;  // At least as many as it has, itself included.

  void settings_changed(bool moves_it);
  void forget_stale_children();
  void children_changed();
  virtual std::string_view text() const;
  virtual void set_text(std::string_view text);
  virtual void append_text(std::string_view text);

  // Its place in the tree. Components are looked through.
  Node& content();
  Node* container() const;
  Node* popup() const;  // Its last child, if that is one.
  bool is_inside(const Node& ancestor) const;
  bool floats() const { return widget == Widget::popup || widget == Widget::dialog; }
  bool takes_room();
  bool is_enabled() const;

  /// The root, dialog or popup that it is drawn with. Null if that is not open.
  const Node* layer() const;

  // Layout, which is in node_layout.cpp.
  Point measure(const Constraints& given);
  void place(Point position) { position_ = position; }
  void float_at(Point corner);
  void request_layout();
  bool needs_layout() const { return is_stale_ || !stale_children_.empty(); }
  const Constraints& constraints() const { return given_; }
  bool is_right_to_left() const { return is_right_to_left_; }
  Point size() const { return size_; }
  Box bounds() const { return box_at({}, size_); }
  Box content_box() const {
    return mirrored({padding_.start, padding_.top, size_.x - padding_.end, size_.y - padding_.bottom});
  }
  Point corner() const { return corner_; }
  Point window_corner() const;
  Box window_box() const { return box_at(window_corner(), size_); }

  /// From a box whose x counts from the side where lines start, or back.
  Box mirrored(const Box& box) const;

  /// What its ancestors let show of one of its boxes, in the window.
  Box visible_part(const Box& box) const;

  /// Holds all that it and its children draw.
  const Box& reach() const { return reach_; }
  bool clips() const { return clips_; }
  virtual Box viewport(const Node& /*child*/) const { return kEverywhere; }

  /// Visits the children that may draw in a box, in order.
  void each_child_near(const Box& box, const std::function<void(Node&)>& visit) const;

  // Drawing.
  void repaint();
  virtual Look look();
  virtual void paint(Painter& /*painter*/) {}
  virtual void paint_over(Painter& /*painter*/) {}
  Box painted{};  // Where in the window it was last drawn.
  bool awaits_paint = false;

  /// Moves from 0 to 1, or back, as a state changes.
  struct Transition {
    double from;
    double to;
    uint64_t start;
  };
  enum class Fade : uint8_t { touch, value };
  std::map<Fade, Transition> transitions;

  // Input.
  virtual bool is_pressable() const { return settings.has(Modifier::on_click); }
  virtual bool wants_pointer(Point /*at*/) { return is_pressable() || settings.has(Modifier::on_pointer); }
  virtual bool is_focusable() { return settings.number(Modifier::focusable, takes_focus()) != 0; }
  virtual Cursor cursor(Point /*at*/) { return Cursor::arrow; }
  virtual void pointer(const PointerEvent& event);
  virtual bool key_pressed(const KeyEvent& key);
  virtual void activate() { emit(Modifier::on_click, ClickEvent{}); }
  virtual void set_amount(double /*amount*/) {}
  virtual void reveal_item(int /*item*/) {}
  virtual Scroller* scroller() { return nullptr; }
  virtual Editor* editor() { return nullptr; }

  /// The tab or item that stands for it while it has the focus.
  virtual Node* active_child() { return nullptr; }

  /// Queues an event for the host, if there is such a handler.
  void emit(SettingName handler, Event event);

  virtual void describe(Semantics& /*semantics*/) {}
  TextBlock* text_block() const { return label_.get(); }

 protected:
  /// Measures and places the children, and returns the size inside the padding.
  virtual Point arrange(const Constraints& inner);

  /// Takes in a child's new size without looking at the others, or returns false.
  virtual bool absorb(Node& /*child*/, Point /*old_size*/) { return false; }

  /// Whether it shows what is in children that take no room.
  virtual bool shows_floating_children() const { return false; }

  virtual bool can_mirror() const { return true; }
  virtual Insets usual_padding(const Constraints& /*own*/) { return {}; }
  virtual bool takes_focus() { return is_pressable(); }

  /// The settings or the children have changed.
  virtual void update() {}

  Theme& theme() const;
  TextBlock& label() const { return *label_; }

  /// Lays out the label on one line, and returns its size.
  Point measure_label(TypeRole role, double most_width);

  static Point position_of(const Node& child) { return child.position_; }
  const Insets& padding() const { return padding_; }

  /// For what is cut off when it does not fit.
  Point fit_or_clip(const Constraints& inner, Point wanted);

 private:
  Constraints own_constraints(const Constraints& given) const;
  Insets own_padding(const Constraints& own);
  bool measure_stale_children();

  void settle(Node& child);
  void relayout_container();

  std::unique_ptr<TextBlock> label_;
  Constraints given_;
  Insets padding_;
  Point size_{-1, -1};
  Point position_{};
  Point corner_{};
  Box reach_{};
  std::vector<Box> chunk_reaches_;  // For a node of many children.
  std::vector<Node*> stale_children_;
  bool is_stale_ = true;
  bool is_listed_as_stale_ = false;
  bool is_right_to_left_ = false;
  bool clips_ = false;
};

inline NodeRef::NodeRef(Node* node) {
  if (node != nullptr) node_ = node->weak_from_this();
}

/// The nearest of a node and its ancestors in the same layer.
template <class Test>
Node* nearest(Node* node, const Test& test) {
  while (node != nullptr && !test(*node)) node = node->floats() ? nullptr : node->parent;
  return node;
}

}  // namespace gesso::engine
