#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "desktop/windowing.h"
#include "gesso/events.hpp"

namespace gesso::engine {

struct Host {
  gesso_host call;
  void* context;
};

/// The size of a window's frame.
struct FrameSize {
  bool operator==(const FrameSize&) const = default;

  int width = 0;  // In pixels.
  int height = 0;
  double scale = 1;
};

/// An application's conversation with its host, which is the same under either loop.
///
/// A failure becomes an ErrorEvent. Only a failure in handling that is thrown.
class Session {
 public:
  using Apply = std::function<void(std::span<const std::byte>)>;

  /// `system` must last until `shut_down`.
  void initialize(Host host, Windowing& system);
  void shut_down(Host host) noexcept;

  /// Returns whether the event was consumed. One for a window that has closed is dropped.
  bool dispatch(Host host, const Event& event);

  /// Asks the host for a frame, and hands its batch to `draw`.
  void render(Host host, uint32_t window, FrameSize size, uint64_t nanoseconds, const Apply& draw);

  /// Any thread may call this.
  void request_frame(uint32_t window);

  bool is_open(uint32_t window) const { return windows_.contains(window); }
  bool has_windows() const { return !windows_.empty(); }
  bool wants_frame(uint32_t window, FrameSize size) const;
  Windowing& system() const { return *system_; }

 private:
  struct WindowState {
    bool is_requested = true;
    FrameSize size;
  };

  template <class Record>
  gesso_answer ask(Host host, const Record& record);
  gesso_answer ask(Host host);
  std::optional<ErrorEvent> take(Host host, gesso_answer answer, uint32_t window, const Apply& apply);
  void report(Host host, const std::optional<ErrorEvent>& failure);
  void run_commands(std::span<const std::byte> batch);
  void close(uint32_t window);

  Encoder call_;

  // The UI thread locks it to change these, and other threads to request a frame.
  mutable std::mutex mutex_;
  std::map<uint32_t, WindowState> windows_;
  Windowing* system_ = nullptr;
};

}  // namespace gesso::engine
