// How menus are opened and gone through.
#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// Opens the popup of a button, dropdown or menu item, or closes it if it is open. Returns false if there is none.
bool toggle_popup(Node& holder);

/// Opens that of the nearest node from here up that has one. Text has one of its own. Returns whether there was any.
bool open_context_menu(Node& node, Point at);

/// Keys for the open menus.
void menu_key_pressed(Tree& tree, const KeyEvent& key);

/// F10, or Alt and a menu's first letter.
bool open_menu_bar(Tree& tree, const KeyEvent& key);

/// Chooses the item that has a key for its shortcut.
bool run_shortcut(Tree& tree, const KeyEvent& key);

/// The items of a popup or a menu bar.
std::vector<Node*> menu_items(const Node& menu);

/// The items in the popup of a dropdown, and the one that is chosen, if any.
std::vector<Node*> dropdown_items(const Node& dropdown);
Node* chosen_item(const Node& dropdown);

/// It is enabled, and so is its command.
bool can_choose(const Node& item);

}  // namespace gesso::engine
