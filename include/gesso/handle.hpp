#pragma once

#include <span>
#include <utility>

#include "gesso/error.hpp"

namespace gesso {

/// Owns one handle.
class Handle {
 public:
  Handle() = default;

  /// Calls a function of the ABI whose last parameter receives a new handle. The first call makes the handshake.
  template <class Create, class... Arguments>
  explicit Handle(Create* create, Arguments... arguments) {
    [[maybe_unused]] static const bool kAgreed =
        (check(gesso_handshake(GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH, GESSO_LOOP_MODE_EMBEDDER)), true);
    check(create(arguments..., &value_));
  }

  Handle(Handle&& other) noexcept : value_(std::exchange(other.value_, 0)) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(value_, other.value_);
    return *this;
  }
  ~Handle() {
    if (value_ != 0) gesso_release(value_);
  }

  gesso_handle get() const { return value_; }

  /// The bytes of a buffer.
  std::span<uint8_t> bytes() const {
    void* data = nullptr;
    size_t size = 0;
    check(gesso_buffer_view(value_, &data, &size));
    return {static_cast<uint8_t*>(data), size};
  }

 private:
  gesso_handle value_ = 0;
};

}  // namespace gesso
