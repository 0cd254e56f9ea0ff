#pragma once

#include <map>

#include "gesso/host.hpp"
#include "gesso/surface.hpp"

namespace gesso {

struct WindowOptions {
  std::string title;
  double width = 800;  ///< In logical units.
  double height = 600;
  bool resizable = true;
  bool vsync = true;
  Backend backend = Backend::automatic;
};

/// A window of an App, which it lasts as long as. Changes take effect when the handler that makes them returns.
class Window {
 public:
  Window(gesso_handle app, Encoder& commands, uint32_t number) : app_(app), commands_(commands), number_(number) {}

  /// The canvas starts white, in logical units.
  std::function<void(Canvas&, const FrameEvent&)> on_paint;

  /// Returns whether it consumed the event.
  std::function<bool(const Event&)> on_event;

  uint32_t number() const { return number_; }
  bool is_open() const { return is_open_; }

  /// Any thread may call this.
  void request_frame() const { check(gesso_app_request_frame(app_, number_)); }

  void set_title(std::string_view title) { send(wire::SetTitle{number_, commands_.string(title)}); }
  void resize(double width, double height) { send(wire::ResizeWindow{number_, width, height}); }
  void set_cursor(Cursor cursor) { send(wire::SetCursor{number_, cursor}); }

  void close() {
    send(wire::CloseWindow{number_});
    is_open_ = false;
  }

 private:
  template <class Record>
  void send(const Record& record) {
    if (is_open_) commands_.add(record);
  }

  gesso_handle app_;
  Encoder& commands_;
  uint32_t number_;
  bool is_open_ = true;
};

/// Some windows, and the loop that serves them. `set_up` opens the first.
class App {
 public:
  explicit App(std::function<void(App&)> set_up) {
    host_.initialize = [this, first = std::move(set_up)] { first(*this); };
    host_.shut_down = [this] {
      if (on_shut_down) on_shut_down();
    };
    host_.handle = [this](const Event& event) { return handle(event); };
    host_.paint = [this](Canvas& canvas, const FrameEvent& frame) {
      canvas.clear(0xFFFFFFFF).set_pixel_scale(frame.scale);
      if (const auto& paint = windows_.at(frame.window).on_paint) paint(canvas, frame);
    };
  }
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Without one, a failure ends the application, and the call that is running it throws.
  std::function<void(const ErrorEvent&)> on_error;
  std::function<void()> on_shut_down;

  Window& open_window(const WindowOptions& options = {}) {
    const auto number = static_cast<uint32_t>(windows_.size() + 1);
    host_.commands.add(wire::OpenWindow{number, host_.commands.string(options.title), options.width, options.height,
                                        options.resizable, options.vsync, options.backend});
    return windows_.try_emplace(number, handle_.get(), host_.commands, number).first->second;
  }

  /// Closes every window.
  void quit() {
    for (auto& [number, window] : windows_) window.close();
  }

  std::string clipboard() const { return Handle(gesso_app_clipboard, handle_.get()).text(); }
  void set_clipboard(std::string_view text) { host_.commands.add(wire::SetClipboard{host_.commands.string(text)}); }

  /// The engine's loop. It returns when no window is left.
  void run() { call(gesso_app_run); }

  // Your own loop.
  void start() { call(gesso_app_start); }
  void stop() { call(gesso_app_stop); }

  /// Returns whether the event was consumed.
  bool feed(const Event& event) {
    Encoder batch;
    std::visit([&](const auto& any) { encode(any, batch); }, event);
    uint32_t consumed = 0;
    call(gesso_app_feed, batch.bytes().data(), batch.bytes().size(), &consumed);
    return consumed != 0;
  }

  /// Draws a window if it needs a frame, and returns whether it did.
  bool tick(const Window& window, Surface& surface, uint64_t nanoseconds, double scale = 1) {
    uint32_t drew = 0;
    call(gesso_app_tick, window.number(), surface.handle(), scale, nanoseconds, &drew);
    return drew != 0;
  }

 private:
  template <class Function, class... Arguments>
  void call(Function* function, Arguments... arguments) {
    const gesso_status status = function(handle_.get(), detail::Host::call, &host_, arguments...);
    if (status == GESSO_STATUS_HOST_FAILED && host_.thrown) std::rethrow_exception(host_.thrown);
    check(status);
  }

  bool handle(const Event& event) {
    if (const auto* error = std::get_if<ErrorEvent>(&event)) {
      if (!on_error && error->status == Status::host_failed) std::rethrow_exception(host_.thrown);
      if (!on_error) throw std::runtime_error(error->message);
      on_error(*error);
      return true;
    }
    Window& window = windows_.at(std::visit([](const auto& any) { return any.window; }, event));
    const bool is_consumed = window.on_event && window.on_event(event);
    if (std::holds_alternative<CloseEvent>(event) && !is_consumed) window.close();
    return is_consumed;
  }

  Handle handle_{gesso_app_create};
  detail::Host host_;
  std::map<uint32_t, Window> windows_;
};

/// Tries each back end, and gives a line about each.
inline std::string backend_report() { return Handle(gesso_backend_report).text(); }

}  // namespace gesso
