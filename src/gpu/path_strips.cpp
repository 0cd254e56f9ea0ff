#include "gpu/path_strips.h"

#include "base/worker_pool.h"
#include "gpu/frame_plan.h"

namespace gesso::engine {
namespace {

// Vulkan promises storage buffers of 128 MB.
constexpr size_t kMostCoverageBytes = size_t{96} << 20;

// A thread that gets fewer points than this costs more to wake than it saves.
constexpr size_t kLeastSharedPoints = 4000;

constexpr size_t kTurnsPerWorker = 16;

}  // namespace

void PathStrips::compute(const DisplayList& list, int height, int most_workers, PodVector<uint32_t>& words) {
  jobs_.clear();
  taken_ = 0;
  size_t points = 0;
  const auto add_jobs = [&](std::span<const Item> items) {
    for (const Item& item : items) {
      if (!has_path(item)) continue;
      jobs_.push_back({&item});
      points += item.shape->path.points.size() + static_cast<size_t>(item.bounds.height());
    }
  };
  for (const Pass* pass : list.passes) {
    add_jobs(pass->items);
    height = std::max(height, pass->target.box().bottom);
  }
  add_jobs(list.items);

  const size_t count = std::clamp<size_t>(points / kLeastSharedPoints, 1, most_workers);
  workers_.resize(std::max(workers_.size(), count));
  for (Worker& worker : workers_) {
    worker.bands.resize(height / band_rows() + 1);
    for (PodVector<uint8_t>& band : worker.bands) band.clear();
    worker.runs.clear();
  }
  std::atomic<size_t> next_job = 0;
  std::atomic<size_t> quads = 0;
  share_work(static_cast<int>(count), [&](int index) { work(index, next_job, quads); });

  std::vector<uint32_t> starts;
  for (Worker& worker : workers_) {
    starts.clear();
    for (const PodVector<uint8_t>& band : worker.bands) {
      starts.push_back(words.size());
      if (!band.empty()) std::memcpy(words.extend(band.size() / sizeof(uint32_t)), band.data(), band.size());
    }
    for (Run& run : worker.runs) run.offset = starts[run.band] + run.offset / sizeof(uint32_t);
  }
}

void PathStrips::work(int index, std::atomic<size_t>& next_job, std::atomic<size_t>& quads) {
  Worker& worker = workers_[index];
  const size_t turn = jobs_.size() / (workers_.size() * kTurnsPerWorker) + 1;
  const size_t most_quads = kMostCoverageBytes / (size_t{kQuadColumns} * band_rows());
  for (size_t first = next_job.fetch_add(turn); first < jobs_.size(); first = next_job.fetch_add(turn)) {
    size_t own_quads = 0;
    for (Job& job : std::span(jobs_).subspan(first, std::min(turn, jobs_.size() - first))) {
      const std::span<const Run> runs = worker.coverage.runs_of(*job.item, worker.bands);
      job = {job.item, index, worker.runs.size(), runs.size()};
      std::ranges::copy(runs, worker.runs.extend(runs.size()));
      for (const Run& run : runs) own_quads += run.quads;
      if (quads.load(std::memory_order_relaxed) + own_quads > most_quads) throw TooLargeForGpu{};
    }
    quads += own_quads;
  }
}

std::span<const Run> PathStrips::next() {
  const Job& job = jobs_[taken_++];
  return {workers_[job.worker].runs.data() + job.first_run, job.run_count};
}

}  // namespace gesso::engine
