#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

namespace gesso::engine {

/// Counts some bytes towards the process's total for as long as it lives.
class NativeBytes {
 public:
  explicit NativeBytes(size_t bytes) : bytes_(bytes) { total += bytes; }
  NativeBytes(NativeBytes&& other) noexcept : bytes_(std::exchange(other.bytes_, 0)) {}
  NativeBytes& operator=(NativeBytes&&) = delete;
  ~NativeBytes() { total -= bytes_; }

  size_t count() const { return bytes_; }
  static size_t in_process() { return total; }

 private:
  static inline std::atomic<size_t> total = 0;

  size_t bytes_;
};

}  // namespace gesso::engine
