#include "text/face_cache.h"

#include "base/cache.h"

namespace gesso::engine {
namespace {

class LiveFaces {
 public:
  SharedFace find_or_open(const std::string& key, const FaceStyle& style, const std::function<HbFace()>& open) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(faces_, [](const auto& entry) { return entry.second.expired(); });
    SharedFace face = faces_[key].lock();
    if (face == nullptr) faces_[key] = face = std::make_shared<const Face>(open().get(), style);
    return face;
  }

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, std::weak_ptr<const Face>> faces_;
};

}  // namespace

SharedFace cached_face(std::string key, const FaceStyle& style, const std::function<HbFace()>& open) {
  static auto* const cache = new Cache<std::string, const Face>(CacheShare::faces);
  static auto* const live = new LiveFaces;
  add_to_key(key, style.weight, style.is_italic);
  for (const hb_variation_t& axis : style.variations) add_to_key(key, axis.tag, axis.value);
  return cache->find_or_make(key, [&] { return live->find_or_open(key, style, open); });
}

}  // namespace gesso::engine
