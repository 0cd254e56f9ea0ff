#pragma once

#include <span>
#include <string>

#include "base/pod_vector.h"
#include "image/pixmap.h"

namespace gesso::engine {

struct PngText {
  std::string keyword;
  std::string text;  // UTF-8.
};

/// An 8-bit sRGB file, with an alpha channel unless the format is opaque.
PodVector<uint8_t> encode_png(const Pixmap& pixmap, std::span<PngText> texts);

}  // namespace gesso::engine
