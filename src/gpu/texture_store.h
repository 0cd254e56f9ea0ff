#pragma once

#include <unordered_map>

#include "gpu/device.h"
#include "gpu/frame_plan.h"

namespace gesso::engine {

/// The GPU's copies of bitmaps, and the textures that frames draw aside in.
class TextureStore {
 public:
  struct Assigned {
    SDL_GPUTexture* texture;
    const Bitmap* to_upload;  // Null unless the GPU is yet to have its pixels.
  };

  /// Finds a texture for each of these, and frees those that are no longer worth keeping.
  std::vector<Assigned> assign(const Device& device, std::span<const PlannedTexture> wanted);

  size_t count() const { return copies_.size() + planes_.size(); }

 private:
  using Size = std::pair<int, int>;

  struct Copy {
    GpuPointer<SDL_GPUTexture> texture;
    Size size;
    std::weak_ptr<const uint64_t> version;
    bool is_used = false;
  };

  void drop_unused_copies();

  std::unordered_map<uint64_t, Copy> copies_;  // By version.
  std::multimap<Size, GpuPointer<SDL_GPUTexture>> planes_;
};

}  // namespace gesso::engine
