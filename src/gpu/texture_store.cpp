#include "gpu/texture_store.h"

namespace gesso::engine {
namespace {

// Of copies that the latest frame did not use.
constexpr size_t kMostIdlePixels = size_t{64} << 20;

}  // namespace

std::vector<TextureStore::Assigned> TextureStore::assign(const Device& device, std::span<const PlannedTexture> wanted) {
  // The last frame's planes, and the copies of pixels that have changed, serve again if the size is the same.
  auto spare = std::exchange(planes_, {});
  for (auto& [version, copy] : copies_) {
    copy.is_used = false;
    if (copy.version.expired() && copy.texture != nullptr) spare.emplace(copy.size, std::move(copy.texture));
  }
  std::erase_if(copies_, [](const auto& entry) { return entry.second.texture == nullptr; });
  const auto take = [&](Size size) {
    auto found = spare.extract(size);
    return found.empty() ? device.new_texture(size.first, size.second) : std::move(found.mapped());
  };

  std::vector<Assigned> result;
  result.reserve(wanted.size());
  for (const auto& [width, height, bitmap] : wanted) {
    const Size size{width, height};
    if (bitmap == nullptr) {
      result.push_back({planes_.emplace(size, take(size))->second.get(), nullptr});
      continue;
    }
    Copy& copy = copies_[*bitmap->version];
    const bool is_new = copy.texture == nullptr;
    if (is_new) copy = {take(size), size, bitmap->version};
    copy.is_used = true;
    result.push_back({copy.texture.get(), is_new ? bitmap : nullptr});
  }
  drop_unused_copies();
  return result;
}

void TextureStore::drop_unused_copies() {
  size_t idle_pixels = 0;
  std::erase_if(copies_, [&](const auto& entry) {
    const Copy& copy = entry.second;
    return !copy.is_used && (idle_pixels += static_cast<size_t>(copy.size.first) * copy.size.second) > kMostIdlePixels;
  });
}

}  // namespace gesso::engine
