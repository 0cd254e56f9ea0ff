#include "ui/transaction.h"

#include <array>
#include <ranges>

#include "ui/setting_reader.h"
#include "ui/tree.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

/// Those of a node that its parent goes by.
auto placing_of(const Settings& settings) {
  using enum Modifier;
  const auto number = [&](SettingName name) { return settings.number(name, -1); };
  return std::array{number(weight), number(align_x),   number(align_y),    number(width),
                    number(height), number(min_width), number(min_height), number(Prop::index)};
}

uint32_t exact_levels(const Node& node) {
  spend_work(20);
  uint32_t below = 0;
  for (const Node* child : node.children) below = std::max(below, child->parent == &node ? exact_levels(*child) : 0);
  return below + 1;
}

}  // namespace

Transaction::~Transaction() {
  for (auto& step : undo_ | std::views::reverse) step();
}

Transaction::Change& Transaction::change(Node& node) {
  const auto [found, is_new] = changes_.try_emplace(&node);
  if (is_new) changed_.push_back(&node);
  return found->second;
}

Node& Transaction::create(uint32_t id, Widget widget) {
  if (widget == Widget::window) refuse(Status::invalid_argument, "widget", "only the root is a window");
  if (id > GESSO_LAST_HOST_NODE)
    refuse(Status::invalid_argument, "node", "ids above {} are the engine's", GESSO_LAST_HOST_NODE);
  if (tree_.find(id) != nullptr) refuse(Status::invalid_argument, "node", "there is a node {} already", id);
  check_limit(tree_.node_count() + 1, GESSO_MAX_NODES, "node", "nodes");
  uint32_t& last = tree_.last_own_id_;
  while (id == 0 || tree_.find(id) != nullptr) id = last = last == INT32_MAX ? GESSO_LAST_HOST_NODE + 1 : last + 1;
  undo_.emplace_back([this, id] { tree_.nodes_.erase(id); });
  Node& node = *tree_.nodes_.emplace(id, new_node({tree_, id, widget})).first->second;
  change(node).of_settings = true;
  after_commit(node, [](Node& made) {
    if (made.widget == Widget::dialog) made.tree.overlays.add_dialog(made);
    if (made.settings.flag(Modifier::autofocus)) made.tree.focus.request(made);
  });
  return node;
}

void Transaction::set(Node& node, Setting setting) {
  if (setting.name == Prop::text) return set_text(node, std::move(setting.text));
  Settings settings = node.settings;
  settings.set(std::move(setting));
  set_all(node, std::move(settings));
}

void Transaction::set_all(Node& node, Settings settings) {
  if (settings == node.settings) return;
  Change& noted = change(node);
  noted.of_settings = true;
  noted.of_place |= placing_of(settings) != placing_of(node.settings);
  undo_.emplace_back([&node, old = node.settings] mutable { node.settings = std::move(old); });
  node.settings = std::move(settings);
}

void Transaction::set_text(Node& node, std::string text) {
  check_has(node.widget, Prop::text);
  const auto earlier = changes_.find(&node);
  if ((earlier == changes_.end() || !earlier->second.text_size) && text == node.text()) return;
  change(node).text_size = text.size();
  after_commit(node, [kept = std::move(text)](Node& target) { target.set_text(kept); });
}

void Transaction::append_text(Node& node, std::string text) {
  check_has(node.widget, Prop::text);
  std::optional<size_t>& size = change(node).text_size;
  size = size.value_or(node.text().size()) + text.size();
  check_limit(*size, GESSO_MAX_WIDGET_TEXT, "text", "bytes of text in a widget");
  after_commit(node, [kept = std::move(text), before = std::optional<size_t>()](Node& target) mutable {
    // It runs again if memory ran out, which may have been after the text was added.
    if (!before) before = target.text().size();
    if (before == target.text().size()) target.append_text(kept);
  });
}

void Transaction::check_can_hold(const Node& parent, size_t count) {
  if (count > 0 && !rule_of(parent.widget).has_children)
    refuse(Status::invalid_argument, "parent", "a {} has no children", rule_of(parent.widget).name);
  if (count > 1 && parent.widget == Widget::component)
    refuse(Status::invalid_argument, "parent", "a component has at most one child");
  check_limit(count, GESSO_MAX_CHILDREN, "parent", "children of one node");
}

/// Call once it has its parent.
void Transaction::check_depth(Node& node) {
  uint32_t above = 0;
  for (Node* each = node.parent; each != nullptr; each = each->parent)
    each->levels = std::max(each->levels, std::min<uint32_t>(node.levels + ++above, GESSO_MAX_TREE_DEPTH));
  if (node.levels + above > GESSO_MAX_TREE_DEPTH)
    check_limit(exact_levels(node) + above, GESSO_MAX_TREE_DEPTH, "parent", "levels of nodes");
}

