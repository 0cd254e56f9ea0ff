#pragma once

#include <atomic>
#include <thread>

#include "base/handles.h"
#include "desktop/session.h"

namespace gesso::engine {

/// An application's life, and the rules of who may call when.
class App final : public Object {
 public:
  static constexpr char kKind[] = "application";

  App() : Object(kKind) {}

  size_t native_bytes() const override { return sizeof *this; }

  void run(Host host);

  // The embedder's loop.
  void start(Host host);
  bool feed(Host host, std::span<const std::byte> events);
  bool tick(Host host, uint32_t window, gesso_handle surface, double scale, uint64_t nanoseconds);
  void stop(Host host);

  void request_frame(uint32_t window);
  std::string clipboard();
  WidgetWindow& widgets(uint32_t window);

 private:
  enum class State : uint8_t { fresh, starting, waiting, in_call, ended };

  struct LastSurface {
    gesso_handle surface = 0;
    uint64_t author = 0;  // Of the frames that it has had since, with none missed.
  };

  void claim();
  [[noreturn]] static void refuse_second_start();
  void check_ui_thread() const;
  void check_between_calls() const;
  template <class Work>
  void in_call(Host host, const Work& work);
  void end(Host host);

  std::atomic<State> state_ = State::fresh;
  std::thread::id ui_thread_;
  Windowing embedded_;
  Session session_;
  std::map<uint32_t, LastSurface> last_surfaces_;
};

}  // namespace gesso::engine
