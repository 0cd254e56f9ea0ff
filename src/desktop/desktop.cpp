#include "desktop/desktop.h"

#include <atomic>
#include <cerrno>

#include "desktop/input.h"
#include "desktop/session_bus.h"
#include "ui/keys.h"

namespace gesso::engine {
namespace {

std::atomic<bool> is_claimed;

// X11's input methods lose or reorder keys that are under way when they are told of the caret, so that waits for a
// pause.
constexpr std::chrono::milliseconds kTypingPause(80);

}  // namespace

Desktop::Claim::Claim() {
  require_display();
  if (is_claimed.exchange(true)) refuse(Status::busy, "app", "another application is running the engine's loop");
}

Desktop::Claim::~Claim() { is_claimed = false; }

Desktop::Desktop(Session& session, Host host) : session_(session), host_(host) {}

void Desktop::run() {
  std::vector<uint32_t> numbers;
  while (!windows_.empty()) {
    SDL_Event event;
    for (bool has_event = await(event); has_event; has_event = SDL(PollEvent)(&event)) handle(event);
    for (auto& [number, window] : windows_) {
      if (std::chrono::steady_clock::now() >= typing_end_) window.place_input_method();
    }
    for (const FileEvent& chosen : chosen_files_->take()) {
      --open_dialogs_;
      session_.dispatch(host_, chosen);
    }
    // Drawing calls the host, which may open and close windows.
    numbers.clear();
    for (const auto& [number, window] : windows_) numbers.push_back(number);
    for (const uint32_t number : numbers) {
      report_backend(number);
      report_settings(number);
      if (frame_due(number) <= std::chrono::steady_clock::now()) draw(number);
    }
    serve_screen_readers();
  }
}

Window::Time Desktop::frame_due(uint32_t number) const {
  const auto found = windows_.find(number);
  if (found == windows_.end()) return Window::Time::max();
  if (!found->second.can_show()) return session_.has_news(number) ? found->second.due() : Window::Time::max();
  const uint64_t due = session_.frame_due(number, found->second.frame_size());
  return due == kNever ? Window::Time::max()
                       : std::max(Window::Time(std::chrono::nanoseconds(due)), found->second.due());
}

/// Negative for as long as it takes.
int Desktop::milliseconds_to_wait() const {
  const Window::Time now = std::chrono::steady_clock::now();
  // SDL reads a dialog's answer from D-Bus, but is not woken by it.
  Window::Time first = open_dialogs_ > 0 ? now + std::chrono::milliseconds(50) : Window::Time::max();
  for (const auto& [number, window] : windows_)
    first = std::min({first, frame_due(number), window.has_moved_caret() ? typing_end_ : first});
  return first == Window::Time::max()
             ? -1
             : static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(std::max(first, now) - now).count());
}

bool Desktop::await(SDL_Event& event) {
  const auto wait = [&, milliseconds = milliseconds_to_wait()] { return SDL(WaitEventTimeout)(&event, milliseconds); };
  return bridge_ != nullptr ? bridge_->while_idle(wait) : wait();
}

void Desktop::report_settings(uint32_t number) {
  if (session_.widgets(number) == nullptr) return;
  const std::pair now(SDL(GetSystemTheme)() == SDL_SYSTEM_THEME_DARK, bus_facts().text_scale);
  if (std::exchange(windows_.at(number).reported_settings, now) != now)
    session_.dispatch(host_, SystemEvent{number, now.first, now.second});
}

void Desktop::serve_screen_readers() {
  if (bridge_ != nullptr) {
    for (const AtkBridge::Request& request : AtkBridge::take_requests()) {
      session_.with_widgets(host_, request.window, [&](WidgetWindow& widgets) {
        widgets.tree().act([&] {
          if (Node* node = request.node.get()) request.action(*node);
        });
      });
    }
  }
  std::vector<AtkBridge::Shown> shown;
  for (const auto& [number, window] : windows_) {
    if (auto widgets = session_.widgets(number))
      shown.push_back({std::move(widgets), SDL(GetWindowTitle)(window.get()), window.corner(), window.unit()});
  }
  if (bridge_ == nullptr && !shown.empty() && bus_facts().has_accessibility)
    bridge_ = AtkBridge::start(session_.name());
  if (bridge_ != nullptr) AtkBridge::publish(shown);
}

void Desktop::cancel_composition(uint32_t window) {
  cancelled_ = composed_;
  windows_.at(window).cancel_composition();
}

