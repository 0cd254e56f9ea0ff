#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gesso/error.hpp"

namespace gesso {

/// The wrapper does this before its first call.
inline void shake_hands() {
  [[maybe_unused]] static const bool kAgreed =
      (check(gesso_handshake(GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH, GESSO_LOOP_MODE_ENGINE)), true);
}

/// Calls a function of the ABI whose last parameter receives a `Raw`, and returns that as its C++ type.
template <class Result, class Raw = Result, class Function, class... Arguments>
Result ask(Function* function, Arguments... arguments) {
  shake_hands();
  Raw raw{};
  check(function(arguments..., &raw));
  return std::bit_cast<Result>(raw);
}

/// Owns one handle.
class Handle {
 public:
  Handle() = default;

  /// Calls a function of the ABI whose last parameter receives a new handle.
  template <class Create, class... Arguments>
  explicit Handle(Create* create, Arguments... arguments) : value_(ask<gesso_handle>(create, arguments...)) {}

  static Handle owning(gesso_handle value) {
    Handle handle;
    handle.value_ = value;
    return handle;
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

  std::string text() const { return {bytes().begin(), bytes().end()}; }

  /// A copy of what a buffer holds.
  template <class T>
  std::vector<T> values() const {
    const std::span<uint8_t> all = bytes();
    std::vector<T> result(all.size() / sizeof(T));
    std::ranges::copy(all, reinterpret_cast<uint8_t*>(result.data()));
    return result;
  }

 private:
  gesso_handle value_ = 0;
};

/// The handle of a resource, which the canvases that have recorded it share.
struct SharedHandle {
  explicit SharedHandle(Handle owned) : handle(std::move(owned)) {}

  Handle handle;
  std::atomic<uint64_t> last_recording = 0;  ///< Saves retaining it again for every draw.
};

/// Something immutable that frames draw. Copies are cheap, and any thread may use it.
class Resource {
 public:
  // There is no move, so that a resource is never empty.
  Resource(const Resource&) = default;
  Resource& operator=(const Resource&) = default;

  gesso_handle handle() const { return shared_->handle.get(); }

 protected:
  explicit Resource(Handle handle) : shared_(std::make_shared<SharedHandle>(std::move(handle))) {}
  ~Resource() = default;

 private:
  friend class Canvas;
  friend class Value;

  std::shared_ptr<SharedHandle> shared_;
};

}  // namespace gesso
