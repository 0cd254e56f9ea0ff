// Waiting for another thread, which is usually about to be ready.
#pragma once

#include <hwy/cache_control.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace gesso::engine {

/// Returns whether it came to hold. A frame's stages follow each other within microseconds, and waking a sleeping
/// thread takes about fifty.
template <class Condition>
bool spin_briefly_until(const Condition& holds) {
  if (holds()) return true;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
  while (!holds()) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    hwy::Pause();
  }
  return true;
}

/// For conditions on atomics, whose writers then call `notify`.
class Signal {
 public:
  template <class Condition>
  void wait(const Condition& holds) {
    if (spin_briefly_until(holds)) return;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, holds);
  }

  void notify() {
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace gesso::engine
