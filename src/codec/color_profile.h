#pragma once

#include "codec/formats.h"

namespace gesso::engine {

/// Converts the pixels in place to sRGB. A profile for another kind of pixel is ignored, as browsers do.
void convert_to_srgb(Decoded& image);

}  // namespace gesso::engine
