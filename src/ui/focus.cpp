#include "ui/focus.h"

#include "ui/editor.h"
#include "ui/scroller.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

bool is_entered(const Node& node, const Node& scope) {
  return !node.children.empty() && (&node == &scope || !node.floats());
}

/// The order goes round, through `scope` itself.
Node& next_in(Node& scope, Node& from) {
  if (is_entered(from, scope)) return *from.children.front();
  for (Node* node = &from; node != &scope; node = node->parent) {
    if (node->index + 1 < node->parent->children.size()) return *node->parent->children[node->index + 1];
  }
  return scope;
}

Node& previous_in(Node& scope, Node& from) {
  if (&from != &scope && from.index == 0) return *from.parent;
  Node* node = &from == &scope ? &scope : from.parent->children[from.index - 1];
  while (is_entered(*node, scope)) node = node->children.back();
  return *node;
}

}  // namespace

void reveal(Node& node) {
  Box box = node.bounds().grown(4);
  for (const Node* inner = &node; !inner->floats() && inner->parent != nullptr; inner = inner->parent) {
    box = moved(box, inner->corner());
    if (Scroller* scroller = inner->parent->scroller(); scroller != nullptr && inner->widget != Widget::table_header)
      box = moved(box, scroller->reveal(box));
  }
}

bool Focus::can_take(Node& node) const {
  return node.is_focusable() && node.is_enabled() && node.layer() == &tree_.overlays.scope();
}

void Focus::set_visible(bool is_visible) {
  if (std::exchange(is_visible_, is_visible) != is_visible && node() != nullptr) node()->repaint();
}

void Focus::set_window_active(bool is_active) {
  is_window_active_ = is_active;
  if (const Node* spoken = semantic_focus(tree_)) tree_.semantics.note(*spoken);
  tree_.semantics.note(tree_.root());
  if (node() != nullptr) node()->repaint();
  if (is_active) return;
  if (editor() != nullptr) editor()->finish_composing();
  tree_.overlays.close_popups();
  tree_.tooltip.hide();
}

/// It acts on whatever has the focus.
void Focus::close_edit_menu() {
  const Node* menu = tree_.edit_menu.get();
  if (menu != nullptr && tree_.overlays.is_open(*menu)) tree_.overlays.close_popups();
}

void Focus::set(Node* node) {
  Node* old = node_.get();
  if (node == old || (node != nullptr && !can_take(*node))) return;
  if (editor() != nullptr) editor()->finish_composing();
  close_edit_menu();
  node_ = node;
  for (Node* changed : {old, node}) {
    if (changed == nullptr) continue;
    changed->repaint();
    changed->emit(Modifier::on_focus, WidgetFocusEvent{.focused = changed == node});
  }
}

void Focus::step(bool goes_back) {
  Node& scope = tree_.overlays.scope();
  Node* current = node();
  Node& start = current != nullptr && current->layer() == &scope ? *current : scope;
  Node* next = &start;
  do {
    next = &(goes_back ? previous_in : next_in)(scope, *next);
  } while (next != &start && !can_take(*next));
  set(next);
  if (can_take(*next)) reveal(*next);
}

void Focus::settle() {
  for (Node* wanted : {std::exchange(requested_, {}).get(), std::exchange(returning_, {}).get()}) {
    if (wanted == nullptr || !can_take(*wanted)) continue;
    set(wanted);
    reveal(*wanted);
    break;
  }
  if (node() == nullptr) close_edit_menu();
  if (node() != nullptr && !can_take(*node())) set(nullptr);
  if (std::exchange(wants_first_, false) && node() == nullptr) step(false);
  if (Node* wanted = std::exchange(to_reveal_, {}).get()) reveal(*wanted);
}

}  // namespace gesso::engine
