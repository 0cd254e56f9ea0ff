#pragma once

#include <ostream>

#include "cli/capture_reader.h"

namespace gesso::cli {

/// Lists each call and record of a capture on a line of its own.
void dump(CaptureReader& reader, std::ostream& out);

}  // namespace gesso::cli
