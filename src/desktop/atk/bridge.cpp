#include "desktop/atk/bridge.h"

#include <dlfcn.h>

#include <ranges>
#include <thread>

#include "desktop/atk/objects.h"

namespace gesso::engine {
namespace {

/// GLib's thread gives up its turn while it waits.
int poll_between_turns(GPollFD* files, unsigned count, int milliseconds) {
  exposed().turn.unlock();
  const int result = CALL(g_poll)(files, count, milliseconds);
  exposed().turn.lock();
  return result;
}

bool connect() {
  auto* start = atk_library() != nullptr
                    ? reinterpret_cast<int (*)(int*, char***)>(atk_function("atk_bridge_adaptor_init"))
                    : nullptr;
  if (start == nullptr) return false;
  exposed().application = new_application();
  auto* hooks = static_cast<AtkUtilClass*>(CALL(g_type_class_ref)(CALL(atk_util_get_type)()));
  hooks->get_root = [] { return exposed().application; };
  hooks->get_toolkit_name = [] -> const char* { return "Gesso"; };
  hooks->get_toolkit_version = [] -> const char* { return GESSO_VERSION; };
  if (start(nullptr, nullptr) != 0) return false;
  CALL(g_main_context_set_poll_func)(nullptr, poll_between_turns);
  std::thread([] {
    exposed().turn.lock();
    for (;;) CALL(g_main_context_iteration)(nullptr, TRUE);
  }).detach();
  return true;
}

template <class... Arguments>
void emit(AtkObject* object, const char* signal, Arguments... arguments) {
  CALL(g_signal_emit_by_name)(object, signal, arguments...);
}

void notify(AtkObject* object, const char* property) { CALL(g_object_notify)(&object->parent, property); }

void announce_text(AtkObject* object, const SemanticsUpdate& update) {
  for (const SemanticsUpdate::Edit& edit : update.edits) {
    for (const auto& [signal, text] : {std::pair("text-remove", &edit.removed), {"text-insert", &edit.inserted}}) {
      if (!text->empty())
        emit(object, signal, static_cast<int>(edit.at), static_cast<int>(character_count(*text)), text->c_str());
    }
  }
  const Semantics& before = update.before;
  const Semantics& after = update.after;
  if (before.caret != after.caret) emit(object, "text-caret-moved", static_cast<int>(after.caret));
  const bool has_selection = before.anchor != before.caret || after.anchor != after.caret;
  if (has_selection && (before.anchor != after.anchor || before.caret != after.caret))
    emit(object, "text-selection-changed");
}

void announce(const SemanticsUpdate& update) {
  Node* node = update.node.get();
  if (node == nullptr) return;
  AtkObject* object = object_of(*node);
  for (const SemanticsUpdate::Child& child : update.removed) {
    if (const auto found = exposed().objects.find(child.serial); found != exposed().objects.end())
      emit(object, "children-changed::remove", static_cast<unsigned>(child.index), found->second);
  }
  for (const SemanticsUpdate::Child& child : update.added)
    emit(object, "children-changed::add", static_cast<unsigned>(child.index), object_of(*child.node.get()));
  const Semantics& before = update.before;
  const Semantics& after = update.after;
  if (before.name != after.name) notify(object, "accessible-name");
  if (before.description != after.description) notify(object, "accessible-description");
  if (before.role != after.role) notify(object, "accessible-role");
  if (before.amount != after.amount) notify(object, "accessible-value");
  if (before.choice != after.choice) emit(object, "selection-changed");
  if (node->widget == Widget::text || node->widget == Widget::text_field) announce_text(object, update);
  for (const auto& [old, now] : std::views::zip(states_of(before), states_of(after))) {
    if (old.second != now.second) CALL(atk_object_notify_state_change)(object, now.first, now.second);
  }
  if (node->widget == Widget::window && before.is_focused != after.is_focused)
    emit(object, after.is_focused ? "activate" : "deactivate");
}

void drop_closed(std::span<const AtkBridge::Shown> open) {
  std::vector<Exposed::Window>& windows = exposed().windows;
  const size_t before = windows.size();
  for (size_t i = before; i-- > 0;) {
    if (std::ranges::contains(open, windows[i].widgets.lock(), &AtkBridge::Shown::widgets)) continue;
    AtkObject* object = windows[i].object;
    windows.erase(windows.begin() + i);
    emit(exposed().application, "children-changed::remove", static_cast<unsigned>(i), object);
  }
  if (windows.size() == before) return;
  for (const auto& [serial, object] : auto(exposed().objects)) {
    if (node_of(object) == nullptr || window_of(*node_of(object)) == nullptr) forget_object(serial);
  }
}

}  // namespace

void* atk_library() {
  static void* const library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW | RTLD_LOCAL);
  return library;
}

void* atk_function(const char* name) { return dlsym(atk_library(), name); }

std::unique_ptr<AtkBridge> AtkBridge::start(const std::string& name) {
  static std::optional<bool> is_connected;
  if (is_connected == false) return nullptr;
  auto bridge = std::make_unique<AtkBridge>();
  exposed().name = name;
  if (!is_connected) is_connected = connect();
  return *is_connected ? std::move(bridge) : nullptr;
}

AtkBridge::AtkBridge() : turn_(exposed().turn) {}

AtkBridge::~AtkBridge() {
  drop_closed({});
  take_requests();
}

bool AtkBridge::while_idle(const std::function<bool()>& wait) {
  turn_.unlock();
  const bool result = wait();
  turn_.lock();
  return result;
}

std::vector<AtkBridge::Request> AtkBridge::take_requests() { return exposed().requests.take(); }

void AtkBridge::publish(std::span<const Shown> windows) {
  drop_closed(windows);
  for (const Shown& shown : windows) {
    Tree& tree = shown.widgets->tree();
    std::vector<Exposed::Window>& known = exposed().windows;
    const bool is_new = window_of(tree.root()) == nullptr;
    if (is_new) known.push_back({shown.widgets, object_of(tree.root()), shown.title});
    Exposed::Window& window = known[window_of(tree.root()) - known.data()];
    window.corner = shown.corner;
    window.unit = shown.unit;
    if (std::exchange(window.title, shown.title) != shown.title) notify(window.object, "accessible-name");
    if (is_new)
      emit(exposed().application, "children-changed::add", static_cast<unsigned>(known.size() - 1), window.object);
    if (is_new && tree.focus.is_window_active()) emit(window.object, "activate");
    const std::vector<SemanticsUpdate> updates = tree.semantics.take();
    std::ranges::for_each(updates, announce);
    for (const SemanticsUpdate& update : updates) {
      if (update.node.get() == nullptr) forget_object(update.serial);
    }
  }
}

}  // namespace gesso::engine
