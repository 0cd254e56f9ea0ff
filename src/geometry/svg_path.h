#pragma once

#include <string_view>

#include "geometry/path.h"

namespace gesso::engine {

/// Adds the contours of an SVG `d` attribute. A mistake is an Error that gives its offset.
void add_svg_path(PathBuilder& path, std::string_view data);

}  // namespace gesso::engine
