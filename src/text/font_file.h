// Font files, checked and mapped. An index picks one font of a collection.
#pragma once

#include <span>
#include <string>

#include "text/harfbuzz.h"

namespace gesso::engine {

HbFace open_font_file(const std::string& path, unsigned index);
HbFace copy_font_file(std::span<const std::byte> bytes, unsigned index);

/// Inter, which is inside the library.
HbFace built_in_font_file();

}  // namespace gesso::engine
