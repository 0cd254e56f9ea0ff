#pragma once

#include <optional>
#include <span>

#include "base/error.h"
#include "ui/node.h"

namespace gesso::engine {

/// Checks and applies a host's batch, whole or not at all. A value that is out of range does not refuse it, as the
/// host's states have moved on: its setting takes the default, and the first such mistake is returned.
std::optional<Error> apply_mutations(Tree& tree, std::span<const std::byte> bytes);

/// One that the host may name.
Node& known_node(Tree& tree, uint32_t id, const char* field);

[[noreturn]] void refuse_node(uint32_t id, const char* field);

}  // namespace gesso::engine
