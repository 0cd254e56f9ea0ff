#pragma once

#include <unordered_map>
#include <vector>

#include "base/handles.h"
#include "image/texture.h"

namespace gesso::engine {

/// What a batch's handles name, kept alive and unchanged for as long as this is.
class BatchResources {
 public:
  /// One that `remembers` can still say what they named after they are released.
  explicit BatchResources(bool remembers = false) : remembers_(remembers) {}

  template <class T>
  const T& object(gesso_handle handle, const char* field) {
    // A path is often filled and then stroked, which needs only one pin.
    if (pins_.empty() || handle != last_handle_) {
      pins_.emplace_back(handle, field);
      last_handle_ = handle;
    }
    const T& found = pins_.back().as<T>(field);
    if (remembers_) objects_.emplace(handle, &found);
    return found;
  }

  const Bitmap& bitmap(gesso_handle texture) {
    if (last_bitmap_ != nullptr && texture == last_texture_) return *last_bitmap_;
    SharedBitmap& found = bitmaps_[texture];
    if (found == nullptr) found = Pin(texture, "texture").as<Texture>("texture").current().bitmap;
    last_texture_ = texture;
    last_bitmap_ = found.get();
    return *found;
  }

  template <class T>
  const T& remembered_object(gesso_handle handle) const {
    return static_cast<const T&>(*objects_.at(handle));
  }

  const Bitmap& remembered_bitmap(gesso_handle texture) const { return *bitmaps_.at(texture); }

  /// The bytes of the bitmaps that no one has weighed before.
  size_t weigh_bitmaps() const {
    size_t total = 0;
    for (const auto& [texture, bitmap] : bitmaps_) total += bitmap->is_weighed.exchange(true) ? 0 : bitmap->bytes();
    return total;
  }

  void clear() {
    pins_.clear();
    bitmaps_.clear();
    last_bitmap_ = nullptr;
  }

 private:
  bool remembers_;
  std::vector<Pin> pins_;
  gesso_handle last_handle_ = 0;
  std::unordered_map<gesso_handle, SharedBitmap> bitmaps_;
  gesso_handle last_texture_ = 0;
  const Bitmap* last_bitmap_ = nullptr;
  std::unordered_map<gesso_handle, const Object*> objects_;
};

}  // namespace gesso::engine
