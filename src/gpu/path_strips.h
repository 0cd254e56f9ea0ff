#pragma once

#include <atomic>

#include "scene/path_coverage.h"

namespace gesso::engine {

/// The coverage of all the paths and clips of a frame, which threads work out before it is planned.
class PathStrips {
 public:
  /// Appends the quads of coverage to `words`.
  void compute(const DisplayList& list, int height, int most_workers, PodVector<uint32_t>& words);

  /// The next item's runs, whose offsets are into the words. Items come in the list's order, those of passes first.
  std::span<const Run> next();

 private:
  struct alignas(kVectorBytes) Worker {
    PathCoverage coverage;
    std::vector<PodVector<uint8_t>> bands;
    PodVector<Run> runs;
  };

  struct Job {
    const Item* item;
    int worker = 0;
    size_t first_run = 0;
    size_t run_count = 0;
  };

  void work(int index, std::atomic<size_t>& next_job, std::atomic<size_t>& quads);

  std::vector<Worker> workers_;
  std::vector<Job> jobs_;
  size_t taken_ = 0;
};

}  // namespace gesso::engine
