#include "ui/semantics.h"

#include "ui/editor.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr size_t kLongestName = 1024;

std::string_view start_of(std::string_view text) { return text.substr(0, bytes_of_characters(text, kLongestName)); }

/// `budget` bounds the nodes that are looked at.
void gather_text(const Node& node, std::string& name, int& budget) {
  std::string_view own = node.settings.text(Modifier::label);
  if (own.empty() && node.text_block() != nullptr && node.widget != Widget::text_field) own = node.text_block()->text();
  if (!own.empty()) {
    name.append(name.empty() ? "" : " ").append(start_of(own));
    return;
  }
  for (const Node* child : node.children) {
    if (--budget < 0) return;
    if (!child->floats()) gather_text(*child, name, budget);
  }
}

bool is_cell(const Node& node) {
  const Node* row = node.container();
  return row != nullptr && row->widget == Widget::item && row->container() != nullptr &&
         row->container()->widget == Widget::table;
}

}  // namespace

Semantics semantics_of(Node& node) {
  const Settings& settings = node.settings;
  Semantics semantics;
  semantics.is_shown = node.layer() != nullptr;
  semantics.is_enabled = node.is_enabled();
  semantics.is_focusable = node.is_focusable();
  semantics.is_focused =
      node.tree.focus.is_window_active() && (semantic_focus(node.tree) == &node || node.widget == Widget::window);
  semantics.is_pressable = node.is_pressable();
  semantics.description = settings.text(Modifier::tooltip);
  if (const Node* popup = node.popup(); popup != nullptr && node.is_pressable())
    semantics.expanded = node.tree.overlays.is_open(*popup);
  node.describe(semantics);

  if (semantics.role == Role::none || semantics.role == Role::text || semantics.role == Role::group) {
    if (is_cell(node)) semantics.role = Role::cell;
    if (node.is_pressable()) semantics.role = Role::button;
    if (semantics.role == Role::none && settings.has(Modifier::label)) semantics.role = Role::group;
  }
  semantics.role = settings.choice(Modifier::role, semantics.role);
  const bool is_named_by_content = node.text_block() != nullptr || semantics.is_pressable ||
                                   node.widget == Widget::item || semantics.role == Role::cell ||
                                   semantics.role == Role::status;
  if (settings.has(Modifier::label)) semantics.name = settings.text(Modifier::label);
  if (int budget = 64; semantics.name.empty() && is_named_by_content) gather_text(node, semantics.name, budget);
  if (semantics.name.empty()) std::swap(semantics.name, semantics.description);

  if (const Editor* editor = node.editor()) {
    const std::string_view text = node.text_block()->text();
    semantics.caret = character_count(text.substr(0, editor->caret().offset));
    semantics.anchor =
        editor->selection().size() == 0 ? semantics.caret : character_count(text.substr(0, editor->anchor()));
    semantics.is_editable = editor->rules.is_editable;
    semantics.is_multiline = editor->rules.is_multiline;
  }
  return semantics;
}

size_t semantic_child_count(const Node& node) {
  return node.widget == Widget::text && node.popup() == nullptr ? 0 : node.children.size();
}
Node* semantic_child(const Node& node, size_t index) {
  return index < semantic_child_count(node) ? &node.children[index]->content() : nullptr;
}

size_t semantic_index(const Node& node) {
  return node.parent != nullptr && node.parent->widget == Widget::component ? semantic_index(*node.parent) : node.index;
}

Node* semantic_focus(Tree& tree) {
  if (tree.overlays.highlighted() != nullptr) return tree.overlays.highlighted();
  Node* node = tree.focus.node();
  return node != nullptr && node->active_child() != nullptr ? node->active_child() : node;
}

std::string spoken_text(const Node& node, std::string_view text) {
  // The block follows the setting only at the next layout.
  const bool is_secret = node.text_block()->is_masked() || node.settings.flag(Prop::password);
  return is_secret ? std::string(character_count(text), '*') : std::string(text);
}

std::string spoken_text(const Node& node, Range range) {
  return spoken_text(node, std::string_view(node.text_block()->text()).substr(range.start, range.size()));
}

}  // namespace gesso::engine
