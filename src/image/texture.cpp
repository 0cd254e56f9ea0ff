#include "image/texture.h"

#include "image/copy_cache.h"

namespace gesso::engine {

std::unique_ptr<Texture> Texture::copy_of(const Pixmap& pixels) {
  check_image_size(pixels.width, pixels.height);
  auto texture = std::make_unique<Texture>(std::make_shared<Bitmap>(pixels.width, pixels.height), 0);
  texture->upload(0, 0, pixels);
  return texture;
}

std::unique_ptr<Texture> Texture::fork() const {
  const std::scoped_lock lock(mutex_);
  return std::make_unique<Texture>(bitmap_, revision_);
}

Texture::Revision Texture::current() const {
  const std::scoped_lock lock(mutex_);
  return {bitmap_, revision_};
}

void Texture::upload(int x, int y, const Pixmap& pixels) {
  const std::scoped_lock lock(mutex_);
  // Unlike use_count alone, copying the pointer orders this after the reads of frames that have let go of it.
  const std::shared_ptr<Bitmap> old = bitmap_;
  const Pixmap whole = old->pixels;
  checked_part(whole, x, y, pixels);
  const bool is_whole = pixels.pixel_count() == whole.pixel_count();
  if (old.use_count() == 2) {
    old->version = Bitmap::new_version();
    forget_copies(*old);
  } else {
    bitmap_ = std::make_shared<Bitmap>(whole.width, whole.height, whole.format);
    if (!is_whole) bitmap_->is_opaque = convert_pixels(whole, bitmap_->pixels);
  }
  Bitmap& bitmap = *bitmap_;
  if (is_whole) bitmap.is_opaque = true;
  // Where no older pixel objects, alpha is kept as it comes, so that straight colors can be read back exactly.
  if (bitmap.is_opaque) {
    bitmap.pixels.format =
        pixels.alpha() == Alpha::straight ? PixelFormat::bgra_straight : PixelFormat::bgra_premultiplied;
  }
  bitmap.is_opaque &= convert_pixels(pixels, checked_part(bitmap.pixels, x, y, pixels));
  ++revision_;
}

}  // namespace gesso::engine
