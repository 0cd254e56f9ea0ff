#pragma once

#include "gesso/app.hpp"
#include "gesso/ui/state.hpp"

namespace gesso::ui {

/// A window that shows a component. It lasts until the window closes.
class UiWindow final : public Window::Runtime {
 public:
  UiWindow(Window& window, std::function<View()> content) : stage_(window) {
    root_->show(component(std::move(content)));
  }

  UiWindow(const UiWindow&) = delete;
  UiWindow& operator=(const UiWindow&) = delete;
  ~UiWindow() override { stage_.mailbox->close(); }

  /// That of the component or handler that calls this.
  static UiWindow& current() {
    if (running == nullptr) throw std::logic_error("this is not inside a component or one of its handlers");
    return *running;
  }

  Window& window() const { return stage_.window; }

  /// Any thread may call the result, even after the window has closed, to run a task on the UI thread.
  std::function<void(std::function<void()>)> poster() const {
    return [mailbox = stage_.mailbox](std::function<void()> task) { mailbox->post(std::move(task)); };
  }

  void set_appearance(Appearance appearance) {
    appearance_.set(appearance);
    set(Prop::appearance, Value::of_choice(appearance));
  }

  void set_accent(Color color) { set(Prop::accent, Value::of_color(color)); }

  // A component that reads these follows them.
  bool is_dark() const {
    return appearance_.get() == Appearance::system ? is_system_dark_.get() : appearance_.get() == Appearance::dark;
  }
  ZoomEvent zoom() const { return zoom_.get(); }
  SizeClass size_class() const { return size_class_.get(); }

  bool handle(const Event& event) override {
    if (const auto* now = std::get_if<ZoomEvent>(&event)) zoom_.set(*now);
    if (const auto* now = std::get_if<SizeClassEvent>(&event)) size_class_.set(now->size_class);
    if (const auto* now = std::get_if<SystemEvent>(&event)) is_system_dark_.set(now->dark);
    if (std::holds_alternative<ProtocolErrorEvent>(event)) {
      was_refused_ = true;
      stage_.free_ids.clear();  // The engine still has the nodes that the batch would have removed.
    }
    const auto found = stage_.handlers.find(std::visit(kHandlerOf, event));
    if (found == stage_.handlers.end()) return false;
    // So that a field goes back if the handler leaves its state as it was.
    if (std::holds_alternative<TextChangedEvent>(event)) found->second.first->invalidate();
    const detail::Assigned<UiWindow*> inside(running, this);
    return found->second.second(event);
  }

  void update() override try {
    const detail::Assigned<UiWindow*> inside(running, this);
    stage_.mailbox->run_tasks();
    build();
    send();
  } catch (...) {
    send();
    throw;
  }

 private:
  static inline thread_local UiWindow* running = nullptr;

  static constexpr auto kHandlerOf = [](const auto& event) -> uint32_t {
    if constexpr (requires { event.handler; }) return event.handler;
    return 0;
  };

  void set(Prop prop, const Value& value) {
    stage_.mutations.set(Mutations::kRoot, prop, value);
    window().request_frame();
  }

  void build() {
    for (const std::weak_ptr<detail::Scope>& changed : stage_.mailbox->take_stale()) {
      if (const auto scope = changed.lock()) scope->invalidate();
    }
    if (!stage_.to_build.empty() && std::exchange(was_refused_, false)) root_->invalidate_all();
    while (!stage_.to_build.empty()) {
      if (const auto scope = stage_.to_build.extract(stage_.to_build.begin()).mapped().lock()) scope->build();
    }
    if (was_refused_) return;
    for (const auto& task : std::exchange(stage_.after_build, {})) task();
    for (const uint32_t id : std::exchange(stage_.freed_in_batch, {})) stage_.free_ids.push_back(id);
  }

  void send() {
    if (!stage_.mutations.empty()) window().apply(stage_.mutations);
    const bool has_requests = !was_refused_ && !stage_.after_build.empty();
    if (!stage_.to_build.empty() || has_requests || stage_.mailbox->has_work()) window().request_frame();
  }

  detail::Stage stage_;
  std::shared_ptr<detail::Scope> root_ = std::make_shared<detail::Scope>(stage_, Mutations::kRoot, 0);
  State<ZoomEvent> zoom_{{.factor = 1, .text_scale = 1}};
  State<SizeClass> size_class_{SizeClass::expanded};
  State<Appearance> appearance_;
  State<bool> is_system_dark_;
  bool was_refused_ = false;
};

/// Makes a window of any application show a component.
inline UiWindow& show(Window& window, std::function<View()> content) {
  const auto shown = std::make_shared<UiWindow>(window, std::move(content));
  window.runtime = shown;
  shown->update();
  return *shown;
}

/// Opens one window, and returns when it is closed.
inline void run(const WindowOptions& options, const std::function<View()>& content) {
  App([&](App& app) { show(app.open_window(options), content); }).run();
}

}  // namespace gesso::ui
