#include "ui/keyboard.h"

#include "ui/editor.h"
#include "ui/keys.h"
#include "ui/menus.h"
#include "ui/scroller.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

/// From the focus up to the edge of its layer.
std::vector<NodeRef> focus_chain(Tree& tree) {
  std::vector<NodeRef> chain;
  Node* node = tree.focus.node() != nullptr ? tree.focus.node() : &tree.overlays.scope();
  // With no focus, keys go to what fills the window.
  if (node == &tree.root() && !node->children.empty() && node->children.front()->takes_room())
    node = &node->children.front()->content();
  nearest(node, [&](Node& each) {
    chain.emplace_back(&each);
    return false;
  });
  return chain;
}

bool offer_to_host(Tree& tree, const KeyEvent& key) {
  const WidgetKeyEvent event{0, 0, key.key, key.pressed, key.repeated, key.shift, key.control, key.alt, key.meta};
  return std::ranges::any_of(focus_chain(tree), [&](const NodeRef& each) {
    return each.get() != nullptr && tree.send_now(*each.get(), Modifier::on_key, event);
  });
}

bool offer_to_widgets(Tree& tree, const KeyEvent& key) {
  return std::ranges::any_of(focus_chain(tree), [&](const NodeRef& each) {
    Node& node = *each.get();
    return node.is_enabled() &&
           (node.key_pressed(key) || (node.scroller() != nullptr && node.scroller()->key_pressed(key)));
  });
}

}  // namespace

bool route_key(Tree& tree, const KeyEvent& key) {
  // The input method has these keys.
  if (const Editor* editor = tree.focus.editor(); editor != nullptr && editor->is_composing()) return false;
  if (!tree.overlays.has_popup() && offer_to_host(tree, key)) return true;
  if (!key.pressed || key.key.starts_with("Left ") || key.key.starts_with("Right ")) return false;
  tree.layout();
  tree.focus.settle();
  tree.tooltip.hide();
  if (is_plain(key)) tree.focus.set_visible(true);
  if (tree.overlays.has_popup() && is_plain(key)) {
    menu_key_pressed(tree, key);
    return true;
  }
  const Editor* editor = tree.focus.editor();
  if (editor != nullptr && editor->rules.is_editable && is_plain(key) && is_printable(key)) return false;
  if (key.key == "Tab" && is_plain(key)) {
    tree.focus.step(key.shift);
    return true;
  }
  if (Node* node = tree.focus.node();
      node != nullptr && (key.key == "Application" || key.key == "Menu" || (key.key == "F10" && key.shift))) {
    if (node->active_child() != nullptr) node = node->active_child();
    const Box box = editor != nullptr ? editor->caret_box() : node->bounds();
    return open_context_menu(*node, node->window_corner() + Point{center(box).x, box.bottom});
  }
  return (!tree.overlays.has_popup() && offer_to_widgets(tree, key)) || run_shortcut(tree, key) ||
         open_menu_bar(tree, key);
}

}  // namespace gesso::engine