/// Whether it is the text of a composition that a field has already taken or dropped.
bool Desktop::is_echo(const SDL_Event& event) {
  const bool composes = event.type == SDL_EVENT_TEXT_EDITING && *event.edit.text != '\0';
  if (composes) composed_ = event.edit.text;
  if (composes || event.type == SDL_EVENT_KEY_DOWN) cancelled_.clear();
  return event.type == SDL_EVENT_TEXT_INPUT && std::exchange(cancelled_, "") == event.text.text;
}

void Desktop::handle(const SDL_Event& event) {
  const SDL_Window* source = SDL(GetWindowFromEvent)(&event);
  const auto found = std::ranges::find(windows_, source, [](const auto& entry) { return entry.second.get(); });
  if (found == windows_.end() || is_echo(event)) return;
  const uint32_t number = found->first;
  Window& window = found->second;
  switch (event.type) {
    case SDL_EVENT_WINDOW_EXPOSED:
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_RENDER_DEVICE_RESET: window.screen().invalidate(); return session_.request_frame(number);
    case SDL_EVENT_WINDOW_MOUSE_ENTER: show_cursor(window.cursor); break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_FOCUS_LOST: modifiers_ = SDL(GetModState)(); break;
    // SDL's own state is that after all the events that it has queued.
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: modifiers_ = event.key.mod; break;
    case SDL_EVENT_TEXT_INPUT:
      if (std::exchange(is_key_consumed_, false)) return;
      break;
    default: break;
  }
  const std::optional<Event> input = translate_input(event, number, window.unit(), modifiers_);
  if (!input) return;
  const bool is_consumed = session_.dispatch(host_, *input);
  if (event.type >= SDL_EVENT_KEY_DOWN && event.type <= SDL_EVENT_TEXT_INPUT)
    typing_end_ = std::chrono::steady_clock::now() + kTypingPause;
  if (const auto* key = std::get_if<KeyEvent>(&*input))
    is_key_consumed_ = is_consumed && key->pressed && is_printable(*key);
}

void Desktop::draw(uint32_t number) {
  const Window::Time now = std::chrono::steady_clock::now();
  windows_.at(number).start_frame(now);
  const uint64_t nanoseconds = std::chrono::nanoseconds(now.time_since_epoch()).count();
  if (!windows_.at(number).can_show()) return session_.update(host_, number, nanoseconds);
  const FrameSize size = windows_.at(number).frame_size();
  const auto present = [&](const auto& frame) {
    if (!windows_.at(number).screen().present(frame, {0, 0, size.width, size.height})) session_.request_frame(number);
  };
  const auto present_widgets = [&](const Drawing& drawing, bool has_changed) {
    if (has_changed || !windows_.at(number).screen().shows_last_frame()) present(drawing);
  };
  session_.render(host_, number, size, nanoseconds, {present, present_widgets});
  report_backend(number);
}

void Desktop::report_backend(uint32_t number) {
  const auto found = windows_.find(number);
  if (found == windows_.end()) return;
  const Screen& screen = found->second.screen();
  if (found->second.reported_reasons == screen.reasons()) return;
  found->second.reported_reasons = screen.reasons();
  session_.dispatch(host_, BackendEvent{number, screen.backend(), screen.reasons()});
}

void Desktop::set_title(uint32_t window, const std::string& title) {
  SDL(SetWindowTitle)(windows_.at(window).get(), title.c_str());
}

void Desktop::set_cursor(uint32_t window, Cursor cursor) {
  windows_.at(window).cursor = cursor;
  if (SDL(GetMouseFocus)() == windows_.at(window).get()) show_cursor(cursor);
}

/// SDL has one cursor for all windows.
void Desktop::show_cursor(Cursor cursor) {
  SdlPointer<SDL_Cursor>& made = cursors_[cursor];
  if (made == nullptr) made.reset(SDL(CreateSystemCursor)(system_cursor(cursor)));
  SDL(SetCursor)(made.get());
  cursor == Cursor::hidden ? SDL(HideCursor)() : SDL(ShowCursor)();
}

void Desktop::set_clipboard(const std::string& text) {
  if (!SDL(SetClipboardText)(text.c_str()))
    refuse(Status::unavailable, "", "cannot set the clipboard: {}", SDL(GetError)());
}

std::string Desktop::clipboard() const {
  return SdlPointer<char>(checked(SDL(GetClipboardText)(), "read the clipboard")).get();
}

void Desktop::choose_file(const FileRequest& request) {
  show_file_dialog(request, windows_.at(request.window).get(), chosen_files_);
  ++open_dialogs_;
}

std::string Desktop::usual_name() const { return program_invocation_short_name; }

}  // namespace gesso::engine
