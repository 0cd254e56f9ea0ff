#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// Offers a key to each that may want it, in turn, and returns whether one took it.
bool route_key(Tree& tree, const KeyEvent& key);

}  // namespace gesso::engine
