// The system's fontconfig. It is loaded at the first need, and without it there are no fonts.
#pragma once

#include <functional>

#include "text/system_fonts.h"

namespace gesso::engine {

SharedFace match_in_fontconfig(const FontRequest& request);
SharedFace find_in_fontconfig(const FontRequest& request, std::u16string_view cluster, bool wants_color);

/// One face for each file and style, so that text in it is shaped as one run. `key` tells files apart.
SharedFace cached_face(std::string key, const FaceStyle& style, const std::function<HbFace()>& open);

}  // namespace gesso::engine
