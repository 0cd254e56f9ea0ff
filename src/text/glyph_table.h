#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

#include "base/arena.h"

namespace gesso::engine {

/// Values by number, each made at its first use and never changed. Finding one takes no lock.
template <class Value>
class GlyphTable {
 public:
  explicit GlyphTable(size_t count) : pages_((count + kPageSize - 1) / kPageSize) {}

  /// Null if it is yet to be made.
  const Value* find(size_t index) const {
    const Page* page = pages_[index / kPageSize].load(std::memory_order_acquire);
    return page == nullptr ? nullptr : (*page)[index % kPageSize].load(std::memory_order_acquire);
  }

  /// `make(arena)` gives a pointer to the value.
  template <class Make>
  const Value& add(size_t index, const Make& make) {
    const std::scoped_lock lock(mutex_);
    std::atomic<Page*>& page = pages_[index / kPageSize];
    if (page == nullptr) page = arena_.make<Page>();
    std::atomic<const Value*>& slot = (*page)[index % kPageSize];
    if (slot == nullptr) slot = make(arena_);
    arena_.allocate<std::byte>(kSlackBytes);  // Readers may run past a value while the next is being written.
    bytes_ = arena_.reserved_bytes();
    return *slot;
  }

  size_t bytes() const { return bytes_ + pages_.size() * sizeof pages_[0]; }

 private:
  static constexpr size_t kPageSize = 128;
  using Page = std::array<std::atomic<const Value*>, kPageSize>;

  std::vector<std::atomic<Page*>> pages_;
  std::mutex mutex_;
  Arena arena_{size_t{16} << 10};
  std::atomic<size_t> bytes_ = 0;
};

}  // namespace gesso::engine
