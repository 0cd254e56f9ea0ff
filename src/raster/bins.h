// Shares the binning of a list's items among threads, a chunk at a time, and keeps the results in order.
#pragma once

#include <atomic>
#include <vector>

#include "base/waiting.h"
#include "base/work.h"
#include "base/worker_pool.h"
#include "raster/band_painter.h"
#include "raster/binner.h"
#include "raster/work_plan.h"

namespace gesso::engine {

class Bins {
 public:
  /// A wave ends once its bins hold `wave_bytes`.
  explicit Bins(size_t wave_bytes) : wave_bytes_(wave_bytes) {}

  /// Forgets the last list.
  void start(int band_count, int most_workers);

  /// Lets helpers start on the items so far, if they are enough. They are copied.
  void add_early(std::span<const Item> items);

  /// Takes the whole list, which must last until it is painted.
  void add_all(std::span<const Item> items);

  /// Bins the next wave, and returns whether it is the last.
  bool bin_wave();

  /// Drops what helpers have started on, with any error in it. Only `start` may follow.
  void stop();

  // Of the latest wave.
  size_t most_slices() const { return wave_.size(); }
  void find_slices(int band, PodVector<CommandSlice>& slices) const;

  size_t reserved_bytes() const;

 private:
  enum class Listing : uint8_t { growing, whole, dropped };

  struct Chunk {
    std::span<const Item> items;
    std::atomic<Chunk*> next = nullptr;

    // Its commands lie between two rows of a worker's `bin_sizes`.
    int worker = 0;
    size_t first_size = 0;
  };

  struct alignas(kVectorBytes) Worker {
    Binner binner;
    PodVector<uint32_t> bin_sizes;  // For each band, at the start and after each chunk.
  };

  void append(std::span<const Item> items);
  bool is_full() const { return used_bytes_ >= wave_bytes_; }
  Chunk* take();
  bool bin_on_trial(Binner& binner, std::span<const Item> items);
  void work(int index);
  void run();

  size_t wave_bytes_;
  int band_count_ = 0;
  ChunkCutter cutter_{1, 0};
  std::vector<Worker> workers_;
  std::vector<const Chunk*> wave_;

  // The chunks are a linked list, which helpers follow while it grows. The first has no items.
  Arena chunks_{size_t{4} << 10};
  Arena early_items_;
  size_t early_room_ = 0;  // In items.
  WorkAccount early_work_;
  std::atomic<bool> failed_early_ = false;
  Chunk* before_wave_ = nullptr;
  Chunk* last_ = nullptr;
  alignas(kVectorBytes) std::atomic<Chunk*> last_taken_ = nullptr;
  std::atomic<size_t> used_bytes_ = 0;
  std::atomic<Listing> listing_ = Listing::dropped;
  Signal grown_;

  SharedJob job_{{[](void* bins, int index) { static_cast<Bins*>(bins)->work(index); }, this}};
};

}  // namespace gesso::engine
