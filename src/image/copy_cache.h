// Cached copies of bitmaps in the forms that drawing needs.
#pragma once

#include <array>
#include <map>

#include "image/bitmap.h"
#include "image/filter.h"

namespace gesso::engine {

/// Names a copy. Every copy is premultiplied.
struct CopyKey {
  enum class Form : uint8_t { premultiplied, transposed, silhouette, reduced };

  static CopyKey premultiplied(const Bitmap& source) { return {&source, Form::premultiplied}; }
  static CopyKey transposed(const Bitmap& source) { return {&source, Form::transposed}; }

  /// White, with the alpha of the source.
  static CopyKey silhouette(const Bitmap& source) { return {&source, Form::silhouette}; }

  /// The pixels inside `window`, averaged down to a size that is no larger.
  static CopyKey reduced(const Bitmap& source, const PixelBox& window, int width, int height, Repeats repeats) {
    return {&source, Form::reduced, {window.left, window.top, window.right, window.bottom}, width, height, repeats};
  }

  auto operator<=>(const CopyKey&) const = default;

  const Bitmap* source = nullptr;
  Form form{};
  std::array<int, 4> window{};
  int width = 0;
  int height = 0;
  Repeats repeats{};
};

/// The copies that one frame uses. It makes each at most once, however small the budget.
class FrameCopies {
 public:
  const Bitmap& get(const CopyKey& key, int workers);
  void clear() { *this = {}; }

 private:
  std::map<CopyKey, SharedBitmap> held_;
};

/// For when the pixels of `source` change or go away.
void forget_copies(const Bitmap& source);

}  // namespace gesso::engine
