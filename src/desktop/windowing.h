#pragma once

#include <string>

#include "gesso/wire.hpp"

namespace gesso::engine {

struct WindowOptions {
  std::string title;
  double width;
  double height;
  bool is_resizable;
  bool has_vsync;
  Backend backend;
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

  /// Any thread calls this, when a frame is first requested.
  virtual void wake() {}

 private:
  std::string clipboard_;
};

}  // namespace gesso::engine
