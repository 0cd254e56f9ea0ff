// Estimates a frame's work, to cut it into tasks and to choose how many threads are worth waking.
#pragma once

#include <span>

#include "scene/display_list.h"

namespace gesso::engine {

/// What it takes to bin some items.
struct Binning {
  inline void add(const Item& item);

  float time = 0;  // In rough nanoseconds.
  float most_bytes = 0;
};

/// Cuts items into chunks, each of which one thread bins. It can be given a list again as that grows.
class ChunkCutter {
 public:
  /// No chunk is expected to need much more than `chunk_bytes` of bins, unless it is a single item.
  ChunkCutter(int most_workers, size_t chunk_bytes);

  /// The next chunk of `items`, or an empty one. Unless they `are_all`, the last few wait for more.
  std::span<const Item> next(std::span<const Item> items, bool are_all);

  /// For the chunks so far.
  int binning_workers() const;

 private:
  int most_workers_;
  float chunk_bytes_;
  double earlier_time_ = 0;

  // The chunk that is being filled, and what it takes to bin.
  size_t first_ = 0;
  size_t end_ = 0;
  Binning binning_;
};

int painting_workers(const DisplayList& list, std::span<const Item> items, int most_workers);

/// Whether looking for what later items hide is likely to pay.
bool may_paint_over(const DisplayList& list, std::span<const Item> items, const PixelBox& target);

}  // namespace gesso::engine
