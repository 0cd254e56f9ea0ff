#pragma once

#include "desktop/atk/bridge.h"
#include "desktop/file_dialog.h"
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
  void set_text_input(uint32_t window, const std::optional<TextInput>& input) override {
    windows_.at(window).set_text_input(input);
  }
  void cancel_composition(uint32_t window) override;
  void choose_file(const FileRequest& request) override;
  std::string usual_name() const override;
  void wake() override { wake_loop(); }

 private:
  struct Claim {
    Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();
  };

  Window::Time frame_due(uint32_t number) const;
  bool await(SDL_Event& event);
  int milliseconds_to_wait() const;
  void handle(const SDL_Event& event);
  bool is_echo(const SDL_Event& event);
  void draw(uint32_t number);
  void report_backend(uint32_t number);
  void report_settings(uint32_t number);
  void serve_screen_readers();
  void show_cursor(Cursor cursor);

  Claim claim_;
  Session& session_;
  Host host_;
  std::map<Cursor, SdlPointer<SDL_Cursor>> cursors_;
  std::map<uint32_t, Window> windows_;
  std::shared_ptr<Inbox<FileEvent>> chosen_files_ = std::make_shared<Inbox<FileEvent>>();
  size_t open_dialogs_ = 0;
  std::unique_ptr<AtkBridge> bridge_;
  Window::Time typing_end_{};
  std::string composed_;
  std::string cancelled_;  // Some input methods answer by typing it.
  SDL_Keymod modifiers_ = 0;
  bool is_key_consumed_ = false;
};

}  // namespace gesso::engine
