// The fonts that the system's fontconfig knows. It is loaded at the first need, and without it there are none.
#pragma once

#include <string>

#include "text/face.h"

namespace gesso::engine {

struct FontRequest {
  std::string family;
  std::string language;  // BCP 47, or empty for the user's own.
  FaceStyle style;
};

/// The best match, which may be of another family, or null.
SharedFace match_system_face(const FontRequest& request);

/// The best match that covers a grapheme, or null. One that is in color comes first if it `wants_color`.
SharedFace find_system_face(const FontRequest& request, std::u16string_view cluster, bool wants_color);

}  // namespace gesso::engine
