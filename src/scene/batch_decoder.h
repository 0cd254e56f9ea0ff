#pragma once

#include <cstddef>
#include <span>

#include "scene/picture.h"
#include "scene/scene.h"

namespace gesso::engine {

/// Checks a host's batch and lowers it into `list`, for a target of the given size. Returns the number of records.
uint32_t decode_batch(std::span<const std::byte> bytes, int width, int height, int workers, DisplayList& list,
                      PathBuilder& scratch);

void replay_picture(const Picture& picture, Scene& scene);

/// Copies and checks a host's batch.
std::unique_ptr<Picture> decode_picture(std::span<const std::byte> bytes);

}  // namespace gesso::engine
