// Nodes as objects of ATK.
#pragma once

#include "desktop/atk/atk.h"
#include "desktop/atk/bridge.h"
#include "desktop/inbox.h"

namespace gesso::engine {

/// All that is shown to ATK. It lasts as long as the process, as GLib's thread does.
struct Exposed {
  struct Window {
    std::weak_ptr<WidgetWindow> widgets;
    AtkObject* object;
    std::string title{};
    Point corner{};  // On the screen.
    double unit = 1;
  };

  std::mutex turn;
  std::string name;
  AtkObject* application = nullptr;
  std::vector<Window> windows;
  std::unordered_map<uint64_t, AtkObject*> objects;  // By serial. Each has a reference.
  Inbox<AtkBridge::Request> requests;
};

Exposed& exposed();

AtkObject* new_application();

/// Made at its first use, and borrowed.
AtkObject* object_of(Node& node);

/// Drops the object of a node that is gone, if it had one.
void forget_object(uint64_t serial);

/// Null if it is gone.
Node* node_of(gpointer object);

const Exposed::Window* window_of(const Node& node);

/// From a box of a node's to what ATK asks for, and from one of its points back.
AtkRectangle atk_rectangle(const Node& node, const Box& box, AtkCoordType space);
Point node_point(const Node& node, int x, int y, AtkCoordType space);

/// The states that follow from some semantics, each with whether it holds.
std::vector<std::pair<AtkStateType, bool>> states_of(const Semantics& semantics);

/// Has the UI thread act on a node, if it takes input. Returns whether it does.
gboolean request(gpointer object, std::function<void(Node&)> action);

/// Gives `otherwise` if the node is gone. Nothing unwinds into GLib.
template <class Result, class Read>
Result read_node(gpointer object, Result otherwise, const Read& read) noexcept try {
  Node* node = node_of(object);
  return node != nullptr ? static_cast<Result>(read(*node)) : otherwise;
} catch (...) {
  return otherwise;
}

/// Sets what may be null.
template <class T>
void give(T* out, auto value) {
  if (out != nullptr) *out = static_cast<T>(value);
}

inline void give_rectangle(const AtkRectangle& rectangle, int* x, int* y, int* width, int* height) {
  give(x, rectangle.x);
  give(y, rectangle.y);
  give(width, rectangle.width);
  give(height, rectangle.height);
}

inline AtkObject* referenced(AtkObject* object) { return static_cast<AtkObject*>(CALL(g_object_ref)(object)); }

// These fill in the tables of ATK's interfaces.
void init_component(AtkComponentIface* table);
void init_action(AtkActionIface* table);
void init_value(AtkValueIface* table);
void init_selection(AtkSelectionIface* table);
void init_text(AtkTextIface* table);
void init_editable_text(AtkEditableTextIface* table);

}  // namespace gesso::engine
