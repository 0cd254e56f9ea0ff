#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace gesso::messages {

/// Buffers for replies. None is ever freed, so a host that reads one as another thread releases it reads only stale
/// bytes, which it then refuses. A large one gives its pages back while it is idle.
class [[gnu::visibility("hidden")]] Pool {
 public:
  struct Buffer {
    std::unique_ptr<std::byte[]> bytes;
    int size_class;  // It has 2 to this power of them.
    Buffer* next_idle = nullptr;
  };

  static Buffer* take(size_t size) {
    const int size_class = std::bit_width(std::max(size, kLeastBytes) - 1);
    {
      const std::scoped_lock lock(mutex);
      Buffer*& first = idle.at(size_class);
      if (first != nullptr) return std::exchange(first, first->next_idle);
    }
    return new Buffer{std::make_unique_for_overwrite<std::byte[]>(size_t{1} << size_class), size_class};
  }

  static void give_back(void* taken) noexcept {
    auto* buffer = static_cast<Buffer*>(taken);
    drop_pages(buffer->bytes.get(), size_t{1} << buffer->size_class);
    const std::scoped_lock lock(mutex);
    buffer->next_idle = std::exchange(idle[buffer->size_class], buffer);
  }

 private:
  static constexpr size_t kLeastBytes = 256;
  static constexpr size_t kMostKeptBytes = 16 << 20;

  static void drop_pages([[maybe_unused]] void* start, [[maybe_unused]] size_t size) {
#ifdef __linux__
    const auto page = static_cast<size_t>(getpagesize());
    if (size > kMostKeptBytes && std::align(page, page, start, size)) madvise(start, size / page * page, MADV_DONTNEED);
#endif
  }

  static inline std::mutex mutex;
  static inline std::array<Buffer*, 32> idle{};
};

}  // namespace gesso::messages
