#pragma once

#include <map>
#include <mutex>
#include <string>

#include "gpu/frame_plan.h"
#include "gpu/sdl.h"

namespace gesso::engine {

/// Frees what a device made, once the frames that use it are over.
struct GpuDelete {
  void operator()(SDL_GPUTexture* texture) const { SDL(ReleaseGPUTexture)(device, texture); }
  void operator()(SDL_GPUBuffer* buffer) const { SDL(ReleaseGPUBuffer)(device, buffer); }
  void operator()(SDL_GPUTransferBuffer* buffer) const { SDL(ReleaseGPUTransferBuffer)(device, buffer); }
  void operator()(SDL_GPUShader* shader) const { SDL(ReleaseGPUShader)(device, shader); }
  void operator()(SDL_GPUSampler* sampler) const { SDL(ReleaseGPUSampler)(device, sampler); }
  void operator()(SDL_GPUGraphicsPipeline* pipeline) const { SDL(ReleaseGPUGraphicsPipeline)(device, pipeline); }
  void operator()(SDL_GPUFence* fence) const { SDL(ReleaseGPUFence)(device, fence); }

  SDL_GPUDevice* device;
};

template <class T>
using GpuPointer = std::unique_ptr<T, GpuDelete>;

/// A GPU with Gesso's shaders on it. Any thread may use it.
class Device {
 public:
  /// SDL could deadlock if one thread closed a window while another drew on the same device, so these have one each.
  enum class Users : uint8_t { surfaces, windows };

  /// The one that they have, or else a new one.
  static std::shared_ptr<Device> shared(Users users);

  Device();

  /// Keeps `shared` from giving this one out again.
  void abandon();

  SDL_GPUDevice* get() const { return device_.get(); }
  std::string name() const;

  /// Takes what a function of SDL's made.
  template <class T>
  GpuPointer<T> own(T* made, const char* attempt) const {
    return {checked(made, attempt), {get()}};
  }

  /// In BGRA, to be both drawn on and read.
  GpuPointer<SDL_GPUTexture> new_texture(int width, int height) const;

  /// For a mode that PlanBuilder gives a step.
  SDL_GPUGraphicsPipeline* pipeline(BlendMode mode, Shading shading);

  /// Null stands for an image that is not read.
  SDL_GPUTextureSamplerBinding binding(SDL_GPUTexture* texture) const {
    return {texture == nullptr ? nothing_.get() : texture, sampler_.get()};
  }

 private:
  SdlPointer<SDL_GPUDevice> device_;
  GpuPointer<SDL_GPUShader> vertex_shader_;
  GpuPointer<SDL_GPUSampler> sampler_;
  GpuPointer<SDL_GPUTexture> nothing_;
  std::mutex mutex_;
  std::map<std::pair<BlendMode, Shading>, GpuPointer<SDL_GPUGraphicsPipeline>> pipelines_;
};

}  // namespace gesso::engine
