#pragma once

#include <cstdio>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "capture/format.h"
#include "image/pixmap.h"

namespace gesso::engine {

/// An argument of a call. Making one reads no memory, so it may be made from what a host passed before that is checked.
struct Argument {
  // NOLINTBEGIN(google-explicit-constructor): a call lists its arguments as they are.
  Argument(int32_t number) : kind(capture::Kind::number), value(static_cast<uint32_t>(number)) {}
  Argument(gesso_handle handle) : kind(capture::Kind::handle), value(handle) {}
  Argument(const gesso_handle* made) : kind(capture::Kind::new_handle), data(made) {}
  Argument(std::span<const std::byte> bytes) : Argument(bytes.data(), bytes.size()) {}
  // NOLINTEND(google-explicit-constructor)
  Argument(const void* bytes, size_t size) : kind(capture::Kind::bytes), value(size), data(bytes) {}
  Argument(const char* text, size_t size) : kind(capture::Kind::text), value(size), data(text) {}

  /// Stands for five: the rows without what lies between them, the width, the height, the stride and the format.
  explicit Argument(const Pixmap& rows) : kind(capture::Kind::bytes), pixels(rows) {}

  capture::Kind kind;
  uint64_t value = 0;
  const void* data = nullptr;
  std::optional<Pixmap> pixels;
};

/// A .gesso file that is being written. Each entry is with the system before `append` returns, so a crash loses none.
class CaptureFile {
 public:
  explicit CaptureFile(const std::string& path);

  void append(std::string_view call, std::initializer_list<Argument> arguments);

 private:
  void write(const void* bytes, size_t size);
  [[noreturn]] void refuse_write() const;

  std::string path_;
  std::unique_ptr<FILE, int (*)(FILE*)> file_;
};

}  // namespace gesso::engine
