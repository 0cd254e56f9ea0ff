#include "base/memory.h"

#include "base/work.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gesso::engine {

AlignedBytes allocate_aligned(size_t size) {
  spend_work(kWorkPerByte * static_cast<double>(size));
  AlignedBytes bytes(static_cast<std::byte*>(::operator new(size + kSlackBytes, std::align_val_t{kVectorBytes})));
  prefer_huge_pages(bytes.get(), size);
  return bytes;
}

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] size_t size) {
#ifdef __linux__
  constexpr size_t kHugePage = size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, block, size) != nullptr)
    madvise(block, size / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace gesso::engine
