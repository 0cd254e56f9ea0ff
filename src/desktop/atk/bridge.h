#pragma once

#include <mutex>

#include "desktop/widget_window.h"

namespace gesso::engine {

/// Shows the windows of widgets to AT-SPI.
///
/// GLib's loop has a thread of its own, which reads the trees directly. One lock keeps it and the UI thread apart, and
/// the UI thread holds that except while it waits for events. What would call the host is left for it as a request.
class AtkBridge {
 public:
  struct Shown {
    std::shared_ptr<WidgetWindow> widgets;
    std::string title;
    Point corner;  // On the screen.
    double unit;   // The logical size of one of its coordinates.
  };

  struct Request {
    uint32_t window;
    NodeRef node;
    std::function<void(Node&)> action;
  };

  /// Null if the system has no ATK, or it cannot reach the bus.
  static std::unique_ptr<AtkBridge> start(const std::string& name);

  AtkBridge();
  AtkBridge(const AtkBridge&) = delete;
  AtkBridge& operator=(const AtkBridge&) = delete;
  ~AtkBridge();

  bool while_idle(const std::function<bool()>& wait);
  static std::vector<Request> take_requests();

  /// Tells of all that has changed.
  static void publish(std::span<const Shown> windows);

 private:
  std::unique_lock<std::mutex> turn_;
};

}  // namespace gesso::engine
