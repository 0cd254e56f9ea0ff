#include "base/cache.h"

#include <array>
#include <atomic>
#include <span>

namespace gesso::engine {
namespace {

std::atomic<size_t> whole_budget = size_t{256} << 20;

// Each has at least a 64th.
std::array<std::atomic<CacheBase*>, 64> caches;
std::atomic<size_t> cache_count = 0;

template <class Use>
void each_cache(const Use& use) {
  for (CacheBase* cache : caches) {
    if (cache != nullptr) use(*cache);
  }
}

}  // namespace

void CacheBase::enlist() { caches.at(cache_count++) = this; }
size_t CacheBase::budget() const { return whole_budget / 64 * static_cast<size_t>(share_); }

CacheUse cache_use() {
  CacheUse use{0, whole_budget};
  each_cache([&](CacheBase& cache) { use.bytes += cache.bytes(); });
  return use;
}

void set_cache_budget(size_t bytes) {
  whole_budget = bytes;
  each_cache([](CacheBase& cache) { cache.trim(); });
}

}  // namespace gesso::engine
