// Changed bytes would never get past zlib, so the input is a capture's entries unpacked, each after a separator.
#pragma once

#include "fuzz/target.h"

namespace gesso::test {

void run_capture(Input input);
Bytes example_capture(Random& random);

}  // namespace gesso::test
