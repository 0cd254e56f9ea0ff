#include "desktop/session_bus.h"

#include <dbus/dbus.h>
#include <dlfcn.h>

#include <atomic>
#include <filesystem>
#include <future>
#include <thread>

#include "desktop/inbox.h"

namespace gesso::engine {
namespace {

using namespace std::chrono_literals;

void* dbus_library() {
  static void* const library = dlopen("libdbus-1.so.3", RTLD_NOW | RTLD_LOCAL);
  return library;
}

void* dbus_function(const char* name) { return dlsym(dbus_library(), name); }

#define DBUS(name) GESSO_LOADED(dbus_function, dbus_##name)

struct Unref {
  void operator()(DBusMessage* message) const { DBUS(message_unref)(message); }
};
using BusMessage = std::unique_ptr<DBusMessage, Unref>;

/// Otherwise libdbus would start a bus of its own.
bool has_session_bus() {
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  std::error_code unreadable;
  return std::getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr ||
         (folder != nullptr && std::filesystem::exists(std::filesystem::path(folder) / "bus", unreadable));
}

double read_text_scale(DBusConnection* bus) {
  const BusMessage call(DBUS(message_new_method_call)(
      "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read"));
  const char* group = "org.gnome.desktop.interface";
  const char* key = "text-scaling-factor";
  if (call == nullptr ||
      !DBUS(message_append_args)(call.get(), DBUS_TYPE_STRING, &group, DBUS_TYPE_STRING, &key, DBUS_TYPE_INVALID))
    return 1;
  const BusMessage reply(DBUS(connection_send_with_reply_and_block)(bus, call.get(), 5000, nullptr));
  DBusMessageIter value;
  if (reply == nullptr || !DBUS(message_iter_init)(reply.get(), &value)) return 1;
  while (DBUS(message_iter_get_arg_type)(&value) == DBUS_TYPE_VARIANT) {
    DBusMessageIter outer = value;
    DBUS(message_iter_recurse)(&outer, &value);
  }
  double scale = 1;
  if (DBUS(message_iter_get_arg_type)(&value) == DBUS_TYPE_DOUBLE) DBUS(message_iter_get_basic)(&value, &scale);
  return scale > 0 ? scale : 1;
}

class Watcher {
 public:
  Watcher() {
    if (!has_session_bus() || dbus_library() == nullptr) return;
    // On X11 the desktop puts the text scale into the display's own.
    const bool reads_scale = std::string_view(SDL(GetCurrentVideoDriver)()) == "wayland";
    std::promise<void> first;
    const std::future<void> has_read = first.get_future();
    std::thread([this, reads_scale, told = std::move(first)] mutable { watch(reads_scale, std::move(told)); }).detach();
    // So that the first frame has the right size, unless the desktop is slow.
    if (reads_scale) has_read.wait_for(100ms);
  }

  BusFacts facts() const { return {text_scale_, has_accessibility_}; }

 private:
  void watch(bool reads_scale, std::promise<void> first) {
    DBusConnection* bus = DBUS(bus_get_private)(DBUS_BUS_SESSION, nullptr);
    if (bus == nullptr) return;
    DBUS(connection_set_exit_on_disconnect)(bus, 0);
    DBUS(bus_add_match)(bus, "type='signal',member='NameOwnerChanged',arg0='org.a11y.Bus'", nullptr);
    DBUS(bus_add_match)(bus, "type='signal',interface='org.freedesktop.portal.Settings',member='SettingChanged'",
                        nullptr);
    do {
      if (reads_scale) text_scale_ = read_text_scale(bus);
      has_accessibility_ = DBUS(bus_name_has_owner)(bus, "org.a11y.Bus", nullptr) != 0;
      first = {};
      wake_loop();
    } while (await_signal(bus));
  }

  static bool await_signal(DBusConnection* bus) {
    while (BusMessage(DBUS(connection_pop_message)(bus)) == nullptr) {
      if (!DBUS(connection_read_write)(bus, -1)) return false;
    }
    // SDL hears of a new theme by itself, but only once it is woken.
    std::this_thread::sleep_for(20ms);
    return true;
  }

  std::atomic<double> text_scale_ = 1;
  std::atomic<bool> has_accessibility_ = false;
};

}  // namespace

BusFacts bus_facts() {
  static const auto* const watcher = new Watcher;  // Its thread lasts as long as the process.
  return watcher->facts();
}

}  // namespace gesso::engine
