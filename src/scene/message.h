// Reading a host's bytes. Another thread may be writing them, so each value is copied once and the copy is checked.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <type_traits>

#include "base/error.h"
#include "gesso/wire.hpp"

namespace gesso::engine {

class Message;

/// Says what makes a value valid. generated/readers.h has the cases; for other types any bits will do.
template <class T>
struct Checked {
  static constexpr bool kAnyBits = true;
  static void check(const T& /*value*/, const Message& /*message*/, const char* /*field*/) {}
};

class Message {
 public:
  explicit Message(std::span<const std::byte> bytes) : bytes_(bytes) {}

  size_t size() const { return bytes_.size(); }

  template <class T>
  void check(T value, const char* field) const {
    Checked<T>::check(value, *this, field);
  }

  /// The caller has made sure that the value lies inside the message.
  template <class T>
  T read(size_t offset, const char* field) const {
    T value;
    copy_out(&value, offset, sizeof value);
    check(value, field);
    return value;
  }

  /// The struct that a message ends in.
  template <class T>
  T root(const char* field) const {
    if (size() < sizeof(T)) refuse(Status::invalid_argument, field, "{} bytes are too few", size());
    return read<T>(size() - sizeof(T), field);
  }

  template <class T>
  T record(size_t offset, gesso_record_header header) const {
    if (header.length != T::kHeader.length) {
      refuse(Status::malformed_batch, "", "its length is {}, not {}", header.length, T::kHeader.length);
    }
    if (header.length > size() - offset) refuse(Status::malformed_batch, "", "the batch ends inside it");
    if constexpr (std::is_empty_v<T>) {
      return {};
    } else {
      return read<T>(offset + sizeof header, "");
    }
  }

  /// `list` came out of this message, and `index` is below its length.
  template <class T>
  T element(wire::List<T> list, size_t index, const char* field) const {
    return read<T>(list.offset + index * sizeof(T), field);
  }

  /// Copies the elements of `list` to values of the same layout.
  template <class T, class Out>
  void copy(wire::List<T> list, Out* out) const {
    static_assert(Checked<T>::kAnyBits && sizeof(T) == sizeof(Out));
    if (list.length > 0) copy_out(out, list.offset, list.length * sizeof(T));
  }

  /// The bytes of `list`, still the host's.
  template <class T>
  std::span<const std::byte> bytes_of(wire::List<T> list) const {
    return bytes_.subspan(list.offset, list.length * sizeof(T));
  }

  std::string string(wire::String text) const {
    std::string result(text.length, '\0');
    copy(text, result.data());
    return result;
  }

 private:
  void copy_out(void* out, size_t offset, size_t count) const {
    std::memcpy(out, bytes_.data() + offset, count);
    std::atomic_signal_fence(std::memory_order_seq_cst);  // Or the compiler could read the host's bytes again.
  }

  std::span<const std::byte> bytes_;
};

template <class T>
struct Checked<wire::List<T>> {
  static void check(wire::List<T> list, const Message& message, const char* field) {
    if (list.offset + uint64_t{list.length} * sizeof(T) > message.size()) {
      refuse(Status::malformed_batch, field, "{} elements at offset {} run past the end, at {}", list.length,
             list.offset, message.size());
    }
  }
};

template <>
struct Checked<wire::String> : Checked<wire::List<char>> {};

/// For an argument, which is in no message.
template <class Enum>
Enum checked_enum(uint32_t value, const char* field) {
  Message({}).check(Enum{value}, field);
  return Enum{value};
}

inline void check_bool(uint32_t value, const char* field) {
  if (value > 1) refuse(Status::invalid_argument, field, "{} is not 0 or 1", value);
}

[[noreturn]] inline void refuse_enum(uint32_t value, const char* type, const char* field) {
  refuse(Status::invalid_argument, field, "{} is not a {}", value, type);
}

[[noreturn]] inline void refuse_tag(uint16_t tag, const char* name, const char* expected) {
  if (*name == '\0') refuse(Status::malformed_batch, "", "tag {} is unknown", tag);
  refuse(Status::malformed_batch, "", "it does not belong in a batch of {}", expected);
}

}  // namespace gesso::engine
