#include "cli/capture_reader.h"

#include <zlib.h>

#include <cstring>
#include <format>

namespace gesso::cli {
namespace {

using capture::Kind;

constexpr uint64_t kBestCompression = 1032;  // Of deflate.

uint64_t size_of(const std::filesystem::path& path) {
  std::error_code problem;
  const uint64_t size = std::filesystem::file_size(path, problem);
  if (problem) throw std::runtime_error(problem.message());
  return size;
}

/// Returns false if the storage is not a name and arguments.
bool split_arguments(Entry& entry) {
  std::span rest(reinterpret_cast<uint8_t*>(entry.storage.data()), entry.storage.size() * sizeof(uint64_t));
  for (capture::ArgumentHeader header{}; rest.size() >= sizeof header;) {
    std::memcpy(&header, rest.data(), sizeof header);
    rest = rest.subspan(sizeof header);
    const uint64_t size = has_bytes(header.kind) ? header.value : 0;
    if (header.kind > Kind::text || size > rest.size()) return false;
    entry.arguments.push_back({header.kind, header.value, rest.first(size)});
    rest = rest.subspan(capture::padded(size));
  }
  if (!rest.empty() || entry.arguments.empty()) return false;
  entry.call = entry.arguments.front().text();
  entry.arguments.erase(entry.arguments.begin());
  return !entry.call.empty() && entry.call.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
}

}  // namespace

const Entry::Argument& Entry::at(size_t index, Kind kind) const {
  if (index >= arguments.size() || arguments[index].kind != kind)
    throw std::runtime_error(std::format("it is damaged: argument {} of a {} is wrong", index + 1, call));
  return arguments[index];
}

Draw::Draw(const Entry& entry)
    : start(entry.at(0, Kind::bytes).bytes),
      width(entry.number(1)),
      height(entry.number(2)),
      format(entry.number(4)),
      earlier(entry.number(5)),
      ends_frame(entry.number(6) != 0),
      batch(entry.at(7, Kind::bytes).bytes) {}

CaptureReader::CaptureReader(const std::filesystem::path& path) : size_(size_of(path)) {
  stream_.open(path, std::ios::binary);
  capture::FileHeader header{{}, 0};
  if (size_ >= sizeof header) read(&header, sizeof header);
  if (header.signature != capture::kSignature)
    throw std::runtime_error(size_ == 0 ? "it is empty" : "it is not a Gesso capture");
  if (header.version == 0 || header.version > capture::kVersion)
    throw std::runtime_error(
        std::format("it has format version {}, and this Gesso reads up to {}", header.version, capture::kVersion));
}

std::optional<Entry> CaptureReader::next() {
  capture::EntryHeader header{};
  if (size_ - position_ < sizeof header) return std::nullopt;
  read(&header, sizeof header);
  if (header.packed_size > size_ - position_ - sizeof header) return std::nullopt;
  std::vector<uint8_t> packed(header.packed_size);
  read(packed.data(), packed.size());

  Entry entry;
  entry.storage.resize(std::min(header.size, kBestCompression * header.packed_size) / sizeof(uint64_t));
  uLongf size = entry.storage.size() * sizeof(uint64_t);
  const int status = uncompress(reinterpret_cast<Bytef*>(entry.storage.data()), &size, packed.data(), packed.size());
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK || size != header.size || !split_arguments(entry))
    throw std::runtime_error(std::format("it is damaged in the entry at byte {}", position_));
  position_ += sizeof header + header.packed_size;
  return entry;
}

void CaptureReader::read(void* out, uint64_t size) {
  if (!stream_.read(static_cast<char*>(out), static_cast<std::streamsize>(size)))
    throw std::runtime_error(std::generic_category().message(errno));
}

}  // namespace gesso::cli
