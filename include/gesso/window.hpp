#pragma once

#include <functional>

#include "gesso/events.hpp"
#include "gesso/mutations.hpp"

namespace gesso {

struct WindowOptions {
  std::string title;
  double width = 800;  ///< In logical units.
  double height = 600;
  bool resizable = true;
  bool vsync = true;
  Backend backend = Backend::automatic;
};

/// A window of an App, which it lasts as long as. Changes take effect when the handler that makes them returns.
class Window {
 public:
  Window(gesso_handle app, MessageDraft& commands, uint32_t number) : app_(app), commands_(commands), number_(number) {}

  /// The canvas starts white, in logical units.
  std::function<void(Canvas&, const FrameEvent&)> on_paint;

  /// Returns whether it consumed the event.
  std::function<bool(const Event&)> on_event;

  /// What drives its widgets, such as a ui::UiWindow. The window keeps it until it closes.
  struct Runtime {
    virtual ~Runtime() = default;

    /// Gets events before `on_event` does.
    virtual bool handle(const Event& event) = 0;

    /// Runs after each event of the application, and after `request_frame`.
    virtual void update() = 0;
  };
  std::shared_ptr<Runtime> runtime;

  uint32_t number() const { return number_; }
  bool is_open() const { return is_open_; }

  /// Any thread may call this.
  void request_frame() const { check(gesso_app_request_frame(app_, number_)); }

  void set_title(std::string_view title) { send(wire::SetTitle{number_, commands_.encoder.string(title)}); }
  void resize(double width, double height) { send(wire::ResizeWindow{number_, width, height}); }
  void set_cursor(Cursor cursor) { send(wire::SetCursor{number_, cursor}); }

  void close() {
    send(wire::CloseWindow{number_});
    is_open_ = false;
  }

  /// Opens the system's file dialog, and returns at once. `extensions` is such as "txt;md", or empty for any file.
  void choose_file(FileMode mode, std::string_view location, std::string_view extensions,
                   std::function<void(const FileEvent&)> handler) {
    send(wire::ChooseFile{number_, ++last_request_, mode, commands_.encoder.string(location),
                          commands_.encoder.string(extensions)});
    file_dialogs_[last_request_] = std::move(handler);
  }

  /// For your own loop: the oldest request that awaits a FileEvent, or 0.
  uint32_t file_request() const { return file_dialogs_.empty() ? 0 : file_dialogs_.begin()->first; }

  /// Changes its tree of widgets, and empties `mutations`. From then on the engine draws it.
  void apply(Mutations& mutations) {
    MessageDraft& message = mutations.message();
    send(wire::UpdateTree{number_,
                          {commands_.encoder.list(message.encoder.bytes()).offset,
                           static_cast<uint32_t>(message.encoder.bytes().size())}});
    commands_.resources.insert(commands_.resources.end(), message.resources.begin(), message.resources.end());
    message.clear();
  }

  /// An error's record index is that of the request.
  std::vector<Size> measure(std::span<const SizeRequest> requests) const {
    MessageDraft message;
    std::vector<wire::SizeRequest> encoded;
    encoded.reserve(requests.size());
    for (const SizeRequest& each : requests)
      encoded.push_back({each.node, message.settings<wire::PropSetting>(each.props), each.min_width, each.max_width,
                         each.min_height, each.max_height, each.zoom});
    message.encoder.finish_with(wire::SizeRequests{message.encoder.list<wire::SizeRequest>(encoded)});
    return Handle(gesso_app_measure, app_, number_, message.encoder.bytes().data(), message.encoder.bytes().size())
        .values<Size>();
  }

  /// The widgets that the user can reach that have a role and a name. Role::none or an empty name matches any.
  std::vector<NodeInfo> find(Role role, std::string_view name = "") const {
    return Handle(gesso_app_find, app_, number_, static_cast<gesso_role>(role), name.data(), name.size())
        .values<NodeInfo>();
  }

  /// A node's text, or else its name.
  std::string text_of(uint32_t node) const { return Handle(gesso_app_node_text, app_, number_, node).text(); }

 private:
  friend class App;

  bool handle(const Event& event) {
    if (const auto* chosen = std::get_if<FileEvent>(&event);
        chosen != nullptr && file_dialogs_.contains(chosen->request))
      file_dialogs_.extract(chosen->request).mapped()(*chosen);
    const bool is_consumed = (runtime != nullptr && runtime->handle(event)) || (on_event && on_event(event));
    if (std::holds_alternative<CloseEvent>(event) && !is_consumed) close();
    return is_consumed;
  }

  template <class Record>
  void send(const Record& record) {
    if (is_open_) commands_.encoder.add(record);
  }

  gesso_handle app_;
  MessageDraft& commands_;
  uint32_t number_;
  bool is_open_ = true;
  uint32_t last_request_ = 0;
  std::map<uint32_t, std::function<void(const FileEvent&)>> file_dialogs_;
};

}  // namespace gesso
