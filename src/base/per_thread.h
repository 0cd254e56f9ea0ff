#pragma once

#include <pthread.h>

#include <memory>
#include <new>
#include <utility>

namespace gesso::engine {

/// The calling thread's own `T`. A thread_local one would be destroyed before the host's own destructors, which may
/// still draw, and the C library ends the process if it has no memory to note that down.
template <class T>
T& per_thread() {
  thread_local T* own = nullptr;
  if (own != nullptr) [[likely]]
    return *own;
  static const pthread_key_t kKey = [] {
    pthread_key_t key{};
    if (pthread_key_create(&key, [](void* /*value*/) { delete std::exchange(own, nullptr); }) != 0)
      throw std::bad_alloc();
    return key;
  }();
  auto made = std::make_unique<T>();
  if (pthread_setspecific(kKey, made.get()) != 0) throw std::bad_alloc();
  return *(own = made.release());
}

}  // namespace gesso::engine
