#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// Which node gets the keys.
class Focus {
 public:
  explicit Focus(Tree& tree) : tree_(tree) {}

  Node* node() const { return node_.get(); }
  Editor* editor() const { return node() == nullptr ? nullptr : node()->editor(); }

  /// A ring shows it only while the keyboard is in use.
  bool is_visible() const { return is_visible_; }
  void set_visible(bool is_visible);

  bool is_window_active() const { return is_window_active_; }
  void set_window_active(bool is_active);

  /// Does nothing unless the node is null or can take it.
  void set(Node* node);

  /// The same, once the tree is laid out, and it is scrolled into view.
  void request(Node& node) { requested_ = &node; }
  void request_reveal(Node& node) { to_reveal_ = &node; }

  /// To the next in the order of the tree, within the top dialog if there is one.
  void step(bool goes_back);

  /// Call after a layout. It drops a node that can no longer have it, and acts on requests.
  void settle();

  /// For a dialog that has opened.
  void request_first() { wants_first_ = true; }

  /// For one that has closed. A plain request goes before it.
  void request_return(Node* node) { returning_ = node; }

 private:
  bool can_take(Node& node) const;
  void close_edit_menu();

  Tree& tree_;
  NodeRef node_;
  NodeRef requested_;
  NodeRef returning_;
  NodeRef to_reveal_;
  bool wants_first_ = false;
  bool is_visible_ = false;
  bool is_window_active_ = true;
};

/// Scrolls what it is in until it shows.
void reveal(Node& node);

}  // namespace gesso::engine
