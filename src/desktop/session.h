#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "desktop/widget_window.h"
#include "desktop/windowing.h"
#include "desktop/zoom.h"

namespace gesso::engine {

struct Host {
  gesso_host call;
  void* context;
};

/// An application's conversation with its host, which is the same under either loop.
///
/// A failure becomes an ErrorEvent. Only a failure in handling that is thrown.
class Session {
 public:
  using Apply = std::function<void(std::span<const std::byte>)>;

  /// `system` must last until `shut_down`.
  void initialize(Host host, Windowing& system);

  /// Returns false if the host's handler failed.
  bool shut_down(Host host) noexcept;

  /// Returns whether the event was consumed. One for a window that has closed is dropped.
  bool dispatch(Host host, const Event& event);

  /// Where a frame goes.
  struct Target {
    Apply draw_batch;
    std::function<void(const Drawing&, bool has_changed)> draw_widgets;
  };

  /// Draws a window's widgets, or else asks the host for a batch.
  void render(Host host, uint32_t window, FrameSize size, uint64_t nanoseconds, const Target& target);

  /// For a window that cannot show. It lets the host run the tasks that it requested a frame for.
  void update(Host host, uint32_t window, uint64_t nanoseconds);
  bool has_news(uint32_t window) const;

  /// Runs work on the widgets of a window, which may call the host.
  void with_widgets(Host host, uint32_t window, const std::function<void(WidgetWindow&)>& work);

  /// Runs those that the host has made since it was last called.
  void take_commands(Host host);

  /// Any thread may call this.
  void request_frame(uint32_t window);

  bool is_open(uint32_t window) const { return windows_.contains(window); }
  bool has_windows() const { return !windows_.empty(); }

  /// When a window needs a frame: 0 for at once, or kNever.
  uint64_t frame_due(uint32_t window, FrameSize size) const;

  Windowing& system() const { return *system_; }
  Zoom& zoom() { return zoom_; }
  const std::string& name() const { return name_; }

  /// Null if it has none.
  std::shared_ptr<WidgetWindow> widgets(uint32_t window) const;

  /// For widgets, inside `with_widgets`. Returns whether the event was consumed.
  bool tell_host(const Event& event) { return tell(host_, event); }

  // For commands.
  void open(uint32_t window, const WindowOptions& options);
  void close(uint32_t window);
  void update_tree(uint32_t window, std::span<const std::byte> mutations);
  void set_name(const std::string& name);

 private:
  struct WindowState {
    bool is_requested = true;
    bool has_news = true;  // The host has not been called since it was requested.
    FrameSize size;
    std::shared_ptr<WidgetWindow> widgets;
  };

  template <class Record>
  gesso_answer ask(Host host, const Record& record);
  gesso_answer ask(Host host);
  std::optional<ErrorEvent> take(Host host, gesso_answer answer, uint32_t window, const Apply& apply);
  void report(Host host, const std::optional<ErrorEvent>& failure);
  bool tell(Host host, const Event& event);
  void run_commands(std::span<const std::byte> batch);

  Encoder call_;
  Host host_{};
  std::string name_;
  Zoom zoom_;
  std::vector<std::variant<ErrorEvent, ProtocolErrorEvent>> tree_errors_;  // That the host has yet to hear of.

  std::set<uint32_t> unopened_;  // Windows that failed to open, whose commands are passed over.

  // The UI thread locks it to change these, and other threads to request a frame.
  mutable std::mutex mutex_;
  std::map<uint32_t, WindowState> windows_;
  Windowing* system_ = nullptr;
};

}  // namespace gesso::engine
