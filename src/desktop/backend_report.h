#pragma once

#include <string>

namespace gesso::engine {

/// Tries each back end. There is a line for the display, one for each, and one for the choice that a window would make.
std::string backend_report();

}  // namespace gesso::engine