void Transaction::set_parent(Node& node, Node* parent) {
  if (node.parent == parent) return;
  change(node).of_settings = true;
  undo_.emplace_back([&node, old = node.parent] { node.parent = old; });
  node.parent = parent;
}

void Transaction::set_children(Node& parent, std::vector<Node*> children) {
  spend_work(50 * static_cast<double>(parent.children.size()));
  change(parent).of_children = true;
  undo_.emplace_back([&parent, old = parent.children] mutable { parent.children = std::move(old); });
  parent.children = std::move(children);
}

void Transaction::insert(Node& node, Node& parent, size_t index) {
  if (node.parent != nullptr || &node == &tree_.root())
    refuse(Status::invalid_argument, "node", "node {} has a parent, or is the root", node.id);
  if (parent.is_inside(node)) refuse(Status::invalid_argument, "parent", "node {} would be inside itself", node.id);
  check_can_hold(parent, parent.children.size() + 1);
  if (index > parent.children.size())
    refuse(Status::invalid_argument, "index", "{} is past the {} children of node {}", index, parent.children.size(),
           parent.id);
  set_parent(node, &parent);
  check_depth(node);
  change(parent).of_children = true;
  undo_.emplace_back([&parent, &node, index] {
    if (index < parent.children.size() && parent.children[index] == &node)
      parent.children.erase(parent.children.begin() + index);
  });
  parent.children.insert(parent.children.begin() + index, &node);
}

void Transaction::detach(Node& node) {
  if (node.parent == nullptr) refuse(Status::invalid_argument, "node", "node {} has no parent", node.id);
  std::vector<Node*>& siblings = node.parent->children;
  const size_t index =
      siblings.back() == &node ? siblings.size() - 1 : std::ranges::find(siblings, &node) - siblings.begin();
  change(*node.parent).of_children = true;
  set_parent(node, nullptr);
  undo_.emplace_back([&siblings, &node, index] { siblings.insert(siblings.begin() + index, &node); });
  siblings.erase(siblings.begin() + index);
}

void Transaction::remove(Node& node) {
  if (&node == &tree_.root()) refuse(Status::invalid_argument, "node", "the root stays");
  if (node.parent != nullptr) detach(node);
  end(node);
}

void Transaction::end(Node& node) {
  for (Node* child : node.children) end(*child);
  change(node).is_removed = true;
  removed_.emplace_back();
  undo_.emplace_back([this, index = removed_.size() - 1] { tree_.nodes_.insert(std::move(removed_[index])); });
  removed_.back() = tree_.nodes_.extract(node.id);
}

void Transaction::arrange(Node& parent, std::vector<Node*> children) {
  if (children == parent.children && !robbed_.contains(&parent)) return;
  check_can_hold(parent, children.size());
  const std::unordered_set<Node*> kept(children.begin(), children.end());
  for (Node* old : parent.children) {
    if (old->parent != &parent || kept.contains(old)) continue;
    set_parent(*old, nullptr);
    left_out_.push_back(old);
  }
  for (Node* child : children) {
    if (child->parent == &parent) continue;
    if (child->parent != nullptr) robbed_.insert(child->parent);
    set_parent(*child, &parent);
    check_depth(*child);
  }
  set_children(parent, std::move(children));
}

void Transaction::finish_arranging() {
  for (Node* parent : std::exchange(robbed_, {})) {
    std::vector<Node*> rest = parent->children;
    std::erase_if(rest, [&](const Node* child) { return child->parent != parent; });
    set_children(*parent, std::move(rest));
  }
  for (Node* node : std::exchange(left_out_, {})) {
    if (node->parent == nullptr && !change(*node).is_removed) end(*node);
  }
}

void Transaction::tell(Node& node) {
  const Change& noted = changes_[&node];
  if (noted.is_removed) {
    tree_.repaints.add(node.painted);
    tree_.semantics.note(node);
    return;
  }
  if (noted.of_children) node.children_changed();
  if (noted.of_settings) node.settings_changed(noted.of_place);
}

void Transaction::commit() {
  undo_.clear();
  // No list of stale children may name a node that has left it.
  for (Node* node : std::span(changed_).subspan(nodes_told_)) {
    if (changes_[node].of_children || changes_[node].is_removed) node->forget_stale_children();
  }
  for (; nodes_told_ < changed_.size(); ++nodes_told_) tell(*changed_[nodes_told_]);
  for (; actions_run_ < actions_.size(); ++actions_run_) {
    const auto& [node, action] = actions_[actions_run_];
    if (const auto noted = changes_.find(node); noted == changes_.end() || !noted->second.is_removed) action(*node);
  }
  removed_.clear();
  tree_.overlays.update();
  tree_.update_theme();
}

}  // namespace gesso::engine
