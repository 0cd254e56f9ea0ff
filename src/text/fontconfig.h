// The system's fontconfig. It is loaded at the first need, and without it there are no fonts.
#pragma once

#include "text/system_fonts.h"

namespace gesso::engine {

SharedFace match_in_fontconfig(const FontRequest& request);
SharedFace find_in_fontconfig(const FontRequest& request, std::u16string_view cluster, bool wants_color);

}  // namespace gesso::engine
