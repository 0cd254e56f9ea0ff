// Questions about the system's fonts. A capture keeps the answers, so that it replays on a system that has others.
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

/// `watcher` hears of each answer from now on, on the thread that asked.
void watch_system_fonts(void (*watcher)(const std::string& question, const Face* answer));

/// Makes the file of `answer`, which may be null, the answer to a question that a watcher heard.
void preset_system_font(const std::string& question, SharedFace answer);

}  // namespace gesso::engine
