#include "image/bitmap.h"

#include <atomic>

#include "base/error.h"
#include "image/copy_cache.h"

namespace gesso::engine {

void check_image_size(int64_t width, int64_t height) {
  if (width < 1 || height < 1)
    refuse(Status::invalid_argument, width < 1 ? "width" : "height", "an image of {}x{} pixels is empty", width,
           height);
  if (std::max(width, height) > GESSO_MAX_TARGET_SIDE || width * height > GESSO_MAX_IMAGE_PIXELS) {
    refuse(Status::limit_exceeded, "", "an image of {}x{} pixels is past the limit of {} a side and {} in all", width,
           height, GESSO_MAX_TARGET_SIDE, GESSO_MAX_IMAGE_PIXELS);
  }
}

Bitmap::Bitmap(int width, int height, PixelFormat format)
    : pixels{nullptr, width, height, width * kPixelBytes, format},
      memory_(allocate_aligned(kSlackBytes + pixels.pixel_count() * kPixelBytes)),
      counted_(sizeof *this + 2 * kSlackBytes + pixels.pixel_count() * kPixelBytes) {
  pixels.bytes = reinterpret_cast<uint8_t*>(memory_.get()) + kSlackBytes;
}

std::shared_ptr<const uint64_t> Bitmap::new_version() {
  static std::atomic<uint64_t> last = 0;
  return std::make_shared<uint64_t>(++last);
}

Bitmap::~Bitmap() { forget_copies(*this); }

}  // namespace gesso::engine
