#include "base/library_memory.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace gesso::engine {
namespace {

// It is never written, so it takes only addresses.
constexpr size_t kSpareBytes = size_t{1} << 20;

std::atomic<void*> spare = nullptr;
std::atomic<uint64_t> failures = 0;

}  // namespace

void* library_realloc(void* block, size_t size) noexcept {
  if (void* moved = std::realloc(block, size); moved != nullptr || size == 0) return moved;
  std::free(spare.exchange(nullptr));
  void* moved = std::realloc(block, size);
  if (moved == nullptr) ++failures;
  return moved;
}

uint64_t library_failures() { return failures; }

MemoryWatch::MemoryWatch() {
  if (spare != nullptr) [[likely]]
    return;
  void* fresh = std::malloc(kSpareBytes);
  if (fresh == nullptr) throw std::bad_alloc();
  std::free(spare.exchange(fresh));
}

void MemoryWatch::check() const {
  if (failures != failures_) throw std::bad_alloc();
}

}  // namespace gesso::engine
