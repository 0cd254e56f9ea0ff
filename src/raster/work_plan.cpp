#include "raster/work_plan.h"

#include "raster/band_painter.h"
#include "scene/painting_work.h"

namespace gesso::engine {
namespace {

// Times are rough nanoseconds. A helper that gets less than this costs more to wake than it saves.
constexpr double kLeastSharedTime = 60'000;

// Enough that threads finish together, and few enough that a band's commands stay in long slices.
constexpr double kChunksPerWorker = 16;

int workers_for(double time, int most_workers) {
  return static_cast<int>(std::clamp<double>(time / kLeastSharedTime, 1, most_workers));
}

}  // namespace

int painting_workers(const DisplayList& list, std::span<const Item> items, int most_workers) {
  double time = 0;
  for (const Item& item : items) {
    if (workers_for(time, most_workers) == most_workers) break;
    // The budget's figures are for the worst case.
    time += painting_work(list, item) / 2;
    if (item.kind == ItemKind::path) time += item.bounds.width() * item.bounds.height() * item.shape->pixel_work / 2;
  }
  return workers_for(time, most_workers);
}

/// Backgrounds come first. An interface has them in several layers, and a drawing under its details.
bool may_paint_over(const DisplayList& list, std::span<const Item> items, const PixelBox& target) {
  if (!list.paints.empty()) return true;
  int wide_rects = 0;
  float path_area = 0;
  for (const Item& item : items.first(std::min<size_t>(items.size(), 256))) {
    if (item.bounds.width() < kWideRect || !Ink{item.ink, item.ink_kind}.hides_all()) continue;
    wide_rects += static_cast<int>(item.kind == ItemKind::rect);
    if (item.kind == ItemKind::path && item.shape->pen == nullptr)
      path_area += item.bounds.width() * item.bounds.height();
  }
  return wide_rects >= 3 || path_area > 4 * static_cast<float>(target.width()) * static_cast<float>(target.height());
}

inline void Binning::add(const Item& item) {
  const float rows = item.bounds.height() + 16;
  time += rows / 8;
  most_bytes += rows * (sizeof(Command) / 4.0F);
  if (!has_path(item)) return;
  const auto points = static_cast<float>(item.shape->path.points.size());
  time += 100 + points * (item.shape->pen == nullptr ? 5.0F : 15.0F) + 2 * (item.bounds.width() + rows);
  most_bytes += rows * (item.bounds.width() + kRunOverhang);  // It could have an edge in every pixel.
}

ChunkCutter::ChunkCutter(int most_workers, size_t chunk_bytes)
    : most_workers_(most_workers), chunk_bytes_(static_cast<float>(chunk_bytes)) {}

std::span<const Item> ChunkCutter::next(std::span<const Item> items, bool are_all) {
  // The total is not known until the end, so each chunk is a share of what came before it.
  const double share = std::max(earlier_time_ / (most_workers_ * kChunksPerWorker), kLeastSharedTime / 4);
  const float chunk_time = most_workers_ == 1 ? INFINITY : static_cast<float>(share);
  Binning chunk = std::exchange(binning_, {});
  const auto is_full = [&] { return !(chunk.time < chunk_time && chunk.most_bytes < chunk_bytes_); };
  size_t end = end_;
  while (end < items.size() && !is_full()) chunk.add(items[end++]);
  end_ = end;
  if (!are_all && !is_full()) {
    binning_ = chunk;
    return {};
  }
  earlier_time_ += chunk.time;

  const size_t first = std::exchange(first_, end);
  return items.subspan(first, end - first);
}

int ChunkCutter::binning_workers() const { return workers_for(earlier_time_, most_workers_); }

}  // namespace gesso::engine
