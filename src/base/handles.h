// Handles: a slot's index and its generation, so that a stale or made-up one finds nothing.
//
// Using an object pins it. Releasing its handle stops new uses at once, and the last pin destroys it.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "base/error.h"

namespace gesso::engine {

/// Anything that a handle names.
class Object {
 public:
  /// `kind` is the subclass's own `kKind`: a name for messages, whose address tells the classes apart.
  explicit Object(const char* kind) : kind_(kind) {}
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  const char* kind() const { return kind_; }
  virtual size_t native_bytes() const = 0;

 private:
  const char* kind_;
};

gesso_handle issue_handle(std::unique_ptr<Object> object);
void release_handle(gesso_handle handle, const char* field);
size_t live_handle_count();

struct HandleSlot;

/// Keeps an object alive. Making one takes no lock.
class Pin {
 public:
  Pin(gesso_handle handle, const char* field);
  Pin(Pin&& other) noexcept : slot_(std::exchange(other.slot_, nullptr)), object_(other.object_) {}
  Pin& operator=(Pin&&) = delete;
  ~Pin();

  Object& object() const { return *object_; }

  template <class T>
  T& as(const char* field) const {
    if (object_->kind() != T::kKind) {
      refuse(Status::invalid_handle, field, "the handle is of kind {}, not {}", object_->kind(), +T::kKind);
    }
    return static_cast<T&>(*object_);
  }

 private:
  HandleSlot* slot_;
  Object* object_;
};

}  // namespace gesso::engine
