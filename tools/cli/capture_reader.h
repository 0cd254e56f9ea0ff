#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "capture/format.h"

namespace gesso::cli {

/// One call of a capture.
struct Entry {
  struct Argument {
    capture::Kind kind;
    uint64_t value;
    std::span<uint8_t> bytes;

    std::string text() const { return {bytes.begin(), bytes.end()}; }
  };

  /// Throws unless there is such an argument.
  const Argument& at(size_t index, capture::Kind kind) const;
  int32_t number(size_t index) const { return static_cast<int32_t>(at(index, capture::Kind::number).value); }

  std::string call;
  std::vector<Argument> arguments;
  std::vector<uint64_t> storage;  // Of the arguments' bytes.
};

/// The entry of one batch.
struct Draw {
  explicit Draw(const Entry& entry);

  std::span<uint8_t> start;  // The target's rows before it, where they matter and no earlier draw left them.
  int width;
  int height;
  uint32_t format;
  uint32_t earlier;  // The draw, counted from 1, whose pixels it goes on from, or 0.
  bool ends_frame;
  std::span<uint8_t> batch;
};

/// Reads the whole entries of a .gesso file, in order.
class CaptureReader {
 public:
  explicit CaptureReader(const std::filesystem::path& path);

  std::optional<Entry> next();

  /// Known once `next` has given nothing.
  bool is_cut_short() const { return position_ < size_; }

 private:
  void read(void* out, uint64_t size);

  std::ifstream stream_;
  uint64_t size_;
  uint64_t position_ = sizeof(capture::FileHeader);
};

}  // namespace gesso::cli
