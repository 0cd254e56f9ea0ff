#include "image/copy_cache.h"

#include <bit>
#include <list>
#include <mutex>

#include "image/filter.h"

namespace gesso::engine {
namespace {

constexpr size_t kUsualBudget = size_t{256} << 20;

// What the cache's own nodes take for each copy, so that tiny ones count too.
constexpr size_t kEntryBytes = 256;

/// Copies are made, and destroyed, outside the lock: that takes long, and a destructor comes back here.
class Cache {
 public:
  template <class Make>
  SharedBitmap find_or_make(const CopyKey& key, const Make& make) {
    if (SharedBitmap found = find(key)) return found;
    SharedBitmap made = make();
    Entries entry{{key, made}};
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    if (cost(*made) <= use_.budget && index_.emplace(key, entry.begin()).second) {
      use_.bytes += cost(*made);
      entries_.splice(entries_.begin(), entry);
      evict(dropped);
    }
    return made;
  }

  void forget(const Bitmap& source) {
    const CopyKey first{&source};
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    for (auto at = index_.lower_bound(first); at != index_.end() && at->first.source == first.source;) {
      drop(at++->second, dropped);
    }
  }

  void set_budget(size_t bytes) {
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    use_.budget = bytes;
    evict(dropped);
  }

  CacheUse use() {
    const std::scoped_lock lock(mutex_);
    return use_;
  }

 private:
  using Entries = std::list<std::pair<CopyKey, SharedBitmap>>;

  static size_t cost(const Bitmap& copy) { return copy.bytes() + kEntryBytes; }

  SharedBitmap find(const CopyKey& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->second;
  }

  void drop(Entries::iterator entry, Entries& dropped) {
    use_.bytes -= cost(*entry->second);
    index_.erase(entry->first);
    dropped.splice(dropped.end(), entries_, entry);
  }

  void evict(Entries& dropped) {
    while (use_.bytes > use_.budget) drop(std::prev(entries_.end()), dropped);
  }

  std::mutex mutex_;
  Entries entries_;  // The most recently used first.
  std::map<CopyKey, Entries::iterator> index_;
  CacheUse use_{0, kUsualBudget};
};

Cache& cache() {
  static auto* const instance = new Cache;  // A host's threads may still draw while the process exits.
  return *instance;
}

std::shared_ptr<Bitmap> new_copy(const Bitmap& source, int width, int height) {
  auto copy = std::make_shared<Bitmap>(width, height);
  copy->is_opaque = source.is_opaque;
  return copy;
}

/// The size after as many halvings as leave it at least twice `wanted`.
int stepping_stone(int size, int wanted) {
  return size / static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size / (2 * wanted), 1))));
}

SharedBitmap cached_copy(const CopyKey& key, int workers);

SharedBitmap make_transposed(const Bitmap& source) {
  auto copy = new_copy(source, source.pixels.height, source.pixels.width);
  transpose_pixels(source.pixels, copy->pixels);
  Pixmap stored = copy->pixels;
  stored.format = source.pixels.format;
  if (source.needs_premultiplying()) convert_pixels(stored, copy->pixels);
  return copy;
}

/// A zoom asks for many sizes. Each is made from a shared one that is a few times larger, not from the source.
SharedBitmap make_reduced(const Bitmap& source, const PixelBox& window, int width, int height, int workers) {
  const CopyKey stone =
      CopyKey::reduced(source, window, stepping_stone(window.width(), width), stepping_stone(window.height(), height));
  const bool has_stone = stone.width < window.width() || stone.height < window.height();
  SharedBitmap larger;
  if (has_stone || source.needs_premultiplying())
    larger = cached_copy(has_stone ? stone : CopyKey::premultiplied(source), workers);
  const Pixmap& from = (larger == nullptr ? source : *larger).pixels;
  auto copy = new_copy(source, width, height);
  FilterScratch scratch;
  reduce(has_stone ? from : from.part(window), copy->pixels, scratch, workers);
  return copy;
}

SharedBitmap cached_copy(const CopyKey& key, int workers) {
  return cache().find_or_make(key, [&]() -> SharedBitmap {
    const Bitmap& source = *key.source;
    const auto [left, top, right, bottom] = key.window;
    if (key.form == CopyKey::Form::transposed) return make_transposed(source);
    if (key.form == CopyKey::Form::reduced)
      return make_reduced(source, {left, top, right, bottom}, key.width, key.height, workers);
    auto copy = new_copy(source, source.pixels.width, source.pixels.height);
    convert_pixels(source.pixels, copy->pixels);
    return copy;
  });
}

}  // namespace

const Bitmap& FrameCopies::get(const CopyKey& key, int workers) {
  SharedBitmap& copy = held_[key];
  if (copy == nullptr) copy = cached_copy(key, workers);
  return *copy;
}

void forget_copies(const Bitmap& source) { cache().forget(source); }
CacheUse cache_use() { return cache().use(); }
void set_cache_budget(size_t bytes) { cache().set_budget(bytes); }

}  // namespace gesso::engine
