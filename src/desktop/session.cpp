#include "desktop/session.h"

#include <utility>

#include "desktop/commands.h"
#include "scene/failure.h"
#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

/// A failure that the host did not deal with, which ends the application.
struct Unhandled : Error {
  using Error::Error;
};

/// Widgets deal with these, and the host hears of them only through its handlers.
bool is_only_for_widgets(const Event& event) {
  return std::holds_alternative<PointerEvent>(event) || std::holds_alternative<WheelEvent>(event) ||
         std::holds_alternative<TextEvent>(event) || std::holds_alternative<CompositionEvent>(event);
}

uint32_t window_of(const Event& event) {
  return std::visit([](const auto& any) { return any.window; }, event);
}

std::span<const std::byte> batch_of(const gesso_answer& answer) {
  const auto reply = checked_enum<Reply>(answer.reply, "reply");
  if (answer.batch == nullptr && answer.batch_size != 0) refuse(Status::invalid_argument, "batch", "it is null");
  const std::span batch(static_cast<const std::byte*>(answer.batch), answer.batch_size);
  if (reply != Reply::failed) return batch;
  throw Error(Status::host_failed, "",
              {static_cast<const char*>(answer.batch), std::min(batch.size(), sizeof Failure::message)});
}

}  // namespace

gesso_answer Session::ask(Host host) {
  gesso_answer answer{};
  host.call(host.context, call_.bytes().data(), call_.bytes().size(), &answer);
  return answer;
}

template <class Record>
gesso_answer Session::ask(Host host, const Record& record) {
  call_.clear();
  if constexpr (std::is_empty_v<Record>) {
    call_.add(record);
  } else {
    encode(record, call_);
  }
  return ask(host);
}

/// Applies an answer, or with no `apply` runs it as commands, and releases it. Returns the first failure.
std::optional<ErrorEvent> Session::take(Host host, gesso_answer answer, uint32_t window, const Apply& apply) {
  std::optional<ErrorEvent> failure;
  for (bool is_first = true;; is_first = false) {
    try {
      is_first&& apply ? apply(batch_of(answer)) : run_commands(batch_of(answer));
    } catch (...) {
      const Failure described = describe_current_exception();
      if (!failure) failure = {window, described.status, described.message};
    }
    if (answer.batch == nullptr) return failure;
    answer = ask(host, wire::ReleaseBatch{});
  }
}

void Session::report(Host host, const std::optional<ErrorEvent>& failure) {
  const auto tell_of = [&](const auto& event, bool may_be_refused) {
    if (take(host, ask(host, event), event.window, {}) || !(may_be_refused || tree_errors_.empty()))
      throw Unhandled(event.status, "", event.message);
  };
  // The answer to a failure carries what the host had built before it.
  if (failure) tell_of(*failure, true);
  for (const auto& error : std::exchange(tree_errors_, {}))
    std::visit([&](const auto& any) { tell_of(any, false); }, error);
}

void Session::initialize(Host host, Windowing& system) {
  {
    const std::scoped_lock lock(mutex_);
    system_ = &system;
  }
  set_name(system.usual_name());
  report(host, take(host, ask(host, wire::Initialize{}), 0, {}));
}

bool Session::shut_down(Host host) noexcept {
  while (has_windows()) close(windows_.begin()->first);
  const gesso_record_header last = wire::ShutDown::kHeader;
  gesso_answer answer{};
  host.call(host.context, &last, sizeof last, &answer);
  return answer.reply != GESSO_REPLY_FAILED;
}

bool Session::tell(Host host, const Event& event) {
  if (!is_open(window_of(event))) return false;
  const gesso_answer answer = std::visit([&](const auto& any) { return ask(host, any); }, event);
  report(host, take(host, answer, window_of(event), {}));
  // A handler that fails, perhaps at saving, has not agreed to close.
  return answer.reply == GESSO_REPLY_CONSUMED ||
         (answer.reply == GESSO_REPLY_FAILED && std::holds_alternative<CloseEvent>(event));
}

bool Session::dispatch(Host host, const Event& event) {
  const uint32_t window = window_of(event);
  if (const auto* system = std::get_if<SystemEvent>(&event); system != nullptr && system->text_scale > 0)
    zoom_.text_scale = std::clamp(system->text_scale, 0.25, 8.0);
  bool is_consumed = (widgets(window) == nullptr || !is_only_for_widgets(event)) && tell(host, event);
  if (!is_consumed || !std::holds_alternative<KeyEvent>(event))
    with_widgets(host, window, [&](WidgetWindow& found) { is_consumed |= found.handle(event); });
  if (std::holds_alternative<CloseEvent>(event) && !is_consumed && is_open(window)) close(window);
  return is_consumed;
}

std::shared_ptr<WidgetWindow> Session::widgets(uint32_t window) const {
  const auto found = windows_.find(window);
  return found == windows_.end() ? nullptr : found->second.widgets;
}

