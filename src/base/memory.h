// Blocks of memory for the kernels.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace gesso::engine {

/// The widest vector of any target.
inline constexpr size_t kVectorBytes = 64;

/// Bytes past the end of an allocation that may be read and overwritten, so that loops need no tail.
inline constexpr size_t kSlackBytes = 2 * kVectorBytes;

struct AlignedDelete {
  void operator()(std::byte* bytes) const { ::operator delete(bytes, std::align_val_t{kVectorBytes}); }
};

using AlignedBytes = std::unique_ptr<std::byte, AlignedDelete>;

AlignedBytes allocate_aligned(size_t size);

/// Mapping a large block in small pages takes longer than filling it. This does nothing to a small one.
void prefer_huge_pages(void* block, size_t size);

}  // namespace gesso::engine
