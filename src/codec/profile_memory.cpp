#include "codec/profile_memory.h"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2_plugin.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace gesso::engine {
namespace {

// Little CMS counts on its allocator to refuse more, as the sign of a damaged profile.
constexpr size_t kLargestBlock = size_t{512} << 20;

thread_local std::pmr::memory_resource* open_pool = nullptr;

std::pmr::memory_resource& pool() { return open_pool != nullptr ? *open_pool : *std::pmr::new_delete_resource(); }

/// Comes before each block.
struct alignas(std::max_align_t) Header {
  size_t size;
};

Header* header_of(void* block) { return static_cast<Header*>(block) - 1; }

void* take(cmsContext /*context*/, cmsUInt32Number size) {
  if (size == 0 || size > kLargestBlock) return nullptr;
  return new (pool().allocate(sizeof(Header) + size)) Header{size} + 1;
}

void give_back(cmsContext /*context*/, void* block) {
  if (block != nullptr) pool().deallocate(header_of(block), sizeof(Header) + header_of(block)->size);
}

void* resize(cmsContext context, void* block, cmsUInt32Number size) {
  void* moved = take(context, size);
  if (moved == nullptr || block == nullptr) return moved;
  std::memcpy(moved, block, std::min<size_t>(size, header_of(block)->size));
  give_back(context, block);
  return moved;
}

}  // namespace

ProfileMemory::ProfileMemory() {
  static cmsPluginMemHandler plugin{
      {cmsPluginMagicNumber, LCMS_VERSION, cmsPluginMemHandlerSig}, take, give_back, resize};
  [[maybe_unused]] static const cmsBool kIsPlugged = cmsPlugin(&plugin);
  open_pool = &pool_;
}

ProfileMemory::~ProfileMemory() { open_pool = nullptr; }

}  // namespace gesso::engine
