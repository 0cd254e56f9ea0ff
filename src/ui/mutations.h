#pragma once

#include <span>

#include "ui/node.h"

namespace gesso::engine {

/// Checks and applies a host's batch, whole or not at all.
void apply_mutations(Tree& tree, std::span<const std::byte> bytes);

/// One that the host may name.
Node& known_node(Tree& tree, uint32_t id, const char* field);

[[noreturn]] void refuse_node(uint32_t id, const char* field);

}  // namespace gesso::engine
