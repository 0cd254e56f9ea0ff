#pragma once

#include <string>

#include "ui/shell.h"

namespace gesso::engine {

struct WindowOptions {
  std::string title;
  double width;
  double height;
  bool is_resizable;
  bool has_vsync;
  Backend backend;
  bool has_widgets = false;
};

struct FileRequest {
  uint32_t window;
  uint32_t request;
  FileMode mode;
  std::string location;
  std::string extensions;
};

/// What an application's commands act on. As it stands it is the embedder's, whose windows are only numbers.
class Windowing {
 public:
  virtual ~Windowing() = default;

  virtual void open(uint32_t /*window*/, const WindowOptions& /*options*/) {}
  virtual void close(uint32_t /*window*/) {}
  virtual void set_title(uint32_t /*window*/, const std::string& /*title*/) {}
  virtual void resize(uint32_t /*window*/, double /*width*/, double /*height*/) {}
  virtual void set_cursor(uint32_t /*window*/, Cursor /*cursor*/) {}
  virtual void set_clipboard(const std::string& text) { clipboard_ = text; }
  virtual std::string clipboard() const { return clipboard_; }

  virtual void set_text_input(uint32_t /*window*/, const std::optional<TextInput>& /*input*/) {}
  virtual void cancel_composition(uint32_t /*window*/) {}

  /// The embedder answers by feeding a FileEvent.
  virtual void choose_file(const FileRequest& /*request*/) {}

  /// What the application is called until the host names it.
  virtual std::string usual_name() const { return ""; }

  /// Any thread calls this, when a frame is first requested.
  virtual void wake() {}

 private:
  std::string clipboard_;
};

}  // namespace gesso::engine
