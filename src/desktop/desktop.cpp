#include "desktop/desktop.h"

#include <atomic>

#include "desktop/input.h"

namespace gesso::engine {
namespace {

std::atomic<bool> is_claimed;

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
    for (bool has_event = SDL(WaitEventTimeout)(&event, milliseconds_to_wait()); has_event;
         has_event = SDL(PollEvent)(&event))
      handle(event);
    // Drawing calls the host, which may open and close windows.
    numbers.clear();
    for (const auto& [number, window] : windows_) numbers.push_back(number);
    for (const uint32_t number : numbers) {
      report_backend(number);
      if (wants_frame(number) && windows_.at(number).due() <= std::chrono::steady_clock::now()) draw(number);
    }
  }
}

bool Desktop::wants_frame(uint32_t number) const {
  const auto found = windows_.find(number);
  return found != windows_.end() && found->second.can_show() &&
         session_.wants_frame(number, found->second.frame_size());
}

/// Negative for as long as it takes.
int Desktop::milliseconds_to_wait() const {
  Window::Time first = Window::Time::max();
  for (const auto& [number, window] : windows_) {
    if (wants_frame(number)) first = std::min(first, window.due());
  }
  const Window::Time now = std::chrono::steady_clock::now();
  return first == Window::Time::max()
             ? -1
             : static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(std::max(first, now) - now).count());
}

void Desktop::handle(const SDL_Event& event) {
  const SDL_Window* source = SDL(GetWindowFromEvent)(&event);
  const auto found = std::ranges::find(windows_, source, [](const auto& entry) { return entry.second.get(); });
  if (found == windows_.end()) return;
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
  if (std::holds_alternative<KeyEvent>(*input)) is_key_consumed_ = is_consumed && event.key.down;
}

void Desktop::draw(uint32_t number) {
  const Window::Time now = std::chrono::steady_clock::now();
  windows_.at(number).start_frame(now);
  const FrameSize size = windows_.at(number).frame_size();
  session_.render(host_, number, size, std::chrono::nanoseconds(now.time_since_epoch()).count(),
                  [&](std::span<const std::byte> batch) {
                    if (!windows_.at(number).screen().present(batch, {0, 0, size.width, size.height}))
                      session_.request_frame(number);
                  });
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

void Desktop::wake() {
  SDL_Event nothing{.type = SDL_EVENT_USER};
  SDL(PushEvent)(&nothing);
}

}  // namespace gesso::engine
