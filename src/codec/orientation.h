#pragma once

#include "codec/codec.h"

namespace gesso::engine {

/// Turns and flips `bitmap` as the orientation tag in `exif` says. Without a readable tag it stays as it is.
std::shared_ptr<Bitmap> made_upright(std::shared_ptr<Bitmap> bitmap, FileBytes exif);

}  // namespace gesso::engine
