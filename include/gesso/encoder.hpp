#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "gesso/wire.hpp"

namespace gesso {

static_assert(std::endian::native == std::endian::little, "records are written as they lie in memory");

/// Reads what may lie at any address.
template <class T>
T value_at(const std::byte* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// Writes the types of wire.hpp into memory that it reuses. A list is written first, then named by the slice it gave.
class Encoder {
 public:
  Encoder() = default;
  Encoder(const Encoder&) = default;
  Encoder(Encoder&& other) noexcept : memory_(std::move(other.memory_)), size_(std::exchange(other.size_, 0)) {}
  Encoder& operator=(Encoder other) noexcept {
    memory_.swap(other.memory_);
    size_ = other.size_;
    return *this;
  }
  ~Encoder() = default;

  template <class Record>
  void add(const Record& record) {
    std::byte* at = extend(Record::kHeader.length);
    std::memcpy(at, &Record::kHeader, sizeof Record::kHeader);
    if constexpr (!std::is_empty_v<Record>) std::memcpy(at + sizeof Record::kHeader, &record, sizeof record);
  }

  template <class T>
  wire::List<T> list(std::span<const T> elements) {
    if (elements.empty()) return {0, 0};
    const size_t padded = (elements.size_bytes() + 3) / 4 * 4;
    std::byte* at = extend(sizeof(gesso_payload) + padded);
    const gesso_payload payload{{GESSO_PAYLOAD_TAG, sizeof payload}, static_cast<uint32_t>(padded)};
    std::memcpy(at, &payload, sizeof payload);
    std::memset(at + sizeof payload + padded - 4, 0, 4);
    std::memcpy(at + sizeof payload, elements.data(), elements.size_bytes());
    return {static_cast<uint32_t>(size_ - padded), static_cast<uint32_t>(elements.size())};
  }

  wire::String string(std::string_view text) { return {list(std::span(text))}; }

  wire::Text text(std::string_view utf8) {
    return {list(std::span(reinterpret_cast<const uint8_t*>(utf8.data()), utf8.size())), false};
  }

  /// Ends a message in the struct that holds it together.
  template <class T>
  void finish_with(const T& root) {
    list(std::span(&root, 1));
  }

  std::span<const std::byte> bytes() const { return {memory_.data(), size_}; }
  void clear() { size_ = 0; }

  void assign(std::span<const std::byte> records) {
    clear();
    std::ranges::copy(records, extend(records.size()));
  }

 private:
  std::byte* extend(size_t count) {
    if (size_ + count > memory_.size()) [[unlikely]]
      grow_to(size_ + count);
    size_ += count;
    return memory_.data() + size_ - count;
  }

  /// Out of line, so that adding a record is small enough to be inlined.
  [[gnu::noinline]] void grow_to(size_t size) {
    if (size > GESSO_MAX_BATCH_BYTES) throw std::length_error("a batch is past GESSO_MAX_BATCH_BYTES");
    memory_.resize(std::min<size_t>(std::max(size, 2 * memory_.size()), GESSO_MAX_BATCH_BYTES));
  }

  std::vector<std::byte> memory_;
  size_t size_ = 0;
};

}  // namespace gesso
