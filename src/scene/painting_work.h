// What it will cost to paint a display list, in the units of base/work.h.
#pragma once

#include "scene/display_list.h"

namespace gesso::engine {

/// For each pixel that an item's ink covers.
float pixel_work(const DisplayList& list, const Item& item);

/// These leave out the pixels of paths, which are known only with their coverage.
double painting_work(const DisplayList& list, const Item& item);
double painting_work(const DisplayList& list);

}  // namespace gesso::engine
