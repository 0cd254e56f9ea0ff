#pragma once

#include <cstddef>
#include <span>

#include "scene/display_list.h"

namespace gesso::engine {

/// Checks a host's batch and lowers it into `list`, for a target of the given size. Returns the number of records.
uint32_t decode_batch(std::span<const std::byte> bytes, int width, int height, DisplayList& list, PathBuilder& scratch);

}  // namespace gesso::engine
