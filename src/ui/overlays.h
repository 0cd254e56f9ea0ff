#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// What lies over the root: dialogs, and then the menus that are open, each of which came from the one before.
class Overlays {
 public:
  explicit Overlays(Tree& tree) : tree_(tree) {}

  /// From the bottom up, starting with the root.
  std::vector<Node*> layers() const;

  /// The top dialog, or the root.
  Node& scope() const;

  bool is_open(const Node& overlay) const;
  void layout();

  /// A dialog is open while it is joined to the root.
  void add_dialog(Node& dialog) { dialogs_.push_back({&dialog}); }

  /// Call after a batch of mutations.
  void update();

  bool has_popup() const { return !popups_.empty(); }
  Node* top_popup() const { return has_popup() ? popups_.back().node.get() : nullptr; }
  Node* first_popup() const { return has_popup() ? popups_.front().node.get() : nullptr; }

  /// The menu bar that the open menus came from, if any.
  const Node* open_bar() const;

  /// Beside what holds it, or at a point of the window. Others close, unless it lies inside them.
  void open(Node& popup, std::optional<Point> at = std::nullopt);
  void close_popups(size_t kept = 0);
  void close_top_popup() { close_popups(popups_.size() - 1); }

  /// Closes those that lie beyond the one that holds a node.
  void close_beyond(const Node& node);

  /// The menu item that Enter would choose.
  Node* highlighted() const { return highlighted_.get(); }
  void highlight(Node* item);

 private:
  struct Dialog {
    NodeRef node;
    bool is_open = false;
    NodeRef earlier_focus{};
  };

  struct Popup {
    NodeRef node;
    std::optional<Point> at;
  };

  void return_focus(Node& earlier);
  void place(Node& popup, std::optional<Point> at) const;

  Tree& tree_;
  std::vector<Dialog> dialogs_;
  std::vector<Popup> popups_;
  NodeRef highlighted_;
};

}  // namespace gesso::engine
