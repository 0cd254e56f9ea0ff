#pragma once

#include "base/pod_vector.h"
#include "image/pixmap.h"

namespace gesso::engine {

/// What a PNG file compresses: each row's filter type, then its filtered bytes.
struct PngRows {
  PodVector<uint8_t> bytes;
  bool has_alpha;
};

PngRows filtered_png_rows(const Pixmap& pixels);

}  // namespace gesso::engine
