#pragma once

#include "desktop/window.h"

namespace gesso::engine {

/// The engine's own loop, over the system's windows. A process has one at a time.
class Desktop final : public Windowing {
 public:
  Desktop(Session& session, Host host);

  /// Returns when no window is left.
  void run();

  void open(uint32_t window, const WindowOptions& options) override { windows_.try_emplace(window, options); }
  void close(uint32_t window) override { windows_.erase(window); }
  void set_title(uint32_t window, const std::string& title) override;
  void resize(uint32_t window, double width, double height) override { windows_.at(window).resize(width, height); }
  void set_cursor(uint32_t window, Cursor cursor) override;
  void set_clipboard(const std::string& text) override;
  std::string clipboard() const override;
  void wake() override;

 private:
  struct Claim {
    Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();
  };

  bool wants_frame(uint32_t number) const;
  int milliseconds_to_wait() const;
  void handle(const SDL_Event& event);
  void draw(uint32_t number);
  void report_backend(uint32_t number);
  void show_cursor(Cursor cursor);

  Claim claim_;
  Session& session_;
  Host host_;
  std::map<Cursor, SdlPointer<SDL_Cursor>> cursors_;
  std::map<uint32_t, Window> windows_;
  SDL_Keymod modifiers_ = 0;
  bool is_key_consumed_ = false;
};

}  // namespace gesso::engine
