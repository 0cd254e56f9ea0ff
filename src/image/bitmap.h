#pragma once

#include <atomic>
#include <memory>

#include "base/native_bytes.h"
#include "base/pod_vector.h"
#include "image/pixmap.h"

namespace gesso::engine {

/// Refuses a size that no texture may have.
void check_image_size(int64_t width, int64_t height);

/// Tightly packed BGRA that the engine owns. kSlackBytes before and after the pixels may be read.
class Bitmap {
 public:
  /// The pixels are undefined, and take no memory until they are written.
  Bitmap(int width, int height, PixelFormat format = PixelFormat::bgra_premultiplied);
  Bitmap(const Bitmap&) = delete;
  Bitmap& operator=(const Bitmap&) = delete;
  ~Bitmap();

  size_t bytes() const { return counted_.count(); }

  /// Premultiplied or straight. An opaque bitmap is both.
  Pixmap pixels;
  bool is_opaque = false;

  /// Whether a picture has told a collector of its bytes. One is enough, however many hold it.
  mutable std::atomic<bool> is_weighed = false;

  /// A number that no other pixels have had. It expires when these change or go away.
  std::shared_ptr<const uint64_t> version = new_version();

  static std::shared_ptr<const uint64_t> new_version();

  /// The place of one of its pixels.
  std::pair<int, int> position_of(const void* pixel) const {
    const auto offset = static_cast<size_t>(static_cast<const uint8_t*>(pixel) - pixels.bytes);
    return {offset % pixels.stride / kPixelBytes, offset / pixels.stride};
  }

  bool needs_premultiplying() const { return !is_opaque && pixels.alpha() == Alpha::straight; }

 private:
  AlignedBytes memory_;
  NativeBytes counted_;
};

using SharedBitmap = std::shared_ptr<const Bitmap>;

}  // namespace gesso::engine
