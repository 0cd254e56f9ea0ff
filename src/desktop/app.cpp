#include "desktop/app.h"

#include "capture/capture.h"
#include "desktop/desktop.h"
#include "scene/records.h"

namespace gesso::engine {

void App::refuse_second_start() { refuse(Status::already_initialized, "app", "it has been started before"); }

void App::claim() {
  State fresh = State::fresh;
  if (!state_.compare_exchange_strong(fresh, State::starting)) refuse_second_start();
  ui_thread_ = std::this_thread::get_id();
  state_ = State::waiting;
}

void App::check_ui_thread() const {
  const State state = state_;
  if (state != State::waiting && state != State::in_call)
    refuse(Status::not_initialized, "app", "it has {}", state == State::ended ? "ended" : "not been started");
  if (ui_thread_ != std::this_thread::get_id())
    refuse(Status::busy, "app", "only its UI thread may do this; others may request a frame");
}

/// What `work` throws ends the application.
template <class Work>
void App::in_call(Host host, const Work& work) {
  state_ = State::in_call;
  try {
    work();
  } catch (...) {
    session_.shut_down(host);
    state_ = State::ended;
    throw;
  }
  state_ = State::waiting;
}

void App::end(Host host) {
  state_ = State::in_call;
  const bool has_ended_well = session_.shut_down(host);
  state_ = State::ended;
  if (!has_ended_well) refuse(Status::host_failed, "", "the handler of shutting down failed");
}

void App::check_between_calls() const {
  check_ui_thread();
  if (state_ == State::in_call) refuse(Status::busy, "app", "this may not be done inside a handler");
}

void App::run(Host host) {
  if (state_ != State::fresh) refuse_second_start();
  Desktop desktop(session_, host);
  claim();
  in_call(host, [&] {
    session_.initialize(host, desktop);
    desktop.run();
  });
  end(host);
}

void App::start(Host host) {
  claim();
  in_call(host, [&] { session_.initialize(host, embedded_); });
}

bool App::feed(Host host, std::span<const std::byte> events) {
  check_between_calls();
  check_batch_size(events.size());
  const Message batch(events);
  std::vector<Event> decoded;
  const auto add = [&]<class Record>(const Record& record) {
    if (std::is_same_v<Record, wire::FrameEvent>)
      refuse(Status::invalid_argument, "", "a frame comes from gesso_app_tick");
    if (!session_.is_open(record.window))
      refuse(Status::invalid_argument, "window", "number {} is not open", record.window);
    decoded.emplace_back(decode(record, events.data()));
  };
  each_record(batch, [&](size_t offset, gesso_record_header header, RecordOrigin /*origin*/) {
    visit_event(batch, offset, header, add);
  });
  bool is_consumed = false;
  in_call(host, [&] {
    for (const Event& event : decoded) is_consumed = session_.dispatch(host, event);
  });
  return is_consumed;
}

bool App::tick(Host host, uint32_t window, gesso_handle surface, double scale, uint64_t nanoseconds) {
  check_between_calls();
  // The command that opens it may still be with the host.
  if (!session_.is_open(window)) in_call(host, [&] { session_.take_commands(host); });
  if (!session_.is_open(window)) refuse(Status::invalid_argument, "window", "number {} is not open", window);
  if (!(scale > 0 && std::isfinite(scale)))
    refuse(Status::invalid_argument, "scale", "{} is not a positive number", scale);
  const Pin pin(surface, "surface");
  const Pixmap pixels = Surface::Turn(pin.as<Surface>("surface")).pixels();
  const FrameSize size{pixels.width, pixels.height, scale};
  std::erase_if(last_surfaces_, [&](const auto& entry) { return !session_.is_open(entry.first); });
  static std::atomic<uint64_t> last_author = 0;
  const bool is_new = last_surfaces_[window].surface != surface;
  if (is_new) last_surfaces_[window] = {surface, ++last_author};
  const uint64_t author = last_surfaces_[window].author;
  if (const uint64_t due = session_.frame_due(window, size); !is_new && (due > nanoseconds || due == kNever))
    return false;
  bool has_drawn = false;
  const auto draw_batch = [&](std::span<const std::byte> batch) {
    Surface::Turn turn(pin.as<Surface>("surface"));
    submit_and_capture(turn, batch, true);
    has_drawn = true;
  };
  const auto draw_widgets = [&](const Drawing& drawing, bool has_changed) {
    if (!has_changed && !is_new) return;
    Surface::Turn(pin.as<Surface>("surface")).submit(drawing, author);
    has_drawn = true;
  };
  const Session::Target target{draw_batch, draw_widgets};
  in_call(host, [&] { session_.render(host, window, size, nanoseconds, target); });
  return has_drawn;
}

void App::stop(Host host) {
  check_between_calls();
  end(host);
}

void App::request_frame(uint32_t window) {
  if (state_ == State::fresh) refuse(Status::not_initialized, "app", "it has not been started");
  session_.request_frame(window);
}

WidgetWindow& App::widgets(uint32_t window) {
  check_ui_thread();
  WidgetWindow* found = session_.widgets(window).get();
  if (found == nullptr) refuse(Status::invalid_argument, "window", "no tree has been applied to number {}", window);
  return *found;
}

std::string App::clipboard() {
  check_ui_thread();
  return session_.system().clipboard();
}

}  // namespace gesso::engine
