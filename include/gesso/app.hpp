#pragma once

#include <map>

#include "gesso/host.hpp"
#include "gesso/surface.hpp"
#include "gesso/window.hpp"

namespace gesso {

/// Some windows, and the loop that serves them. `set_up` opens the first.
class App {
 public:
  explicit App(std::function<void(App&)> set_up) {
    host_.initialize = [this, first = std::move(set_up)] { first(*this); };
    host_.shut_down = [this] {
      if (on_shut_down) on_shut_down();
    };
    host_.handle = [this](const Event& event) { return dispatch(event); };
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
    commands().add(wire::OpenWindow{number, commands().string(options.title), options.width, options.height,
                                    options.resizable, options.vsync, options.backend});
    return windows_.try_emplace(number, handle_.get(), host_.commands, number).first->second;
  }

  gesso_handle handle() const { return handle_.get(); }

  /// Closes every window.
  void quit() {
    for (auto& [number, window] : windows_) window.close();
  }

  std::string clipboard() const { return Handle(gesso_app_clipboard, handle_.get()).text(); }
  void set_clipboard(std::string_view text) { commands().add(wire::SetClipboard{commands().string(text)}); }

  /// To screen readers, and for saving its zoom. Under `run` it starts as the name of the program.
  void set_name(std::string_view name) { commands().add(wire::SetName{commands().string(name)}); }

  /// Zooms all windows of widgets by 1.2 to the power of `level`, which is held between -8 and 8.
  void set_zoom_level(int level) { commands().add(wire::SetZoom{level}); }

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
    if (!commands().bytes().empty()) window.request_frame();  // They go with its answer.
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

  bool dispatch(const Event& event) {
    if (const auto* error = std::get_if<ErrorEvent>(&event)) {
      if (!on_error && error->status == Status::host_failed) std::rethrow_exception(host_.thrown);
      if (!on_error) throw std::runtime_error(error->message);
      on_error(*error);
      return true;
    }
    const bool is_consumed = windows_.at(std::visit([](const auto& any) { return any.window; }, event)).handle(event);
    if (const auto* refusal = std::get_if<ProtocolErrorEvent>(&event))
      return is_consumed || dispatch(ErrorEvent{refusal->window, refusal->status, refusal->message});
    for (auto& [number, window] : windows_) {
      if (!window.is_open()) window.runtime.reset();
      if (window.runtime != nullptr) window.runtime->update();
    }
    return is_consumed;
  }

  Encoder& commands() { return host_.commands.encoder; }

  Handle handle_{gesso_app_create};
  detail::Host host_;
  std::map<uint32_t, Window> windows_;
};

/// Tries each back end, and gives a line about each.
inline std::string backend_report() { return Handle(gesso_backend_report).text(); }

}  // namespace gesso
