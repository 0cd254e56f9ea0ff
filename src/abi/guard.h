// What every exported function has in common: no exception leaves it, and its failure can be asked about.
#pragma once

#include <cstddef>
#include <span>

#include "base/error.h"
#include "base/handles.h"

namespace gesso::engine {

/// Call inside a catch block. Keeps the exception for the gesso_error_ functions, and returns its status.
gesso_status record_failure() noexcept;

void require_handshake();
void require_engine_loop();

template <class Body>
gesso_status catching(const Body& body) noexcept {
  try {
    body();
    return GESSO_STATUS_OK;
  } catch (...) {
    return record_failure();
  }
}

template <class Body>
gesso_status guarded(const Body& body) noexcept {
  return catching([&] {
    require_handshake();
    body();
  });
}

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) refuse(Status::invalid_argument, name, "it is null");
  return *pointer;
}

/// Gives a handle to the object that `make` returns.
template <class Make>
gesso_status create(gesso_handle* out, const char* name, const Make& make) noexcept {
  return guarded([&] {
    gesso_handle& result = required(out, name);
    result = issue_handle(make());
  });
}

template <class T>
std::span<const std::byte> host_bytes(const T* elements, size_t count, const char* name) {
  constexpr size_t kMostElements = PTRDIFF_MAX / sizeof(double);
  check_limit(count, kMostElements, name, "elements");
  if (count == 0) return {};
  return std::as_bytes(std::span(&required(elements, name), count));
}

inline std::span<const std::byte> host_bytes(const void* bytes, size_t size, const char* name) {
  return host_bytes(static_cast<const std::byte*>(bytes), size, name);
}

}  // namespace gesso::engine
