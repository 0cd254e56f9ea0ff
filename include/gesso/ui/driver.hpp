#pragma once

#include "gesso/ui.hpp"

namespace gesso::ui {

/// Drives an application with no display, for tests. Each action returns once the window has settled.
class Driver {
 public:
  /// Shows a component in a window of this size.
  Driver(double width, double height, const std::function<View()>& content)
      : Driver(width, height, [&](App& app) -> Window& {
          Window& opened = app.open_window();
          show(opened, content);
          return opened;
        }) {}

  /// Drives the window that `set_up` returns.
  Driver(double width, double height, const std::function<Window&(App&)>& set_up)
      : app_([&](App& app) { window_ = &set_up(app); }) {
    app_.start();
    resize(width, height);
  }

  App& app() { return app_; }
  Window& window() { return *window_; }
  Surface& picture() { return *surface_; }

  /// `scale` is in pixels to a unit.
  void resize(double width, double height, double scale = 1) {
    surface_ = std::make_unique<Surface>(std::lround(width * scale), std::lround(height * scale));
    surface_->track_damage();
    scale_ = scale;
    settle();
  }

  /// The first with a role and a name, as it is now. Role::none or an empty name matches any.
  NodeInfo find(Role role, std::string_view name = "") {
    const std::vector<NodeInfo> found = window_->find(role, name);
    if (!found.empty()) return found.front();
    std::string problem = "nothing of that role is named '" + std::string(name) + "'. There are:";
    for (const NodeInfo& other : window_->find(role) | std::views::take(50)) problem += " '" + text(other) + "'";
    throw std::out_of_range(problem);
  }

  NodeInfo find(std::string_view name) { return find(Role::none, name); }
  bool has(std::string_view name) { return !window_->find(Role::none, name).empty(); }
  std::string text(const NodeInfo& widget) { return window_->text_of(widget.node); }

  /// Scrolls it into view, and moves the pointer to its middle.
  void hover(const NodeInfo& widget) {
    Mutations scroll;
    window_->apply(scroll.reveal(widget.node));

    settle();
    for (const NodeInfo& now : window_->find(widget.role)) {
      if (now.node == widget.node) return pointer(PointerAction::move, now.x + now.width / 2, now.y + now.height / 2);
    }
    throw std::out_of_range("the widget is gone, or behind a dialog");
  }

  void click(const NodeInfo& widget, PointerButton button = PointerButton::primary, int times = 1) {
    hover(widget);
    for (int clicks = 1; clicks <= times; ++clicks) {
      pointer(PointerAction::press, x_, y_, button, clicks);
      pointer(PointerAction::release, x_, y_, button, clicks);
    }
  }

  /// Turns the wheel over it, towards the end.
  void scroll(const NodeInfo& widget, double notches) {
    hover(widget);
    feed(WheelEvent{window_->number(), x_, y_, 0, notches});
  }

  void drag(double from_x, double from_y, double to_x, double to_y) {
    pointer(PointerAction::press, from_x, from_y, PointerButton::primary, 1);
    pointer(PointerAction::move, to_x, to_y, PointerButton::primary);
    pointer(PointerAction::release, to_x, to_y, PointerButton::primary, 1);
  }

  void type(std::string typed) { feed(TextEvent{window_->number(), std::move(typed)}); }

  /// Presses and releases a key, such as "Return" or "Ctrl+Shift+Left".
  void press(std::string_view keys) {
    const std::string key(keys.substr(keys.size() < 2 ? 0 : keys.rfind('+', keys.size() - 2) + 1));
    for (const bool is_down : {true, false})
      feed(KeyEvent{window_->number(), key, is_down, false, keys.contains("Shift+"), keys.contains("Ctrl+"),
                    keys.contains("Alt+")});
  }

  /// Answers the oldest file dialog that is open. An empty path cancels it.
  void choose_file(std::string path) { feed(FileEvent{window_->number(), window_->file_request(), std::move(path)}); }

  void feed(const Event& event) {
    app_.feed(event);
    settle();
  }

  /// Lets a moment pass, in which posted tasks run and transitions end.
  void settle() {
    constexpr uint64_t kLongestTransition = 200'000'000;
    for (int frame = 0; frame < 2 && window_->is_open(); ++frame)
      app_.tick(*window_, *surface_, now_ += kLongestTransition, scale_);
  }

 private:
  void pointer(PointerAction action, double x, double y, PointerButton button = PointerButton::none, int clicks = 0) {
    feed(PointerEvent{window_->number(), action, x_ = x, y_ = y, button, clicks});
  }

  Window* window_ = nullptr;
  App app_;
  std::unique_ptr<Surface> surface_;
  double scale_ = 1;
  uint64_t now_ = 0;
  double x_ = 0;
  double y_ = 0;
};

}  // namespace gesso::ui
