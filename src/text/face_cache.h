#pragma once

#include <functional>

#include "text/face.h"

namespace gesso::engine {

/// The file that `key` names, in a style. While anything holds that face it is the same one, whatever the budget, as
/// letters join only within a face.
SharedFace cached_face(std::string key, const FaceStyle& style, const std::function<HbFace()>& open);

}  // namespace gesso::engine
