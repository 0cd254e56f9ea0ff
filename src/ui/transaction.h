#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "ui/tree.h"

namespace gesso::engine {

/// Changes to a tree that all count or none does.
///
/// The structure and the settings change at once, so that each step can be checked against those before it, and a log
/// can undo them. Widgets hear of them, and text changes, only on `commit`.
class Transaction {
 public:
  explicit Transaction(Tree& tree) : tree_(tree) {}
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  Tree& tree() const { return tree_; }

  /// With an id of 0, the engine picks one.
  Node& create(uint32_t id, Widget widget);

  void set(Node& node, Setting setting);
  void set_all(Node& node, Settings settings);
  void set_text(Node& node, std::string text);
  void append_text(Node& node, std::string text);
  void insert(Node& node, Node& parent, size_t index);
  void detach(Node& node);
  void remove(Node& node);

  /// As many moves, in time that follows their number. Until `finish_arranging`, a node may still be listed by the
  /// parent that it came from, and those that were left out live on with no parent.
  void arrange(Node& parent, std::vector<Node*> children);
  void finish_arranging();

  void after_commit(Node& node, std::function<void(Node&)> action) { actions_.emplace_back(&node, std::move(action)); }

  /// From here it cannot be undone. If memory runs out, calling this again goes on from the step that failed.
  void commit();

 private:
  struct Change {
    bool of_settings = false;
    bool of_place = false;
    bool of_children = false;
    bool is_removed = false;
    std::optional<size_t> text_size{};
  };

  Change& change(Node& node);
  void set_parent(Node& node, Node* parent);
  void set_children(Node& parent, std::vector<Node*> children);
  static void check_can_hold(const Node& parent, size_t count);
  static void check_depth(Node& node);
  void end(Node& node);
  void tell(Node& node);

  Tree& tree_;
  std::vector<std::move_only_function<void()>> undo_;
  std::unordered_map<Node*, Change> changes_;
  std::vector<Node*> changed_;  // In order.
  std::vector<std::pair<Node*, std::function<void(Node&)>>> actions_;
  std::vector<Tree::Nodes::node_type> removed_;
  std::vector<Node*> left_out_;
  std::unordered_set<Node*> robbed_;
  size_t nodes_told_ = 0;
  size_t actions_run_ = 0;
};

}  // namespace gesso::engine