void Session::with_widgets(Host host, uint32_t window, const std::function<void(WidgetWindow&)>& work) try {
  host_ = host;
  // This keeps them alive if the host closes the window meanwhile.
  if (const std::shared_ptr<WidgetWindow> found = widgets(window)) work(*found);
} catch (const Unhandled&) {
  throw;
} catch (...) {
  const Failure described = describe_current_exception();
  if (described.status == Status::out_of_memory && widgets(window) != nullptr) widgets(window)->tree().start_afresh();
  report(host, ErrorEvent{window, described.status, described.message});
}

void Session::render(Host host, uint32_t window, FrameSize size, uint64_t nanoseconds, const Target& target) {
  const double width = size.width / size.scale;
  const double height = size.height / size.scale;
  if (std::exchange(windows_.at(window).size, size) != size) tell(host, ResizeEvent{window, width, height, size.scale});
  if (!is_open(window)) return;
  bool was_requested = false;
  {
    const std::scoped_lock lock(mutex_);
    was_requested = std::exchange(windows_.at(window).is_requested, false);
    windows_.at(window).has_news = false;
  }
  if (widgets(window) == nullptr)
    return report(host, take(host, ask(host, FrameEvent{window, nanoseconds, width, height, size.scale}), window,
                             target.draw_batch));
  if (was_requested) tell(host, UpdateEvent{window, nanoseconds});
  const auto draw = [&](WidgetWindow& found) {
    const bool has_changed = found.prepare(size, nanoseconds);
    if (is_open(window))
      target.draw_widgets([&](Scene& scene, bool has_last_frame) { found.draw(scene, has_last_frame); }, has_changed);
  };
  with_widgets(host, window, std::cref(draw));  // A copy could run out of memory before that is caught.
}

void Session::request_frame(uint32_t window) {
  const std::scoped_lock lock(mutex_);
  const auto found = windows_.find(window);
  if (found == windows_.end()) return;
  found->second.is_requested = true;
  if (!std::exchange(found->second.has_news, true)) system_->wake();
}

void Session::update(Host host, uint32_t window, uint64_t nanoseconds) {
  {
    const std::scoped_lock lock(mutex_);
    windows_.at(window).has_news = false;
  }
  tell(host, UpdateEvent{window, nanoseconds});
}

bool Session::has_news(uint32_t window) const {
  const std::scoped_lock lock(mutex_);
  const auto found = windows_.find(window);
  return found != windows_.end() && found->second.has_news;
}

uint64_t Session::frame_due(uint32_t window, FrameSize size) const {
  const std::scoped_lock lock(mutex_);
  const auto found = windows_.find(window);
  if (found == windows_.end()) return kNever;
  const WindowState& state = found->second;
  return state.is_requested || state.size != size ? 0 : state.widgets != nullptr ? state.widgets->due() : kNever;
}

void Session::run_commands(std::span<const std::byte> batch) {
  if (batch.empty()) return;
  std::set<uint32_t> open;
  for (const auto& [window, state] : windows_) open.insert(window);
  // The host counts on all of them, so one that fails does not stop the rest.
  std::exception_ptr failure;
  for (const SessionCommand& command : decode_commands(batch, std::move(open), unopened_)) {
    try {
      if (!unopened_.contains(command.window)) command.run(*this);
    } catch (Error& error) {
      error.origin = command.origin;
      if (!failure) failure = std::current_exception();
    } catch (...) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void Session::take_commands(Host host) { report(host, take(host, ask(host, wire::ReleaseBatch{}), 0, {})); }

void Session::update_tree(uint32_t window, std::span<const std::byte> mutations) {
  std::shared_ptr<WidgetWindow>& found = windows_.at(window).widgets;
  if (found == nullptr) found = std::make_shared<WidgetWindow>(*this, window);
  try {
    if (const std::optional<Error> mistake = found->tree().apply(mutations))
      tree_errors_.emplace_back(ErrorEvent{window, mistake->status, describe(*mistake).message});
  } catch (...) {
    const Failure described = describe_current_exception();
    tree_errors_.emplace_back(ProtocolErrorEvent{window, described.status, described.record_index, described.message});
  }
}

void Session::set_name(const std::string& name) {
  name_ = valid_utf8(name);
  zoom_.set_name(name_);
}

void Session::open(uint32_t window, const WindowOptions& options) {
  unopened_.insert(window);
  check_window_size(options.width, options.height);
  system_->open(window, options);
  unopened_.erase(window);
  const std::scoped_lock lock(mutex_);
  windows_[window] = {};
}

void Session::close(uint32_t window) {
  if (unopened_.erase(window) > 0) return;
  system_->close(window);
  const std::scoped_lock lock(mutex_);
  windows_.erase(window);
}

}  // namespace gesso::engine
