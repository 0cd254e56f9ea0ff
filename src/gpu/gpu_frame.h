#pragma once

#include <functional>

#include "gpu/texture_store.h"

namespace gesso::engine {

/// Commands that are dropped unless they are submitted.
class Commands {
 public:
  explicit Commands(const Device& device)
      : device_(device), buffer_(checked(SDL(AcquireGPUCommandBuffer)(device.get()), "start commands")) {}
  Commands(const Commands&) = delete;
  Commands& operator=(const Commands&) = delete;
  ~Commands() {
    if (buffer_ != nullptr) SDL(CancelGPUCommandBuffer)(buffer_);
  }

  SDL_GPUCommandBuffer* get() const { return buffer_; }
  void submit() { checked(SDL(SubmitGPUCommandBuffer)(std::exchange(buffer_, nullptr)), "submit commands"); }
  void submit_and_wait();

 private:
  const Device& device_;
  SDL_GPUCommandBuffer* buffer_;
};

/// A frame's pixels on the GPU, with all that drawing them takes. After any exception it must be destroyed.
class GpuFrame {
 public:
  explicit GpuFrame(std::shared_ptr<Device> device) : device_(std::move(device)) {}

  Device& device() const { return *device_; }
  SDL_GPUTexture* texture() const { return target_.get(); }
  size_t uploaded_bitmaps() const { return uploaded_bitmaps_; }
  size_t texture_count() const { return store_.count(); }

  /// The pixels are kept unless the size is new.
  void resize(int width, int height);

  /// The plan is for the frame's size.
  void draw(const FramePlan& plan);

  /// Replaces some boxes of the frame with those of `pixels`, in any format.
  void write(const Pixmap& pixels, std::span<const PixelBox> boxes);

  /// Waits for the GPU, and lends the pixels to `use`.
  void read(const std::function<void(const Pixmap&)>& use);

 private:
  template <class T>
  struct Sized {
    GpuPointer<T> buffer;
    size_t size = 0;
  };

  /// Bytes on their way to a buffer, or pixels on their way to a texture.
  struct Upload {
    std::span<const std::byte> bytes{};
    SDL_GPUBuffer* buffer = nullptr;
    Pixmap pixels{};
    SDL_GPUTextureRegion region{};
    bool is_exact = false;  // Straight alpha stays so.
  };

  SDL_GPUBuffer* reserve(Sized<SDL_GPUBuffer>& buffer, SDL_GPUBufferUsageFlags usage, size_t size) const;
  SDL_GPUTransferBuffer* reserve(Sized<SDL_GPUTransferBuffer>& buffer, SDL_GPUTransferBufferUsage usage,
                                 size_t size) const;
  void send(const Commands& commands, std::span<const Upload> uploads);
  void run_pass(const Commands& commands, const FramePlan& plan, std::span<const Step> steps,
                std::span<const TextureStore::Assigned> textures);

  std::shared_ptr<Device> device_;
  GpuPointer<SDL_GPUTexture> target_;
  PixelBox bounds_{};
  TextureStore store_;
  Sized<SDL_GPUBuffer> quads_;
  Sized<SDL_GPUBuffer> words_;
  Sized<SDL_GPUTransferBuffer> outgoing_;
  Sized<SDL_GPUTransferBuffer> incoming_;
  size_t uploaded_bitmaps_ = 0;
};

}  // namespace gesso::engine
