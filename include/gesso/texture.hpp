#pragma once

#include <memory>
#include <mutex>

#include "gesso/pixels.hpp"

namespace gesso {

/// An image to draw. Copies name the same pixels, and any thread may draw it. A draw shows the pixels as they were when
/// it was recorded.
class Texture : public PixelSource<Texture> {
 public:
  /// With a copy of `pixels`.
  explicit Texture(const Pixels& pixels)
      : Texture(Handle(gesso_texture_create, pixels.bytes.data(), pixels.bytes.size(), pixels.width, pixels.height,
                       pixels.stride, static_cast<gesso_pixel_format>(pixels.format))) {}

  /// From the bytes of a PNG, JPEG or WebP file, upright and in sRGB.
  static Texture decode(std::span<const uint8_t> file) {
    return Texture(Handle(gesso_texture_decode, file.data(), file.size()));
  }

  static Texture read(const std::filesystem::path& file) {
    std::vector<uint8_t> bytes(std::filesystem::file_size(file));
    std::ifstream stream(file, std::ios::binary);
    stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
    return decode(bytes);
  }

  // There is no move, so that a texture is never empty.
  Texture(const Texture&) = default;
  Texture& operator=(const Texture&) = default;

  int width() const { return state_->width; }
  int height() const { return state_->height; }

  /// 1 at first, and one more after each upload.
  uint64_t revision() const { return describe(current()->handle.get()).revision; }

  /// It lasts until the next upload.
  gesso_handle handle() const { return current()->handle.get(); }

  /// Replaces the rectangle whose corner is at (x, y).
  void upload(const Pixels& pixels, int x = 0, int y = 0) {
    const std::scoped_lock lock(state_->mutex);
    std::shared_ptr<SharedHandle>& shared = state_->current;
    // Canvases that have recorded the texture keep its old handle, and with it the old pixels.
    if (shared.use_count() > 1)
      shared = std::make_shared<SharedHandle>(Handle(gesso_texture_fork, shared->handle.get()));
    check(gesso_texture_upload(shared->handle.get(), x, y, pixels.bytes.data(), pixels.bytes.size(), pixels.width,
                               pixels.height, pixels.stride, static_cast<gesso_pixel_format>(pixels.format)));
  }

 private:
  friend class Canvas;
  friend class Value;
  friend class PixelSource<Texture>;

  struct State {
    int width;
    int height;
    std::shared_ptr<SharedHandle> current;
    std::mutex mutex{};
  };

  static gesso_texture_info describe(gesso_handle texture) {
    return ask<gesso_texture_info>(gesso_texture_describe, texture);
  }

  explicit Texture(Handle handle) {
    const gesso_texture_info info = describe(handle.get());
    state_ = std::make_shared<State>(info.width, info.height, std::make_shared<SharedHandle>(std::move(handle)));
  }

  std::shared_ptr<SharedHandle> current() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->current;
  }

  std::shared_ptr<State> state_;
};

}  // namespace gesso
