// Image files.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "image/bitmap.h"

namespace gesso::engine {

using FileBytes = std::span<const uint8_t>;

/// Upright sRGB with straight alpha, from a PNG, JPEG or WebP file. An animation gives its first frame.
std::shared_ptr<Bitmap> decode_image(FileBytes file);

struct PngText {
  std::string keyword;
  std::string text;  // UTF-8.
};

struct Encoding {
  ImageFormat format = ImageFormat::png;
  int quality = 0;
  std::vector<PngText> texts;
};

PodVector<uint8_t> encode_image(const Pixmap& pixels, Encoding& encoding);

}  // namespace gesso::engine
