#include "desktop/atk/objects.h"

namespace gesso::engine {
namespace {

// Past this, clients are told not to read all the children.
constexpr size_t kMostCachedChildren = 1000;

struct Peer {
  NodeRef node;
  std::string name{};  // ATK borrows these.
  std::string description{};
};

struct Instance {
  AtkObject base;
  Peer* peer;
};

Peer& peer_of(gpointer object) { return *static_cast<Instance*>(object)->peer; }

AtkRole atk_role(const Semantics& semantics) {
  if (semantics.role == Role::menu_item && semantics.checked) return ATK_ROLE_CHECK_MENU_ITEM;
  switch (semantics.role) {
    case Role::none: return ATK_ROLE_FILLER;
    case Role::window: return ATK_ROLE_FRAME;
    case Role::group: return ATK_ROLE_PANEL;
    case Role::text: return ATK_ROLE_LABEL;
    case Role::heading: return ATK_ROLE_HEADING;
    case Role::text_field: return ATK_ROLE_ENTRY;
    case Role::password_field: return ATK_ROLE_PASSWORD_TEXT;
    case Role::button: return ATK_ROLE_PUSH_BUTTON;
    case Role::link: return ATK_ROLE_LINK;
    case Role::checkbox: return ATK_ROLE_CHECK_BOX;
    case Role::radio_button: return ATK_ROLE_RADIO_BUTTON;
    case Role::toggle_switch: return ATK_ROLE_TOGGLE_BUTTON;
    case Role::slider: return ATK_ROLE_SLIDER;
    case Role::dropdown: return ATK_ROLE_COMBO_BOX;
    case Role::progress: return ATK_ROLE_PROGRESS_BAR;
    case Role::image: return ATK_ROLE_IMAGE;
    case Role::separator: return ATK_ROLE_SEPARATOR;
    case Role::splitter: return ATK_ROLE_SPLIT_PANE;
    case Role::scroll_area: return ATK_ROLE_SCROLL_PANE;
    case Role::tab_list: return ATK_ROLE_PAGE_TAB_LIST;
    case Role::tab: return ATK_ROLE_PAGE_TAB;
    case Role::toolbar: return ATK_ROLE_TOOL_BAR;
    case Role::menu_bar: return ATK_ROLE_MENU_BAR;
    case Role::menu: return ATK_ROLE_MENU;
    case Role::menu_item: return ATK_ROLE_MENU_ITEM;
    case Role::dialog: return ATK_ROLE_DIALOG;
    case Role::canvas: return ATK_ROLE_CANVAS;
    case Role::list: return ATK_ROLE_LIST_BOX;
    case Role::list_item: return ATK_ROLE_LIST_ITEM;
    case Role::tree: return ATK_ROLE_TREE;
    case Role::tree_item: return ATK_ROLE_TREE_ITEM;
    case Role::table: return ATK_ROLE_TABLE;
    case Role::row: return ATK_ROLE_TABLE_ROW;
    case Role::cell: return ATK_ROLE_TABLE_CELL;
    case Role::column_header: return ATK_ROLE_TABLE_COLUMN_HEADER;
    case Role::status: return ATK_ROLE_STATUSBAR;
  }
  return ATK_ROLE_UNKNOWN;
}

AtkStateSet* state_set(AtkObject* object) {
  AtkStateSet* set = CALL(atk_state_set_new)();
  const auto add = [&](AtkStateType state, bool holds) {
    if (holds) CALL(atk_state_set_add_state)(set, state);
  };
  add(ATK_STATE_DEFUNCT, read_node(object, true, [&](Node& node) {
        for (const auto& [state, holds] : states_of(semantics_of(node))) add(state, holds);
        add(ATK_STATE_MANAGES_DESCENDANTS, node.children.size() > kMostCachedChildren);
        return false;
      }));
  return set;
}

AtkAttributeSet* attributes(AtkObject* object) {
  return read_node<AtkAttributeSet*>(object, nullptr, [](Node& node) {
    const Semantics semantics = semantics_of(node);
    AtkAttributeSet* set = nullptr;
    for (const auto& [name, number] :
         {std::pair("posinset", semantics.position + 1), {"setsize", semantics.set_size}, {"level", semantics.level}}) {
      if (number <= 0) continue;
      auto* attribute = static_cast<AtkAttribute*>(CALL(g_malloc)(sizeof(AtkAttribute)));
      *attribute = {CALL(g_strdup)(name), CALL(g_strdup)(std::to_string(number).c_str())};
      set = CALL(g_slist_prepend)(set, attribute);
    }
    return set;
  });
}

void init_node_class(AtkObjectClass* table) {
  static auto* const finalize_base = table->parent.finalize;
  table->parent.finalize = [](GObject* object) {
    delete &peer_of(object);
    finalize_base(object);
  };
  table->get_name = [](AtkObject* object) {
    return read_node(object, "", [&](Node& node) {
      const Exposed::Window* window = node.widget == Widget::window ? window_of(node) : nullptr;
      return (peer_of(object).name = window != nullptr ? window->title : semantics_of(node).name).c_str();
    });
  };
  table->get_description = [](AtkObject* object) {
    return read_node(
        object, "", [&](Node& node) { return (peer_of(object).description = semantics_of(node).description).c_str(); });
  };
  table->get_role = [](AtkObject* object) {
    return read_node(object, ATK_ROLE_INVALID, [](Node& node) { return atk_role(semantics_of(node)); });
  };
  table->get_parent = [](AtkObject* object) {
    return read_node<AtkObject*>(object, nullptr, [](Node& node) {
      return node.widget == Widget::window
                 ? exposed().application
                 : object_of(node.container() != nullptr ? *node.container() : node.tree.root());
    });
  };
  table->get_index_in_parent = [](AtkObject* object) {
    return read_node(object, -1, [](Node& node) {
      const Exposed::Window* window = node.widget == Widget::window ? window_of(node) : nullptr;
      return window != nullptr ? static_cast<size_t>(window - exposed().windows.data()) : semantic_index(node);
    });
  };
  table->get_n_children = [](AtkObject* object) { return read_node(object, 0, semantic_child_count); };
  table->ref_child = [](AtkObject* object, int index) {
    return read_node<AtkObject*>(object, nullptr, [&](Node& node) {
      Node* child = semantic_child(node, index);
      return child != nullptr ? referenced(object_of(*child)) : nullptr;
    });
  };
  table->ref_state_set = state_set;
  table->get_attributes = attributes;
}

template <auto kInit, class Table>
void as_initializer(gpointer table, gpointer /*data*/) {
  kInit(static_cast<Table*>(table));
}

/// A process may hold several copies of this library, and each needs names of its own.
GType new_type(std::string_view name, GClassInitFunc init) {
  const GTypeInfo info{.class_size = sizeof(AtkObjectClass), .class_init = init, .instance_size = sizeof(Instance)};
  const std::string unique = std::format("Gesso{}{}", name, static_cast<const void*>(&exposed()));
  return CALL(g_type_register_static)(CALL(atk_object_get_type)(), unique.c_str(), &info, GTypeFlags{});
}

/// An object's interfaces are fixed, so they follow the widget and not its properties.
GType type_for(Node& node) {
  static auto* const types = new std::map<Widget, GType>;
  GType& type = (*types)[node.widget];
  if (type != 0) return type;
  type = new_type(rule_of(node.widget).name, as_initializer<init_node_class, AtkObjectClass>);
  const auto add = [&](bool has_it, GType interface, GInterfaceInitFunc init) {
    const GInterfaceInfo info{init};
    if (has_it) CALL(g_type_add_interface_static)(type, interface, &info);
  };
  const bool is_field = node.widget == Widget::text_field;
  add(true, CALL(atk_component_get_type)(), as_initializer<init_component, AtkComponentIface>);
  add(true, CALL(atk_action_get_type)(), as_initializer<init_action, AtkActionIface>);
  add(node.widget == Widget::window, CALL(atk_window_get_type)(), nullptr);
  add(semantics_of(node).amount.has_value(), CALL(atk_value_get_type)(), as_initializer<init_value, AtkValueIface>);
  add(rule_of(node.widget).has(Prop::selected), CALL(atk_selection_get_type)(),
      as_initializer<init_selection, AtkSelectionIface>);
  add(is_field || node.widget == Widget::text, CALL(atk_text_get_type)(), as_initializer<init_text, AtkTextIface>);
  add(is_field, CALL(atk_editable_text_get_type)(), as_initializer<init_editable_text, AtkEditableTextIface>);
  return type;
}

void init_application_class(AtkObjectClass* table) {
  table->get_name = [](AtkObject*) { return exposed().name.c_str(); };
  table->get_role = [](AtkObject*) { return ATK_ROLE_APPLICATION; };
  table->get_n_children = [](AtkObject*) { return static_cast<int>(exposed().windows.size()); };
  table->ref_child = [](AtkObject*, int index) {
    return static_cast<size_t>(index) < exposed().windows.size() ? referenced(exposed().windows[index].object)
                                                                 : nullptr;
  };
}

/// From the tree's units to the window's, and then to the screen's.
Transform to_space(const Node& node, AtkCoordType space) {
  const Exposed::Window* shown = window_of(node);
  if (shown == nullptr) return {};
  const double factor = shown->widgets.lock()->zoom() / shown->unit;
  const Point origin =
      node.window_corner() -
      (space == ATK_XY_PARENT && node.container() != nullptr ? node.container()->window_corner() : Point{});
  return Transform::translation(space == ATK_XY_SCREEN ? shown->corner : Point{}) * Transform::scaling(factor, factor) *
         Transform::translation(origin);
}

}  // namespace

Exposed& exposed() {
  static auto* const instance = new Exposed;
  return *instance;
}

AtkObject* new_application() {
  return static_cast<AtkObject*>(
      CALL(g_object_new)(new_type("Application", as_initializer<init_application_class, AtkObjectClass>), nullptr));
}

AtkObject* object_of(Node& node) {
  if (const auto found = exposed().objects.find(node.serial); found != exposed().objects.end()) return found->second;
  node.tree.semantics.watch(node);
  auto peer = std::make_unique<Peer>(&node);
  auto* made = static_cast<Instance*>(CALL(g_object_new)(type_for(node), nullptr));
  made->peer = peer.release();
  return exposed().objects[node.serial] = &made->base;
}

void forget_object(uint64_t serial) {
  const auto entry = exposed().objects.extract(serial);
  if (entry.empty()) return;
  CALL(atk_object_notify_state_change)(entry.mapped(), ATK_STATE_DEFUNCT, TRUE);
  CALL(g_object_unref)(entry.mapped());
}

Node* node_of(gpointer object) { return peer_of(object).node.get(); }

const Exposed::Window* window_of(const Node& node) {
  const auto found = std::ranges::find(exposed().windows, &node.tree.shell,
                                       [](const Exposed::Window& each) { return each.widgets.lock().get(); });
  return found == exposed().windows.end() ? nullptr : &*found;
}

AtkRectangle atk_rectangle(const Node& node, const Box& box, AtkCoordType space) {
  const Box placed = to_space(node, space).map(box);
  const auto whole = [](double value) { return static_cast<int>(std::clamp(std::round(value), -1e9, 1e9)); };
  return {whole(placed.left), whole(placed.top), whole(placed.width()), whole(placed.height())};
}

Point node_point(const Node& node, int x, int y, AtkCoordType space) {
  return to_space(node, space).inverse().map(Point{static_cast<double>(x), static_cast<double>(y)});
}

std::vector<std::pair<AtkStateType, bool>> states_of(const Semantics& semantics) {
  const bool is_field = semantics.role == Role::text_field || semantics.role == Role::password_field;
  return {
      {ATK_STATE_VISIBLE, semantics.is_shown},
      {ATK_STATE_SHOWING, semantics.is_shown},  // In view or not, as readers keep this and hear nothing of scrolling.
      {ATK_STATE_ENABLED, semantics.is_enabled},
      {ATK_STATE_SENSITIVE, semantics.is_enabled},
      {ATK_STATE_FOCUSABLE, semantics.is_focusable || semantics.selected},
      {ATK_STATE_CHECKABLE, semantics.checked.has_value()},
      {ATK_STATE_CHECKED, semantics.checked.value_or(false)},
      {ATK_STATE_SELECTABLE, semantics.selected.has_value()},
      {ATK_STATE_SELECTED, semantics.selected.value_or(false)},
      {ATK_STATE_EXPANDABLE, semantics.expanded.has_value()},
      {ATK_STATE_EXPANDED, semantics.expanded.value_or(false)},
      {ATK_STATE_EDITABLE, semantics.is_editable},
      {ATK_STATE_READ_ONLY, is_field && !semantics.is_editable},
      {ATK_STATE_MULTI_LINE, semantics.is_multiline},
      {ATK_STATE_SINGLE_LINE, is_field && !semantics.is_multiline},
      {ATK_STATE_INVALID_ENTRY, semantics.is_invalid},
      {ATK_STATE_MODAL, semantics.role == Role::dialog},
      {semantics.role == Role::window ? ATK_STATE_ACTIVE : ATK_STATE_FOCUSED, semantics.is_focused}};
}

gboolean request(gpointer object, std::function<void(Node&)> action) {
  return read_node(object, FALSE, [&](Node& node) {
    const auto takes_input = [](const Node& target) {
      return target.is_enabled() &&
             (target.is_inside(target.tree.overlays.scope()) ||
              (target.tree.overlays.has_popup() && target.layer() == target.tree.overlays.top_popup()));
    };
    const Exposed::Window* window = window_of(node);
    if (window == nullptr || !takes_input(node)) return false;
    exposed().requests.post({window->widgets.lock()->number(), &node, [=](Node& target) {
                               if (takes_input(target)) action(target);
                             }});
    return true;
  });
}

}  // namespace gesso::engine
