// Caches of shared, immutable values. The least recently used make way when a cache has spent its share of the
// budget, and whoever holds a value keeps it alive meanwhile.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

namespace gesso::engine {

struct CacheUse {
  size_t bytes;
  size_t budget;
};

/// Of all caches together.
CacheUse cache_use();
void set_cache_budget(size_t bytes);

/// Each cache's part of the budget, in 64ths.
enum class CacheShare : uint8_t {
  images = 46,
  glyph_masks = 5,
  glyph_outlines = 2,
  glyph_images = 2,
  shaped_text = 4,
  labels = 3,
  faces = 1,
  font_lists = 1
};

/// A cache is never destroyed, because a host's threads may still draw while the process exits.
class CacheBase {
 public:
  CacheBase(const CacheBase&) = delete;
  CacheBase& operator=(const CacheBase&) = delete;

  virtual size_t bytes() = 0;
  virtual void trim() = 0;

 protected:
  explicit CacheBase(CacheShare share) : share_(share) {}
  ~CacheBase() = default;

  /// Makes it count towards the total, once it is whole.
  void enlist();
  size_t budget() const;

 private:
  CacheShare share_;
};

/// A `Value` tells its `bytes()`. Values are made, and destroyed, outside the lock: that takes long, and may come back
/// here.
template <class Key, class Value, template <class...> class Map = std::unordered_map>
class Cache final : public CacheBase {
 public:
  using Shared = std::shared_ptr<Value>;

  explicit Cache(CacheShare share) : CacheBase(share) { enlist(); }

  template <class Make>
  Shared find_or_make(const Key& key, const Make& make) {
    if (Shared found = find(key)) return found;
    Shared made = make();
    if (cost(key, *made) > budget()) return made;
    Entries entry{{nullptr, made, cost(key, *made)}};
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = index_.emplace(key, entry.begin());
    if (!is_new) return place->second->value;
    entry.front().key = &place->first;
    bytes_ += entry.front().cost;
    entries_.splice(entries_.begin(), entry);
    evict(dropped);
    return made;
  }

  /// For a value that has grown.
  void weigh_again(const Key& key) {
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) return;
    Entry& entry = *found->second;
    bytes_ -= std::exchange(entry.cost, cost(key, *entry.value));
    bytes_ += entry.cost;
    evict(dropped);
  }

  /// Drops the keys from `first` on for as long as they match. The map must be an ordered one.
  template <class Matches>
  void forget_from(const Key& first, const Matches& matches) {
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    for (auto at = index_.lower_bound(first); at != index_.end() && matches(at->first);) drop(at++->second, dropped);
  }

  size_t bytes() override {
    const std::scoped_lock lock(mutex_);
    return bytes_;
  }

  void trim() override {
    Entries dropped;
    const std::scoped_lock lock(mutex_);
    evict(dropped);
  }

 private:
  struct Entry {
    const Key* key;
    Shared value;
    size_t cost;
  };

  using Entries = std::list<Entry>;

  static size_t cost(const Key& key, const Value& value) {
    constexpr size_t kNodeBytes = 256;  // So that tiny values count too.
    if constexpr (std::is_same_v<Key, std::string>) return kNodeBytes + value.bytes() + key.size();
    return kNodeBytes + value.bytes();
  }

  Shared find(const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->value;
  }

  void drop(Entries::iterator entry, Entries& dropped) {
    bytes_ -= entry->cost;
    index_.erase(index_.find(*entry->key));
    dropped.splice(dropped.end(), entries_, entry);
  }

  void evict(Entries& dropped) {
    while (bytes_ > budget()) drop(std::prev(entries_.end()), dropped);
  }

  std::mutex mutex_;
  Entries entries_;  // The most recently used first.
  Map<Key, typename Entries::iterator> index_;
  size_t bytes_ = 0;
};

template <class... Containers>
size_t capacity_bytes(const Containers&... containers) {
  return ((containers.capacity() * sizeof(typename Containers::value_type)) + ...);
}

/// Appends the bytes of some numbers to a key.
template <class... Numbers>
std::string& add_to_key(std::string& key, Numbers... numbers) {
  (key.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
  return key;
}

}  // namespace gesso::engine
