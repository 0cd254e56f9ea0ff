#pragma once

#include <mutex>

#include "base/handles.h"
#include "image/bitmap.h"

namespace gesso::engine {

/// Pixels that a handle names. Whoever holds a revision's bitmap sees it unchanged: an upload then makes a new one.
class Texture final : public Object {
 public:
  static constexpr char kKind[] = "texture";

  struct Revision {
    SharedBitmap bitmap;
    uint64_t number;
  };

  explicit Texture(std::shared_ptr<Bitmap> bitmap, uint64_t revision = 1)
      : Object(kKind), bitmap_(std::move(bitmap)), revision_(revision) {}

  static std::unique_ptr<Texture> copy_of(const Pixmap& pixels);

  /// A texture that starts from this revision.
  std::unique_ptr<Texture> fork() const;

  Revision current() const;
  void upload(int x, int y, const Pixmap& pixels);
  size_t native_bytes() const override { return sizeof *this + current().bitmap->bytes(); }

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<Bitmap> bitmap_;
  uint64_t revision_;
};

}  // namespace gesso::engine
