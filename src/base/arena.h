// Memory for plain values that keep their addresses and are all freed together.
#pragma once

#include <span>
#include <vector>

#include "base/pod_vector.h"

namespace gesso::engine {

class Arena {
 public:
  static constexpr size_t kAlignment = 8;

  /// Blocks are at least `block_bytes` long.
  explicit Arena(size_t block_bytes = size_t{64} << 10) : block_bytes_(block_bytes) {}

  /// Uninitialized, and followed by kSlackBytes that may be read.
  template <class T>
  T* allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    const size_t size = round_up(count * sizeof(T), kAlignment);
    if (size > static_cast<size_t>(limit_ - next_)) start_block(size);
    return reinterpret_cast<T*>(std::exchange(next_, next_ + size));
  }

  template <class T, class... Parts>
  T* make(const Parts&... parts) {
    return new (allocate<T>(1)) T{parts...};
  }

  template <class T>
  T* keep(const T& value) {
    return make<T>(value);
  }

  template <class T>
  std::span<const T> keep_all(std::span<const T> values) {
    T* copy = allocate<T>(values.size());
    std::ranges::copy(values, copy);
    return {copy, values.size()};
  }

  /// Forgets the values and keeps the memory.
  void clear() {
    used_blocks_ = 0;
    next_ = limit_ = nullptr;
  }

  size_t reserved_bytes() const {
    size_t total = 0;
    for (const Block& block : blocks_) total += block.size;
    return total;
  }

 private:
  static constexpr size_t kMostDoublings = 8;

  struct Block {
    AlignedBytes bytes;
    size_t size = 0;
  };

  [[gnu::noinline]] void start_block(size_t needed) {
    if (used_blocks_ == blocks_.size()) blocks_.emplace_back();
    Block& block = blocks_[used_blocks_];
    // Later blocks are larger, so that a vast frame gets huge pages.
    const size_t size = std::max(needed, block_bytes_ << std::min<size_t>(used_blocks_ / 16, kMostDoublings));
    if (block.size < size) block = {allocate_aligned(size), size};
    ++used_blocks_;
    next_ = block.bytes.get();
    limit_ = next_ + block.size;
  }

  size_t block_bytes_;
  std::vector<Block> blocks_;
  size_t used_blocks_ = 0;
  std::byte* next_ = nullptr;
  std::byte* limit_ = nullptr;
};

}  // namespace gesso::engine
