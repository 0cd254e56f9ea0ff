#include "desktop/session.h"

#include <utility>

#include "desktop/commands.h"
#include "scene/failure.h"
#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

std::span<const std::byte> batch_of(const gesso_answer& answer) {
  Message({}).check(static_cast<Reply>(answer.reply), "reply");
  if (answer.batch == nullptr && answer.batch_size != 0) refuse(Status::invalid_argument, "batch", "it is null");
  const std::span batch(static_cast<const std::byte*>(answer.batch), answer.batch_size);
  if (answer.reply != GESSO_REPLY_FAILED) return batch;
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
  if (!failure) return;
  if (take(host, ask(host, *failure), failure->window, {})) throw Error(failure->status, "", failure->message);
}

void Session::initialize(Host host, Windowing& system) {
  {
    const std::scoped_lock lock(mutex_);
    system_ = &system;
  }
  report(host, take(host, ask(host, wire::Initialize{}), 0, {}));
}

void Session::shut_down(Host host) noexcept {
  while (has_windows()) close(windows_.begin()->first);
  const gesso_record_header last = wire::ShutDown::kHeader;
  gesso_answer unread{};
  host.call(host.context, &last, sizeof last, &unread);
}

bool Session::dispatch(Host host, const Event& event) {
  const uint32_t window = std::visit([](const auto& any) { return any.window; }, event);
  if (!is_open(window)) return false;
  const gesso_answer answer = std::visit([&](const auto& any) { return ask(host, any); }, event);
  report(host, take(host, answer, window, {}));
  const bool is_consumed = answer.reply == GESSO_REPLY_CONSUMED;
  if (std::holds_alternative<CloseEvent>(event) && !is_consumed && is_open(window)) close(window);
  return is_consumed;
}

void Session::render(Host host, uint32_t window, FrameSize size, uint64_t nanoseconds, const Apply& draw) {
  const double width = size.width / size.scale;
  const double height = size.height / size.scale;
  if (std::exchange(windows_.at(window).size, size) != size)
    dispatch(host, ResizeEvent{window, width, height, size.scale});
  if (!is_open(window)) return;
  {
    const std::scoped_lock lock(mutex_);
    windows_.at(window).is_requested = false;
  }
  report(host, take(host, ask(host, FrameEvent{window, nanoseconds, width, height, size.scale}), window, draw));
}

void Session::request_frame(uint32_t window) {
  const std::scoped_lock lock(mutex_);
  const auto found = windows_.find(window);
  if (found != windows_.end() && !std::exchange(found->second.is_requested, true)) system_->wake();
}

bool Session::wants_frame(uint32_t window, FrameSize size) const {
  const std::scoped_lock lock(mutex_);
  const auto found = windows_.find(window);
  return found != windows_.end() && (found->second.is_requested || found->second.size != size);
}

void Session::run_commands(std::span<const std::byte> batch) {
  if (batch.empty()) return;
  std::set<uint32_t> open;
  for (const auto& [window, state] : windows_) open.insert(window);
  for (const WindowCommand& command : decode_commands(batch, std::move(open))) {
    command.run(*system_);
    const std::scoped_lock lock(mutex_);
    if (command.opens != 0) windows_[command.opens] = {};
    windows_.erase(command.closes);
  }
}

void Session::close(uint32_t window) {
  system_->close(window);
  const std::scoped_lock lock(mutex_);
  windows_.erase(window);
}

}  // namespace gesso::engine
