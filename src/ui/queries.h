// What a host may ask about a tree.
#pragma once

#include <span>

#include "ui/node.h"

namespace gesso::engine {

/// The message ends in a SizeRequests.
std::vector<wire::Size> measure_requests(Tree& tree, std::span<const std::byte> message);

/// The nodes that the user can reach, in the order of the tree. `zoom` multiplies their bounds.
std::vector<wire::NodeInfo> find_nodes(Tree& tree, Role role, std::string_view name, double zoom);

/// Its text, or else its name.
std::string node_text(Tree& tree, uint32_t id);

}  // namespace gesso::engine
