#pragma once

#include "ui/node.h"
#include "ui/text_block.h"

namespace gesso::engine {

/// A node as assistive technology knows it, on any platform.
struct Semantics {
  struct Amount {
    bool operator==(const Amount&) const = default;

    double now;
    double least = 0;
    double most = 1;
    double step = 0;
  };

  bool operator==(const Semantics&) const = default;

  Role role = Role::none;
  std::string name;
  std::string description;
  std::string choice;  // What a dropdown shows.
  std::string shortcut;
  std::optional<bool> checked;
  std::optional<bool> selected;
  std::optional<bool> expanded;
  std::optional<Amount> amount;
  int position = -1;  // Among `set_size` items, not all of which are nodes.
  int set_size = 0;
  int level = 0;
  size_t anchor = 0;  // In characters.
  size_t caret = 0;
  bool is_shown = false;
  bool is_enabled = true;
  bool is_focusable = false;
  bool is_focused = false;
  bool is_pressable = false;
  bool is_editable = false;
  bool is_multiline = false;
  bool is_invalid = false;
};

Semantics semantics_of(Node& node);

/// Components are looked through, and spans are part of their text.
Node* semantic_child(const Node& node, size_t index);
size_t semantic_child_count(const Node& node);
size_t semantic_index(const Node& node);

/// The focused node, or the item or tab that stands for it.
Node* semantic_focus(Tree& tree);

/// What is read out for some text of a node. A password gives only its length.
std::string spoken_text(const Node& node, std::string_view text);
std::string spoken_text(const Node& node, Range range);

}  // namespace gesso::engine
