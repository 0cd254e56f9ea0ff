// Draws a display list on the CPU. Threads first take chunks of items and bin them, then take bands and paint them.
//
// Bins hold coverage, so a frame of many long paths could fill memory. Past a budget, what is binned so far is painted
// as one "wave" into bands that are kept aside, and only the last wave writes to the target. An item that reads back
// also ends a wave. Neither waves nor threads change any pixel.
#pragma once

#include <vector>

#include "image/pixmap.h"
#include "raster/band_painter.h"
#include "raster/binner.h"
#include "raster/work_plan.h"
#include "scene/display_list.h"

namespace gesso::engine {

/// Holds memory from one frame to the next, so that steady frames allocate nothing.
class Rasterizer {
 public:
  static constexpr size_t kUsualWaveBytes = size_t{32} << 20;

  explicit Rasterizer(size_t wave_bytes = kUsualWaveBytes) : wave_bytes_(wave_bytes) {}

  /// If this throws, the target is untouched. With `damage`, only its cells are written.
  void draw(const DisplayList& list, const Pixmap& target, int most_workers, const Damage* damage = nullptr);

  size_t reserved_bytes() const;

 private:
  struct alignas(kVectorBytes) Worker {
    Binner binner;
    PodVector<uint32_t> bin_sizes;  // For each band, at the start and after each chunk.
    Band band;
    PodVector<CommandSlice> slices;
  };

  /// Where a chunk's commands are: between two rows of a worker's `bin_sizes`.
  struct BinnedChunk {
    int worker;
    size_t first_size;
  };

  void draw_items(const DisplayList& list, std::span<const Item> items, const Target& target, const Damage* damage);
  void draw_waves(const DisplayList& list, std::span<const Item> items, Wave wave);
  size_t bin_wave(size_t first_chunk);
  void paint_wave(const Wave& wave, std::span<const BinnedChunk> chunks);
  static Target target_of(const Pass& pass, PodVector<uint32_t>& spare);
  void run_blurs(const Pass& pass, const Pixmap& pixels, bool mirrors);

  size_t wave_bytes_;
  int most_workers_ = 1;
  int band_count_ = 0;
  WorkPlan plan_;
  std::vector<BinnedChunk> binned_;
  std::vector<Worker> workers_;
  std::vector<Band> kept_bands_;
  bool keeps_bands_ = false;

  // For pixels that only a blur reads.
  PodVector<uint32_t> pass_pixels_;
  PodVector<uint32_t> read_pixels_;
  FilterScratch filter_;
};

}  // namespace gesso::engine
