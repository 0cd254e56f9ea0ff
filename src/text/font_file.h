// Font files, checked. An index picks one font of a collection.
#pragma once

#include <span>
#include <string>

#include "text/harfbuzz.h"

namespace gesso::engine {

/// For the system's fonts, which are many and large, and are replaced by renaming. A mapped file that is cut short
/// would end the process.
HbFace map_font_file(const std::string& path, unsigned index);

HbFace read_font_file(const std::string& path, unsigned index);
HbFace copy_font_file(std::span<const std::byte> file, unsigned index);

/// Inter, which is inside the library.
HbFace built_in_font_file();

}  // namespace gesso::engine
