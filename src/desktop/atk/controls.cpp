// ATK's interfaces for bounds, actions, values and selections.

#include "desktop/atk/objects.h"
#include "ui/menus.h"

namespace gesso::engine {
namespace {

struct Action {
  const char* name;
  void (*run)(Node&);
};

std::vector<Action> actions_of(Node& node) {
  if (!node.is_pressable()) return {};
  std::vector<Action> actions{{"click", [](Node& target) { target.activate(); }}};
  if (node.settings.has(Prop::expanded)) {
    actions.emplace_back("expand or contract",
                         [](Node& item) { item.set_amount(item.settings.flag(Prop::expanded) ? 0 : 1); });
  }
  if (node.widget == Widget::item && node.container() != nullptr && node.container()->settings.has(Prop::on_activate)) {
    actions.emplace_back("activate", [](Node& item) {
      if (Node* list = item.container())
        list->emit(Prop::on_activate, ValueEvent{.value = item.settings.number(Prop::index, -1)});
    });
  }
  return actions;
}

/// Its name is null if there is none.
Action action_at(AtkAction* object, int index) {
  const std::vector<Action> actions = read_node(object, std::vector<Action>(), actions_of);
  return static_cast<size_t>(index) < actions.size() ? actions[index] : Action{};
}

/// Those of a dropdown are in its popup.
std::vector<Node*> choices_of(Node& node) {
  if (node.widget == Widget::dropdown) return dropdown_items(node);
  std::vector<Node*> choices(semantic_child_count(node));
  for (size_t i = 0; i < choices.size(); ++i) choices[i] = semantic_child(node, i);
  return choices;
}

Node* choice_at(Node& node, int index) {
  const std::vector<Node*> choices = choices_of(node);
  return static_cast<size_t>(index) < choices.size() ? choices[index] : nullptr;
}

Node* chosen_of(Node& node) { return node.widget == Widget::dropdown ? chosen_item(node) : node.active_child(); }

Semantics::Amount amount_of(gpointer object) {
  return read_node(object, Semantics::Amount{0},
                   [](Node& node) { return semantics_of(node).amount.value_or(Semantics::Amount{0}); });
}

}  // namespace

void init_component(AtkComponentIface* table) {
  table->get_extents = [](AtkComponent* object, int* x, int* y, int* width, int* height, AtkCoordType space) {
    give_rectangle(
        read_node(object, AtkRectangle{}, [&](Node& node) { return atk_rectangle(node, node.bounds(), space); }), x, y,
        width, height);
  };
  table->grab_focus = [](AtkComponent* object) {
    return static_cast<gboolean>(read_node(object, false, [](Node& node) { return node.is_focusable(); }) &&
                                 request(object, [](Node& node) { node.tree.focus.request(node); }));
  };
  table->scroll_to = [](AtkComponent* object, AtkScrollType /*where*/) { return request(object, reveal); };
}

void init_action(AtkActionIface* table) {
  table->get_n_actions = [](AtkAction* object) {
    return read_node(object, 0, [](Node& node) { return actions_of(node).size(); });
  };
  table->get_name = [](AtkAction* object, int index) { return action_at(object, index).name; };
  table->get_localized_name = table->get_name;
  table->get_keybinding = [](AtkAction* object, int /*index*/) {
    thread_local std::string borrowed;
    return read_node(object, "", [](Node& node) {
      return (borrowed = node.settings.has(Prop::shortcut) ? ";;" + semantics_of(node).shortcut : "").c_str();
    });
  };
  table->do_action = [](AtkAction* object, int index) {
    const Action action = action_at(object, index);
    return action.name == nullptr ? FALSE : request(object, action.run);
  };
}

void init_value(AtkValueIface* table) {
  table->get_value_and_text = [](AtkValue* object, double* value, char** text) {
    give(value, amount_of(object).now);
    give(text, nullptr);
  };
  table->get_range = [](AtkValue* object) {
    return CALL(atk_range_new)(amount_of(object).least, amount_of(object).most, nullptr);
  };
  table->get_increment = [](AtkValue* object) { return amount_of(object).step; };
  table->set_value = [](AtkValue* object, double value) {
    if (std::isfinite(value)) request(object, [value](Node& node) { node.set_amount(value); });
  };
}

void init_selection(AtkSelectionIface* table) {
  table->get_selection_count = [](AtkSelection* object) {
    return read_node(object, 0, [](Node& node) { return chosen_of(node) != nullptr; });
  };
  table->ref_selection = [](AtkSelection* object, int index) {
    return read_node<AtkObject*>(object, nullptr, [&](Node& node) {
      return index == 0 && chosen_of(node) != nullptr ? referenced(object_of(*chosen_of(node))) : nullptr;
    });
  };
  table->is_child_selected = [](AtkSelection* object, int index) {
    return read_node(object, FALSE, [&](Node& node) {
      return chosen_of(node) != nullptr && chosen_of(node) == choice_at(node, index);
    });
  };
  table->add_selection = [](AtkSelection* object, int index) {
    return read_node(object, FALSE, [&](Node& node) {
      return choice_at(node, index) != nullptr && request(object_of(*choice_at(node, index)), &Node::activate);
    });
  };
}

}  // namespace gesso::engine
