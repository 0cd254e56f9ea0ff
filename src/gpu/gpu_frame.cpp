#include "gpu/gpu_frame.h"

#include <array>
#include <optional>

namespace gesso::engine {
namespace {

// Direct3D 12 copies from multiples of this.
constexpr size_t kUploadAlignment = 512;

SDL_GPUTextureRegion region_of(SDL_GPUTexture* texture, const PixelBox& box) {
  const auto edges = box.as<Uint32>();
  return {texture, 0, 0, edges.left, edges.top, 0, edges.width(), edges.height(), 1};
}

/// A buffer grows in steps, and shrinks once it is far too large.
bool needs_replacing(size_t& size, size_t wanted) {
  constexpr size_t kLeast = size_t{64} << 10;
  const size_t roomy = std::max(wanted + wanted / 4, kLeast);
  if (size > 0 && wanted <= size && size / 16 <= roomy) return false;
  size = round_up(roomy, kUploadAlignment);
  return true;
}

SDL_FColor color_of(uint32_t argb) {
  const auto channel = [&](int shift) { return static_cast<float>(argb >> shift & 0xFF) / 255; };
  return {channel(16), channel(8), channel(0), channel(24)};
}

/// As the fragment shader has them.
using StepNumbers = std::array<float, 6>;

StepNumbers numbers_of(const Step& step, const FramePlan& plan) {
  const auto real = [](int value) { return static_cast<float>(value); };
  const PlannedTexture& image = plan.textures[std::max(step.image, 0)];
  return {real(step.target.left), real(step.target.top), real(step.source.left),
          real(step.source.top),  1 / real(image.width), 1 / real(image.height)};
}

void copy_between(const Commands& commands, const Step& step, std::span<const TextureStore::Assigned> textures) {
  const auto corner = [&](Plane plane) {
    return SDL_GPUTextureLocation{textures[plane.texture].texture, 0, 0,
                                  static_cast<Uint32>(step.copied.left - plane.left),
                                  static_cast<Uint32>(step.copied.top - plane.top)};
  };
  const SDL_GPUTextureLocation from = corner(step.source);
  const SDL_GPUTextureLocation to = corner(step.target);
  SDL_GPUCopyPass* pass = SDL(BeginGPUCopyPass)(commands.get());
  SDL(CopyGPUTextureToTexture)(pass, &from, &to, step.copied.width(), step.copied.height(), 1, false);
  SDL(EndGPUCopyPass)(pass);
}

}  // namespace

void Commands::submit_and_wait() {
  const auto done =
      device_.own(SDL(SubmitGPUCommandBufferAndAcquireFence)(std::exchange(buffer_, nullptr)), "submit commands");
  SDL_GPUFence* fence = done.get();
  checked(SDL(WaitForGPUFences)(device_.get(), true, &fence, 1), "wait for the GPU");
}

void GpuFrame::resize(int width, int height) {
  const PixelBox wanted{0, 0, width, height};
  if (std::exchange(bounds_, wanted) != wanted) target_ = device_->new_texture(width, height);
}

void GpuFrame::draw(const FramePlan& plan) {
  std::vector<TextureStore::Assigned> textures = store_.assign(*device_, std::span(plan.textures).subspan(1));
  textures.insert(textures.begin(), {target_.get(), nullptr});
  const auto quads = std::as_bytes(std::span(plan.quads));
  const auto words = std::as_bytes(std::span(plan.words));
  std::vector<Upload> uploads{{quads, reserve(quads_, SDL_GPU_BUFFERUSAGE_VERTEX, quads.size())},
                              {words, reserve(words_, SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ, words.size())}};
  for (const auto& [texture, bitmap] : textures) {
    if (bitmap == nullptr) continue;
    uploads.push_back(
        {.pixels = bitmap->pixels, .region = region_of(texture, bitmap->pixels.bounds()), .is_exact = true});
    ++uploaded_bitmaps_;
  }

  Commands commands(*device_);
  send(commands, uploads);
  for (auto step = plan.steps.begin(); step != plan.steps.end();) {
    if (step->kind == Step::Kind::copy) {
      copy_between(commands, *step++, textures);
      continue;
    }
    const auto end = std::find_if(step + 1, plan.steps.end(), [&](const Step& next) {
      return next.kind != Step::Kind::draw || next.target != step->target;
    });
    run_pass(commands, plan, {step, end}, textures);
    step = end;
  }
  commands.submit();
}

/// The steps draw on one plane, and only the first may clear it.
void GpuFrame::run_pass(const Commands& commands, const FramePlan& plan, std::span<const Step> steps,
                        std::span<const TextureStore::Assigned> textures) {
  const Plane plane = steps.front().target;
  const bool clears = steps.front().kind == Step::Kind::clear;
  const PlannedTexture& size = plan.textures[plane.texture];
  const SDL_GPUColorTargetInfo target{.texture = textures[plane.texture].texture,
                                      .clear_color = color_of(steps.front().color),
                                      .load_op = clears ? SDL_GPU_LOADOP_CLEAR : SDL_GPU_LOADOP_LOAD};
  const FloatBox placing = PixelBox{plane.left, plane.top, size.width, size.height}.as<float>();
  SDL(PushGPUVertexUniformData)(commands.get(), 0, &placing, sizeof placing);
  const auto end_pass = [](SDL_GPURenderPass* open) { SDL(EndGPURenderPass)(open); };
  const std::unique_ptr<SDL_GPURenderPass, decltype(end_pass)> pass(
      checked(SDL(BeginGPURenderPass)(commands.get(), &target, 1, nullptr), "start a pass"));
  const auto binding = [&](int texture) {
    return device_->binding(texture == Step::kNoImage ? nullptr : textures[texture].texture);
  };
  const Step* last = nullptr;
  std::optional<StepNumbers> pushed;
  for (const Step& step : steps.subspan(clears ? 1 : 0)) {
    if (last == nullptr || last->mode != step.mode || last->shading != step.shading) {
      SDL(BindGPUGraphicsPipeline)(pass.get(), device_->pipeline(step.mode, step.shading));
      const SDL_GPUBufferBinding quads{quads_.buffer.get(), 0};
      SDL(BindGPUVertexBuffers)(pass.get(), 0, &quads, 1);
      SDL_GPUBuffer* words = words_.buffer.get();
      SDL(BindGPUVertexStorageBuffers)(pass.get(), 0, &words, 1);
      SDL(BindGPUFragmentStorageBuffers)(pass.get(), 0, &words, 1);
    }
    const StepNumbers numbers = numbers_of(step, plan);
    if (std::exchange(pushed, numbers) != numbers)
      SDL(PushGPUFragmentUniformData)(commands.get(), 0, numbers.data(), sizeof numbers);
    const std::array images{binding(step.image), binding(step.source.texture)};
    SDL(BindGPUFragmentSamplers)(pass.get(), 0, images.data(), images.size());
    SDL(DrawGPUPrimitives)(pass.get(), 4, step.quad_count, 0, step.first_quad);
    last = &step;
  }
}

void GpuFrame::write(const Pixmap& pixels, std::span<const PixelBox> boxes) {
  std::vector<Upload> uploads;
  for (const PixelBox& box : boxes)
    uploads.push_back({.pixels = pixels.part(box), .region = region_of(target_.get(), box)});
  Commands commands(*device_);
  send(commands, uploads);
  commands.submit();
}

void GpuFrame::read(const std::function<void(const Pixmap&)>& use) {
  Pixmap pixels = packed_pixmap(nullptr, bounds_.right, bounds_.bottom);
  const SDL_GPUTextureRegion from = region_of(target_.get(), bounds_);
  const SDL_GPUTextureTransferInfo to{
      reserve(incoming_, SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, pixels.pixel_count() * kPixelBytes)};
  Commands commands(*device_);
  SDL_GPUCopyPass* pass = SDL(BeginGPUCopyPass)(commands.get());
  SDL(DownloadFromGPUTexture)(pass, &from, &to);
  SDL(EndGPUCopyPass)(pass);
  commands.submit_and_wait();
  pixels.bytes = static_cast<uint8_t*>(
      checked(SDL(MapGPUTransferBuffer)(device_->get(), to.transfer_buffer, false), "map a buffer"));
  use(pixels);
  SDL(UnmapGPUTransferBuffer)(device_->get(), to.transfer_buffer);
}

void GpuFrame::send(const Commands& commands, std::span<const Upload> uploads) {
  const auto size_of = [](const Upload& upload) {
    return round_up(upload.bytes.size() + upload.pixels.pixel_count() * kPixelBytes, kUploadAlignment);
  };
  size_t total = 0;
  for (const Upload& upload : uploads) total += size_of(upload);
  if (total == 0) return;
  SDL_GPUTransferBuffer* staging = reserve(outgoing_, SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, total);
  auto* at = static_cast<std::byte*>(checked(SDL(MapGPUTransferBuffer)(device_->get(), staging, true), "map a buffer"));
  for (const Upload& upload : uploads) {
    if (upload.buffer != nullptr) {
      std::ranges::copy(upload.bytes, at);
    } else {
      Pixmap packed = packed_pixmap(at, upload.pixels.width, upload.pixels.height);
      if (upload.is_exact) packed.format = upload.pixels.format;
      convert_pixels(upload.pixels, packed);
    }
    at += size_of(upload);
  }
  SDL(UnmapGPUTransferBuffer)(device_->get(), staging);

  SDL_GPUCopyPass* pass = SDL(BeginGPUCopyPass)(commands.get());
  Uint32 offset = 0;
  for (const Upload& upload : uploads) {
    if (upload.buffer == nullptr) {
      const SDL_GPUTextureTransferInfo from{staging, offset};
      SDL(UploadToGPUTexture)(pass, &from, &upload.region, false);
    } else if (!upload.bytes.empty()) {
      const SDL_GPUTransferBufferLocation from{staging, offset};
      const SDL_GPUBufferRegion to{upload.buffer, 0, static_cast<Uint32>(upload.bytes.size())};
      SDL(UploadToGPUBuffer)(pass, &from, &to, true);
    }
    offset += size_of(upload);
  }
  SDL(EndGPUCopyPass)(pass);
}

SDL_GPUBuffer* GpuFrame::reserve(Sized<SDL_GPUBuffer>& buffer, SDL_GPUBufferUsageFlags usage, size_t size) const {
  if (needs_replacing(buffer.size, size)) {
    const SDL_GPUBufferCreateInfo info{usage, static_cast<Uint32>(buffer.size)};
    buffer.buffer = device_->own(SDL(CreateGPUBuffer)(device_->get(), &info), "make a buffer");
  }
  return buffer.buffer.get();
}

SDL_GPUTransferBuffer* GpuFrame::reserve(Sized<SDL_GPUTransferBuffer>& buffer, SDL_GPUTransferBufferUsage usage,
                                         size_t size) const {
  if (needs_replacing(buffer.size, size)) {
    const SDL_GPUTransferBufferCreateInfo info{usage, static_cast<Uint32>(buffer.size)};
    buffer.buffer = device_->own(SDL(CreateGPUTransferBuffer)(device_->get(), &info), "make a buffer");
  }
  return buffer.buffer.get();
}

}  // namespace gesso::engine
