#include "gpu/device.h"

#include <array>

#include "generated/any_frag.h"
#include "generated/blur_frag.h"
#include "generated/color_frag.h"
#include "generated/gradient_frag.h"
#include "generated/quad_vert.h"
#include "generated/texture_frag.h"

namespace gesso::engine {
namespace {

constexpr SDL_GPUTextureFormat kFormat = SDL_GPU_TEXTUREFORMAT_B8G8R8A8_UNORM;

struct Current {
  std::mutex mutex;
  std::map<Device::Users, std::weak_ptr<Device>> devices;
};

Current& current() {
  static auto* const instance = new Current;  // A host's threads may still draw while the process exits.
  return *instance;
}

/// Holds a Vulkan instance for the life of the process. Without one the drivers are unloaded after each device,
/// and not all of them can be loaded over and over.
bool keep_drivers_loaded() {
  if (!SDL(Vulkan_LoadLibrary)(nullptr)) return false;
  struct InstanceCreateInfo {
    int type = 1;
    std::array<void*, 7> unused{};
  };
  using Create = int (*)(const InstanceCreateInfo*, const void* allocator, VkInstance*);
  using Find = Create (*)(VkInstance, const char* name);
  const Create create = reinterpret_cast<Find>(SDL(Vulkan_GetVkGetInstanceProcAddr)())(nullptr, "vkCreateInstance");
  static VkInstance instance = nullptr;
  const InstanceCreateInfo info;
  return create(&info, nullptr, &instance) == 0;
}

SDL_GPUDevice* new_device() {
  start_video();
  [[maybe_unused]] static const bool kAreKept = keep_drivers_loaded();
  const SDL_PropertiesID options = checked(SDL(CreateProperties)(), "describe a device");
  SDL(SetStringProperty)(options, SDL_PROP_GPU_DEVICE_CREATE_NAME_STRING, "vulkan");
  SDL(SetBooleanProperty)(options, SDL_PROP_GPU_DEVICE_CREATE_SHADERS_SPIRV_BOOLEAN, true);
  // The first two are on by default, and the shaders need none of the rest.
  for (const char* unwanted : {SDL_PROP_GPU_DEVICE_CREATE_DEBUGMODE_BOOLEAN, SDL_PROP_GPU_DEVICE_CREATE_VERBOSE_BOOLEAN,
                               SDL_PROP_GPU_DEVICE_CREATE_FEATURE_CLIP_DISTANCE_BOOLEAN,
                               SDL_PROP_GPU_DEVICE_CREATE_FEATURE_DEPTH_CLAMPING_BOOLEAN,
                               SDL_PROP_GPU_DEVICE_CREATE_FEATURE_INDIRECT_DRAW_FIRST_INSTANCE_BOOLEAN,
                               SDL_PROP_GPU_DEVICE_CREATE_FEATURE_ANISOTROPY_BOOLEAN})
    SDL(SetBooleanProperty)(options, unwanted, false);
  SDL_GPUDevice* device = SDL(CreateGPUDeviceWithProperties)(options);
  SDL(DestroyProperties)(options);
  if (device == nullptr) refuse(Status::graphics_error, "", "no Vulkan driver gives a device ({})", SDL(GetError)());
  return device;
}

SDL_GPUShader* new_shader(SDL_GPUDevice* device, std::span<const uint32_t> code, SDL_GPUShaderStage stage) {
  const bool is_fragment = stage == SDL_GPU_SHADERSTAGE_FRAGMENT;
  const SDL_GPUShaderCreateInfo info{.code_size = code.size_bytes(),
                                     .code = reinterpret_cast<const Uint8*>(code.data()),
                                     .entrypoint = "main",
                                     .format = SDL_GPU_SHADERFORMAT_SPIRV,
                                     .stage = stage,
                                     .num_samplers = is_fragment ? 2U : 0,
                                     .num_storage_buffers = 1,
                                     .num_uniform_buffers = 1};
  return SDL(CreateGPUShader)(device, &info);
}

std::span<const uint32_t> code_of(Shading shading) {
  switch (shading) {
    case Shading::color: return color_frag;
    case Shading::texture: return texture_frag;
    case Shading::gradient: return gradient_frag;
    case Shading::blur: return blur_frag;
    default: return any_frag;
  }
}

/// Of the source, and of the destination.
std::pair<SDL_GPUBlendFactor, SDL_GPUBlendFactor> factors_of(BlendMode mode) {
  constexpr auto kZero = SDL_GPU_BLENDFACTOR_ZERO;
  constexpr auto kOne = SDL_GPU_BLENDFACTOR_ONE;
  constexpr auto kOutsideSource = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
  constexpr auto kOutsideDestination = SDL_GPU_BLENDFACTOR_ONE_MINUS_DST_ALPHA;
  switch (mode) {
    case BlendMode::source_over: return {kOne, kOutsideSource};
    case BlendMode::destination_over: return {kOutsideDestination, kOne};
    case BlendMode::destination: return {kZero, kOne};
    case BlendMode::destination_out: return {kZero, kOutsideSource};
    case BlendMode::source_atop: return {SDL_GPU_BLENDFACTOR_DST_ALPHA, kOutsideSource};
    case BlendMode::exclusive_or: return {kOutsideDestination, kOutsideSource};
    case BlendMode::plus: return {kOne, kOne};
    case BlendMode::screen: return {kOne, SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_COLOR};
    default: return {kOne, kZero};
  }
}

}  // namespace

std::shared_ptr<Device> Device::shared(Users users) {
  const std::scoped_lock lock(current().mutex);
  std::weak_ptr<Device>& known = current().devices[users];
  std::shared_ptr<Device> device = known.lock();
  if (device == nullptr) known = device = std::make_shared<Device>();
  return device;
}

Device::Device() : device_(new_device()) {
  vertex_shader_ = own(new_shader(get(), quad_vert, SDL_GPU_SHADERSTAGE_VERTEX), "load a shader");
  const SDL_GPUSamplerCreateInfo bilinear{.min_filter = SDL_GPU_FILTER_LINEAR,
                                          .mag_filter = SDL_GPU_FILTER_LINEAR,
                                          .address_mode_u = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE,
                                          .address_mode_v = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE};
  sampler_ = own(SDL(CreateGPUSampler)(get(), &bilinear), "make a sampler");
  nothing_ = new_texture(1, 1);
}

void Device::abandon() {
  const std::scoped_lock lock(current().mutex);
  std::erase_if(current().devices, [this](const auto& entry) { return entry.second.lock().get() == this; });
}

std::string Device::name() const {
  return SDL(GetStringProperty)(SDL(GetGPUDeviceProperties)(get()), SDL_PROP_GPU_DEVICE_NAME_STRING, "a GPU");
}

GpuPointer<SDL_GPUTexture> Device::new_texture(int width, int height) const {
  const SDL_GPUTextureCreateInfo info{SDL_GPU_TEXTURETYPE_2D,
                                      kFormat,
                                      SDL_GPU_TEXTUREUSAGE_SAMPLER | SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                      static_cast<Uint32>(width),
                                      static_cast<Uint32>(height),
                                      1,
                                      1};
  return own(SDL(CreateGPUTexture)(get(), &info), "make a texture");
}

SDL_GPUGraphicsPipeline* Device::pipeline(BlendMode mode, Shading shading) {
  const std::scoped_lock lock(mutex_);
  GpuPointer<SDL_GPUGraphicsPipeline>& found = pipelines_[{mode, shading}];
  if (found != nullptr) return found.get();
  const auto fragment_shader = own(new_shader(get(), code_of(shading), SDL_GPU_SHADERSTAGE_FRAGMENT), "load a shader");
  const SDL_GPUVertexBufferDescription quads{0, sizeof(Quad), SDL_GPU_VERTEXINPUTRATE_INSTANCE};
  const std::array<SDL_GPUVertexAttribute, 3> fields{
      {{0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT4, offsetof(Quad, box)},
       {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Quad, origin_x)},
       {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_UINT4, offsetof(Quad, kinds)}}};
  const auto [source, destination] = factors_of(mode);
  const SDL_GPUColorTargetDescription target{
      kFormat,
      {source, destination, SDL_GPU_BLENDOP_ADD, source, destination, SDL_GPU_BLENDOP_ADD, 0, mode != BlendMode::copy}};
  const SDL_GPUGraphicsPipelineCreateInfo info{.vertex_shader = vertex_shader_.get(),
                                               .fragment_shader = fragment_shader.get(),
                                               .vertex_input_state = {&quads, 1, fields.data(), fields.size()},
                                               .primitive_type = SDL_GPU_PRIMITIVETYPE_TRIANGLESTRIP,
                                               .rasterizer_state = {.enable_depth_clip = true},
                                               .target_info = {&target, 1}};
  found = own(SDL(CreateGPUGraphicsPipeline)(get(), &info), "make a pipeline");
  return found.get();
}

}  // namespace gesso::engine
