#pragma once

#include <chrono>

#include "desktop/screen.h"
#include "desktop/session.h"

namespace gesso::engine {

/// One of the system's windows.
class Window {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Window(const WindowOptions& options);

  SDL_Window* get() const { return window_.get(); }
  FrameSize frame_size() const;

  /// The logical size of one of the window's own coordinates.
  double unit() const;

  /// On the screen, in its own coordinates.
  Point corner() const;

  void resize(double width, double height);
  void set_text_input(const std::optional<TextInput>& input);

  void cancel_composition();

  bool has_moved_caret() const { return caret_.has_value(); }

  /// Tells the input method where the caret has gone.
  void place_input_method();

  bool can_show() const { return (SDL(GetWindowFlags)(get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) == 0; }

  /// The next frame may start from here.
  Time due() const { return due_; }
  void start_frame(Time now);

  Screen& screen() { return screen_; }

  Cursor cursor = Cursor::arrow;
  std::optional<std::string> reported_reasons;
  std::optional<std::pair<bool, double>> reported_settings;

 private:
  void start_text_input();

  SdlPointer<SDL_Window> window_;
  Screen screen_;
  bool has_vsync_;
  bool is_secret_ = false;
  std::optional<SDL_Rect> caret_;
  Time due_{};
};

}  // namespace gesso::engine
