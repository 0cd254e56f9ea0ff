#include "raster/work_plan.h"

#include "raster/command.h"

namespace gesso::engine {
namespace {

// Times are rough nanoseconds. A helper that gets less than this costs more to wake than it saves.
constexpr float kLeastSharedTime = 60'000;

// Enough that threads finish together, and few enough that a band's commands stay in long slices.
constexpr float kChunksPerWorker = 16;

float binning_time(const Item& item) {
  if (!has_path(item)) return 4 + item.bounds.height() / 8;
  const auto points = static_cast<float>(item.shape->path->points.size());
  return 100 + points * (item.shape->pen == nullptr ? 5.0F : 15.0F) + 2 * (item.bounds.width() + item.bounds.height());
}

float painting_time(const Item& item) {
  const bool is_plain = item.ink_kind != InkKind::paint && item.kind <= ItemKind::path;
  return 15 + item.bounds.width() * (item.bounds.height() + 16) * (is_plain ? 1.0F / 24 : 1.0F / 6);
}

/// A path could have an edge in every pixel of its bounds.
float most_bytes(const Item& item) {
  const float rows = item.bounds.height() + 16;
  return rows / 4 * sizeof(Command) + (has_path(item) ? rows * (item.bounds.width() + kRunOverhang) : 0);
}

int workers_for(double time, int most_workers) {
  return static_cast<int>(std::clamp<double>(time / kLeastSharedTime, 1, most_workers));
}

}  // namespace

void plan_work(std::span<const Item> items, int most_workers, size_t chunk_bytes, WorkPlan& plan) {
  double binning = 0;
  double painting = 0;
  if (most_workers > 1) {
    for (const Item& item : items) {
      binning += binning_time(item);
      painting += painting_time(item);
    }
  }
  plan.binning_workers = workers_for(binning, most_workers);
  plan.painting_workers = workers_for(painting, most_workers);
  const bool shares = plan.binning_workers > 1;
  const double chunk_time = binning / (static_cast<float>(plan.binning_workers) * kChunksPerWorker);

  plan.chunks.clear();
  size_t first = 0;
  double time = 0;
  double bytes = 0;
  for (size_t i = 0; i < items.size(); ++i) {
    if (shares) time += binning_time(items[i]);
    bytes += most_bytes(items[i]);
    if ((shares && time >= chunk_time) || bytes >= static_cast<double>(chunk_bytes) || i + 1 == items.size()) {
      plan.chunks.push_back(items.subspan(first, i + 1 - first));
      first = i + 1;
      time = bytes = 0;
    }
  }
}

}  // namespace gesso::engine
