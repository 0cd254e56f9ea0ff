// Estimates a frame's work, to cut it into tasks and to choose how many threads are worth waking.
#pragma once

#include <span>
#include <vector>

#include "scene/display_list.h"

namespace gesso::engine {

struct WorkPlan {
  std::vector<std::span<const Item>> chunks;  // The items in order. One thread bins each chunk.
  int binning_workers = 1;
  int painting_workers = 1;
};

/// Whether looking for what later items hide is likely to pay.
bool may_paint_over(const DisplayList& list, std::span<const Item> items, const PixelBox& target);

/// No chunk is expected to need much more than `chunk_bytes` of bins, unless it is a single item.
void plan_work(const DisplayList& list, std::span<const Item> items, int most_workers, size_t chunk_bytes,
               WorkPlan& plan);

}  // namespace gesso::engine
