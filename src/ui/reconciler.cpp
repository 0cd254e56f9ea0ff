#include "ui/reconciler.h"

#include "ui/tree.h"

namespace gesso::engine {
namespace {

struct Element {
  wire::Element source;
  std::string key;
  size_t end = 0;  // After its last descendant.
};

/// The old children of one node that elements may still match.
class Candidates {
 public:
  explicit Candidates(const Node& parent) : children_(parent.children) {}

  Node* take(Widget widget, const std::string& key) {
    // They usually come in the same order as before.
    while (next_ < children_.size() && !is_anonymous(*children_[next_])) ++next_;
    if (next_ < children_.size() && children_[next_]->widget == widget && children_[next_]->sibling_key == key)
      return children_[next_++];
    for (size_t i = children_.size(); i > next_; --i) {
      if (Node* child = children_[i - 1]; is_anonymous(*child))
        rest_[{child->widget, child->sibling_key}].push_back(child);
    }
    next_ = children_.size();
    const auto found = rest_.find({widget, key});
    if (found == rest_.end() || found->second.empty()) return nullptr;
    Node* first = found->second.back();
    found->second.pop_back();
    return first;
  }

 private:
  static bool is_anonymous(const Node& node) { return node.id > GESSO_LAST_HOST_NODE; }

  const std::vector<Node*>& children_;
  size_t next_ = 0;
  std::map<std::pair<Widget, std::string_view>, std::vector<Node*>> rest_;  // Last first.
};

class Reconciler {
 public:
  Reconciler(Transaction& transaction, SettingReader& reader, const Message& batch, Node& root)
      : transaction_(transaction), reader_(reader), batch_(batch), root_(root) {}

  void run(wire::List<wire::Element> list) {
    check_limit(list.length, GESSO_MAX_NODES, "elements", "elements");
    for (size_t i = 0; i < list.length; ++i) {
      const wire::Element source = batch_.element(list, i, "elements");
      elements_.push_back({source, reader_.text(source.key, "key")});
    }
    for (size_t i = 0; i < elements_.size();) i = find_end(i, 1);
    reconcile_children(root_, 0, elements_.size());
    transaction_.finish_arranging();
  }

 private:
  size_t find_end(size_t index, size_t depth) {
    check_limit(depth, GESSO_MAX_TREE_DEPTH, "elements", "levels of nodes");
    size_t end = index + 1;
    for (uint32_t child = 0; child < elements_[index].source.child_count; ++child) {
      if (end == elements_.size())
        refuse(Status::invalid_argument, "child_count", "element {} has more children than there are", index);
      end = find_end(end, depth + 1);
    }
    return elements_[index].end = end;
  }

  Node& named_node(const Element& element) {
    const uint32_t id = element.source.node;
    Node* node = id > GESSO_LAST_HOST_NODE ? nullptr : transaction_.tree().find(id);
    if (!named_.insert(id).second) refuse(Status::invalid_argument, "node", "node {} is described twice", id);
    if (node == nullptr) return transaction_.create(id, element.source.widget);
    if (root_.is_inside(*node) || node->widget == Widget::window)
      refuse(Status::invalid_argument, "node", "node {} would be inside itself", id);
    if (node->widget != element.source.widget)
      refuse(Status::invalid_argument, "widget", "node {} is a {}", id, rule_of(node->widget).name);
    return *node;
  }

  void reconcile_children(Node& parent, size_t first, size_t end) {
    Candidates candidates(parent);
    std::vector<Node*> children;
    for (size_t i = first; i < end; i = elements_[i].end) {
      const Element& element = elements_[i];
      Node* node =
          element.source.node != 0 ? &named_node(element) : candidates.take(element.source.widget, element.key);
      if (node == nullptr) {
        node = &transaction_.create(0, element.source.widget);
        node->sibling_key = element.key;
      }
      children.push_back(node);
    }
    transaction_.arrange(parent, children);
    for (size_t i = first; Node* child : children) {
      const wire::Element& source = elements_[i].source;
      update(*child, source);
      const bool is_kept = source.widget == Widget::component && source.node != 0 && source.child_count == 0;
      if (!is_kept) reconcile_children(*child, i + 1, elements_[i].end);
      i = elements_[i].end;
    }
  }

  void update(Node& node, const wire::Element& source) {
    Settings settings;
    reader_.read_all(node.widget, source.props, settings);
    reader_.read_all(node.widget, source.modifiers, settings);
    // An element with no text leaves it to the user, and to SetText.
    if (settings.has(Prop::text)) transaction_.set_text(node, std::string(settings.text(Prop::text)));
    settings.set({Prop::text});
    transaction_.set_all(node, std::move(settings));
  }

  Transaction& transaction_;
  SettingReader& reader_;
  const Message& batch_;
  Node& root_;
  std::vector<Element> elements_;
  std::unordered_set<uint32_t> named_;
};

}  // namespace

void reconcile(Transaction& transaction, SettingReader& reader, const Message& batch, Node& node,
               wire::List<wire::Element> elements) {
  Reconciler(transaction, reader, batch, node).run(elements);
}

}  // namespace gesso::engine
