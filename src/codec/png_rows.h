#pragma once

#include <functional>
#include <span>

#include "image/pixmap.h"

namespace gesso::engine {

using PngRowSink = std::function<void(std::span<uint8_t> rows, bool are_last)>;

/// Gives `sink` what a PNG file compresses, a few rows at a time: each row's filter type, then its filtered bytes.
void filter_png_rows(const Pixmap& pixels, bool has_alpha, const PngRowSink& sink);

}  // namespace gesso::engine
