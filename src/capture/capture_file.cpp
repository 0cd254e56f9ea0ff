#include "capture/capture_file.h"

#include <sys/file.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>
#include <vector>

#include "base/error.h"

namespace gesso::engine {
namespace {

void add_bytes(std::vector<uint8_t>& entry, const void* bytes, size_t size) {
  const auto* first = static_cast<const uint8_t*>(bytes);
  entry.insert(entry.end(), first, first + size);
}

void add_header(std::vector<uint8_t>& entry, capture::Kind kind, uint64_t value) {
  entry.resize(capture::padded(entry.size()));
  const capture::ArgumentHeader header{kind, 0, value};
  add_bytes(entry, &header, sizeof header);
}

void add_pixels(std::vector<uint8_t>& entry, const Pixmap& pixels) {
  const auto row_bytes = static_cast<int>(pixels.width * kPixelBytes);
  const int rows = pixels.bytes == nullptr ? 0 : pixels.height;
  add_header(entry, capture::Kind::bytes, static_cast<uint64_t>(row_bytes) * rows);
  for (int y = 0; y < rows; ++y) add_bytes(entry, pixels.at(0, y), row_bytes);
  for (const int number : {pixels.width, pixels.height, row_bytes, static_cast<int>(pixels.format)})
    add_header(entry, capture::Kind::number, number);
}

void add_argument(std::vector<uint8_t>& entry, const Argument& argument) {
  if (argument.pixels) return add_pixels(entry, *argument.pixels);
  const bool is_made = argument.kind == capture::Kind::new_handle;
  add_header(entry, argument.kind, is_made ? *static_cast<const gesso_handle*>(argument.data) : argument.value);
  if (has_bytes(argument.kind)) add_bytes(entry, argument.data, argument.value);
}

}  // namespace

CaptureFile::CaptureFile(const std::string& path) : path_(path), file_(std::fopen(path.c_str(), "abe"), std::fclose) {
  if (file_ == nullptr) refuse_write();
  // A child process inherits the variable, and must not empty its parent's file.
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    refuse(Status::unavailable, "", "GESSO_CAPTURE is '{}', which another process is writing", path);
  if (std::filesystem::is_regular_file(path)) std::filesystem::resize_file(path, 0);
  const capture::FileHeader header;
  write(&header, sizeof header);
}

void CaptureFile::append(std::string_view call, std::initializer_list<Argument> arguments) {
  std::vector<uint8_t> entry;
  add_argument(entry, {call.data(), call.size()});
  for (const Argument& argument : arguments) add_argument(entry, argument);
  entry.resize(capture::padded(entry.size()));

  uLongf packed_size = compressBound(entry.size());
  const auto packed = std::make_unique_for_overwrite<uint8_t[]>(packed_size);
  if (compress2(packed.get(), &packed_size, entry.data(), entry.size(), Z_BEST_SPEED) != Z_OK) throw std::bad_alloc();
  const capture::EntryHeader header{packed_size, entry.size()};
  write(&header, sizeof header);
  write(packed.get(), packed_size);
}

void CaptureFile::write(const void* bytes, size_t size) {
  if (std::fwrite(bytes, 1, size, file_.get()) != size || std::fflush(file_.get()) != 0) refuse_write();
}

void CaptureFile::refuse_write() const {
  refuse(Status::unavailable, "", "GESSO_CAPTURE is '{}', which cannot be written: {}", path_,
         std::generic_category().message(errno));
}

}  // namespace gesso::engine
