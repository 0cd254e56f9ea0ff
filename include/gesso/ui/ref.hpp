#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "gesso/window.hpp"

namespace gesso::ui {

class UiWindow;

namespace detail {

class Scope;

/// What other threads leave for a window. It outlasts the window for as long as any of them holds it.
class Mailbox {
 public:
  explicit Mailbox(const Window& window) : window_(&window) {}

  void post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    if (window_ == nullptr) return;
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1) window_->request_frame();
  }

  /// Runs those that were there when it began. If one throws, the rest wait for the next frame.
  void run_tasks() {
    std::unique_lock lock(mutex_);
    for (size_t count = tasks_.size(); count > 0; --count) {
      std::function<void()> task = std::exchange(tasks_.front(), nullptr);
      tasks_.pop_front();
      lock.unlock();
      std::exchange(task, nullptr)();  // What it holds may post as it is destroyed.
      lock.lock();
    }
  }

  void add_stale(std::weak_ptr<Scope> scope) {
    const std::scoped_lock lock(mutex_);
    if (window_ == nullptr) return;
    stale_.push_back(std::move(scope));
    if (stale_.size() == 1) window_->request_frame();
  }

  std::vector<std::weak_ptr<Scope>> take_stale() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(stale_, {});
  }

  bool has_work() {
    const std::scoped_lock lock(mutex_);
    return !tasks_.empty() || !stale_.empty();
  }

  void close() {
    std::deque<std::function<void()>> dropped;
    const std::scoped_lock lock(mutex_);
    window_ = nullptr;
    std::swap(dropped, tasks_);
  }

 private:
  std::mutex mutex_;
  const Window* window_;
  std::deque<std::function<void()>> tasks_;
  std::vector<std::weak_ptr<Scope>> stale_;
};

}  // namespace detail

/// Acts on the widget of one view, for what a description cannot say. Copies are the same. Any thread may call all but
/// `text` and `node`. What is asked while there is no such widget waits until there is.
class Ref {
 public:
  void focus() const {
    ask([](Mutations& to, uint32_t id) { to.focus(id); });
  }
  void reveal() const { scroll_to(-1); }

  /// Scrolls a lazy widget to one of its items.
  void scroll_to(int index) const {
    ask([index](Mutations& to, uint32_t id) { to.reveal(id, index); });
  }

  /// Its view must then leave the text out.
  void set_text(std::string text) const {
    ask([kept = std::move(text)](Mutations& to, uint32_t id) { to.set_text(id, kept); });
  }
  void append_text(std::string text) const {
    ask([kept = std::move(text)](Mutations& to, uint32_t id) { to.append_text(id, kept); });
  }

  /// As it was when this handler began.
  std::string text() const {
    const uint32_t id = node();
    return shared_->window->text_of(id);
  }

  /// For a SizeRequest.
  uint32_t node() const {
    if (shared_->owner == nullptr) throw std::logic_error("no widget has this Ref");
    return shared_->node;
  }

  bool operator==(const Ref&) const = default;

 private:
  friend class detail::Scope;

  using Request = std::function<void(Mutations&, uint32_t)>;

  struct Shared {
    std::mutex mutex;
    std::vector<Request> requests;
    std::function<void()> announce;  // Has the requests served. Empty while there is no widget.

    // Only the UI thread uses these.
    const detail::Scope* owner = nullptr;
    const Window* window = nullptr;
    uint32_t node = 0;
    Widget widget{};
    std::string key;
  };

  void ask(Request request) const {
    const std::scoped_lock lock(shared_->mutex);
    shared_->requests.push_back(std::move(request));
    if (shared_->announce && shared_->requests.size() == 1) shared_->announce();
  }

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace gesso::ui
