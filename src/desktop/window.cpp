#include "desktop/window.h"

namespace gesso::engine {
namespace {

int whole(double size) { return static_cast<int>(std::clamp<double>(std::round(size), 1, GESSO_MAX_TARGET_SIDE)); }

/// It is hidden until it has its back end, because trying some makes it blink.
SDL_Window* new_window(const WindowOptions& options) {
  const double scale = std::max(SDL(GetDisplayContentScale)(SDL(GetPrimaryDisplay)()), 0.25F);
  const SDL_WindowFlags flags =
      SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY | (options.is_resizable ? SDL_WINDOW_RESIZABLE : 0);
  return checked(
      SDL(CreateWindow)(options.title.c_str(), whole(options.width * scale), whole(options.height * scale), flags),
      "open a window");
}

/// Widgets redraw only what changed, which the CPU does at once and with no device to start or to keep.
Backend backend_for(const WindowOptions& options) {
  const Backend asked = backend_or_default(options.backend);
  return asked == Backend::automatic && options.has_widgets ? Backend::cpu : asked;
}

}  // namespace

Window::Window(const WindowOptions& options)
    : window_(new_window(options)),
      screen_(get(), backend_for(options), options.has_vsync),
      has_vsync_(options.has_vsync) {
  if (!options.has_widgets) SDL(StartTextInput)(get());
  checked(SDL(ShowWindow)(get()), "show a window");
}

FrameSize Window::frame_size() const {
  int width = 0;
  int height = 0;
  SDL(GetWindowSizeInPixels)(get(), &width, &height);
  const float scale = SDL(GetWindowDisplayScale)(get());
  return {whole(width), whole(height), scale > 0 ? scale : 1};
}

double Window::unit() const { return SDL(GetWindowPixelDensity)(get()) / frame_size().scale; }

Point Window::corner() const {
  SDL_Point at{};
  SDL(GetWindowPosition)(get(), &at.x, &at.y);
  return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

void Window::resize(double width, double height) {
  SDL(SetWindowSize)(get(), whole(width / unit()), whole(height / unit()));
}

void Window::set_text_input(const std::optional<TextInput>& input) {
  if (!input || std::exchange(is_secret_, input->is_secret) != input->is_secret) SDL(StopTextInput)(get());
  if (!input) return;
  const auto own = [&](double length) { return static_cast<int>(std::clamp(std::round(length / unit()), -1e6, 1e6)); };
  caret_ = {own(input->caret.left), own(input->caret.top), 1, own(input->caret.height())};
  if (SDL(TextInputActive)(get())) return;
  place_input_method();
  start_text_input();
}

/// On X11, only a new start makes the input method forget its text.
void Window::cancel_composition() {
  if (!SDL(TextInputActive)(get())) return;
  SDL(ClearComposition)(get());
  SDL(StopTextInput)(get());
  start_text_input();
}

void Window::start_text_input() {
  const SDL_PropertiesID options = SDL(CreateProperties)();
  SDL(SetNumberProperty)(options, SDL_PROP_TEXTINPUT_TYPE_NUMBER,
                         is_secret_ ? SDL_TEXTINPUT_TYPE_TEXT_PASSWORD_HIDDEN : SDL_TEXTINPUT_TYPE_TEXT);
  SDL(StartTextInputWithProperties)(get(), options);
  SDL(DestroyProperties)(options);
}

void Window::place_input_method() {
  if (const std::optional<SDL_Rect> area = std::exchange(caret_, {})) SDL(SetTextInputArea)(get(), &*area, 0);
}

void Window::start_frame(Time now) {
  if (!has_vsync_) return;
  const SDL_DisplayMode* mode = SDL(GetCurrentDisplayMode)(SDL(GetDisplayForWindow)(get()));
  const double rate = mode != nullptr && mode->refresh_rate > 0 ? mode->refresh_rate : 60;
  // A GPU waits for the display itself, so for it this only bounds the rate where that wait is missing.
  const std::chrono::nanoseconds period(static_cast<int64_t>((screen_.backend() == Backend::cpu ? 1e9 : 0.8e9) / rate));
  due_ = (now - due_ < period / 4 ? due_ : now) + period;
}

}  // namespace gesso::engine
