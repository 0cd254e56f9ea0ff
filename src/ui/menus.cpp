#include "ui/menus.h"

#include "ui/editor.h"
#include "ui/keys.h"
#include "ui/transaction.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

bool opens_on_click(const Node& node) {
  return node.widget == Widget::button || node.widget == Widget::dropdown || node.widget == Widget::menu_item;
}

/// The next that passes a test, going round. It starts at an end if `from` is not among them.
template <class Test>
Node* next_item(const Node& menu, const Node* from, int step, const Test& test) {
  std::vector<Node*> items = menu_items(menu);
  if (step < 0) std::ranges::reverse(items);
  if (const auto at = std::ranges::find(items, from); at != items.end()) std::ranges::rotate(items, at + 1);
  const auto found = std::ranges::find_if(items, [&](Node* item) { return can_choose(*item) && test(*item); });
  return found == items.end() ? nullptr : *found;
}

Node* next_item(const Node& menu, const Node* from, int step) {
  return next_item(menu, from, step, [](Node&) { return true; });
}

void go_to(Node* item) {
  if (item == nullptr) return;
  item->tree.overlays.highlight(item);
  item->tree.focus.request_reveal(*item);
}

bool open_from_keys(Node* item) {
  if (item == nullptr || item->popup() == nullptr) return false;
  item->tree.overlays.open(*item->popup());
  go_to(next_item(*item->popup(), nullptr, 1));
  return true;
}

Node* find_menu_bar(Node& node) {
  if (node.widget == Widget::menu_bar) return &node;
  for (Node* child : node.children) {
    if (Node* found = child->floats() ? nullptr : find_menu_bar(*child)) return found;
  }
  return nullptr;
}

/// It has no parent, so the host never sees it.
Node& edit_menu(Tree& tree) {
  if (tree.edit_menu.get() != nullptr) return *tree.edit_menu.get();
  Transaction transaction(tree);
  Node& popup = transaction.create(0, Widget::popup);
  using enum EditCommand;
  for (const auto& [name, command] :
       {std::pair("Cut", cut), {"Copy", copy}, {"Paste", paste}, {"Select all", select_all}}) {
    Node& item = transaction.create(0, Widget::menu_item);
    transaction.set(item, {Prop::text, ValueKind::text, 0, name});
    transaction.set(item, {Prop::command, ValueKind::choice, static_cast<double>(command)});
    transaction.insert(item, popup, popup.children.size());
  }
  transaction.commit();
  tree.edit_menu = &popup;
  return popup;
}

}  // namespace

std::vector<Node*> dropdown_items(const Node& dropdown) {
  return dropdown.popup() != nullptr ? menu_items(*dropdown.popup()) : std::vector<Node*>();
}

Node* chosen_item(const Node& dropdown) {
  const std::vector<Node*> items = dropdown_items(dropdown);
  const auto at = static_cast<size_t>(dropdown.settings.index(Prop::selected));
  return at < items.size() ? items[at] : nullptr;
}

std::vector<Node*> menu_items(const Node& menu) {
  std::vector<Node*> items;
  for (Node* child : menu.children) {
    if (child->content().widget == Widget::menu_item) items.push_back(&child->content());
  }
  return items;
}

bool can_choose(const Node& item) {
  const Editor* editor = item.tree.focus.editor();
  return item.is_enabled() &&
         (!item.settings.has(Prop::command) ||
          (editor != nullptr && editor->can_run(item.settings.choice(Prop::command, EditCommand::copy))));
}

bool toggle_popup(Node& holder) {
  Node* popup = holder.popup();
  if (popup == nullptr) return false;
  Overlays& overlays = holder.tree.overlays;
  if (overlays.is_open(*popup)) {
    overlays.close_beyond(holder);
    return true;
  }
  overlays.open(*popup);
  Node* chosen = chosen_item(holder);
  go_to(chosen != nullptr ? chosen : holder.tree.focus.is_visible() ? next_item(*popup, nullptr, 1) : nullptr);
  return true;
}

bool open_context_menu(Node& node, Point at) {
  Node* popup = opens_on_click(node) || node.widget == Widget::component ? nullptr : node.popup();
  if (popup == nullptr && node.editor() != nullptr) {
    node.tree.focus.set(&node);  // The menu acts on what has the focus, which a press on a scroll bar does not move.
    if (node.tree.focus.node() == &node) popup = &edit_menu(node.tree);
  }
  if (popup == nullptr) return !node.floats() && node.parent != nullptr && open_context_menu(*node.parent, at);
  node.tree.overlays.open(*popup, at);
  if (node.tree.focus.is_visible()) go_to(next_item(*popup, nullptr, 1));
  return true;
}

void menu_key_pressed(Tree& tree, const KeyEvent& key) {
  Overlays& overlays = tree.overlays;
  Node& menu = *overlays.top_popup();
  Node* item =
      overlays.highlighted() != nullptr && overlays.highlighted()->layer() == &menu ? overlays.highlighted() : nullptr;
  const bool is_submenu = &menu != overlays.first_popup();
  const int along = step_along(key, menu.is_right_to_left());
  if (step_down(key) != 0) return go_to(next_item(menu, item, step_down(key)));
  if (key.key == "Home" || key.key == "End") return go_to(next_item(menu, nullptr, key.key == "Home" ? 1 : -1));
  if (key.key == "Tab" || key.key == "F10") return overlays.close_popups();
  if (key.key == "Escape" || (along < 0 && is_submenu)) {
    overlays.close_top_popup();
    return go_to(is_submenu ? menu.container() : nullptr);
  }
  const bool chooses = is_enter(key) || key.key == "Space";
  if ((chooses || along > 0) && open_from_keys(item)) return;
  if (chooses && item != nullptr) return item->activate();
  if (const Node* bar = overlays.open_bar(); along != 0 && bar != nullptr)
    open_from_keys(next_item(*bar, overlays.first_popup()->container(), along));
  if (is_printable(key) && is_plain(key))
    go_to(next_item(menu, item, 1, [&](Node& each) { return starts_alike(each.text(), key.key); }));
}

bool open_menu_bar(Tree& tree, const KeyEvent& key) {
  const bool names_one = key.alt && !key.control && is_printable(key);
  if (!names_one && (key.key != "F10" || key.shift)) return false;
  const Node* bar = find_menu_bar(tree.overlays.scope());
  return bar != nullptr && open_from_keys(next_item(*bar, nullptr, 1, [&](Node& each) {
           return !names_one || starts_alike(each.text(), key.key);
         }));
}

bool run_shortcut(Tree& tree, const KeyEvent& key) {
  std::erase_if(tree.shortcuts, [](const NodeRef& each) { return each.get() == nullptr; });
  for (const NodeRef& each : tree.shortcuts) {
    Node& item = *each.get();
    const std::optional<Shortcut> shortcut = Shortcut::parse(item.settings.text(Prop::shortcut));
    if (!shortcut || !shortcut->matches(key) || !item.is_inside(tree.overlays.scope()) || !can_choose(item)) continue;
    item.activate();
    return true;
  }
  return false;
}

}  // namespace gesso::engine
