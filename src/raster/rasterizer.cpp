#include "raster/rasterizer.h"

#include <atomic>

#include "base/worker_pool.h"

namespace gesso::engine {

void Rasterizer::draw(const DisplayList& list, const Pixmap& target, int most_workers) {
  if (list.items.empty()) return;
  band_count_ = (target.height + band_rows() - 1) / band_rows();
  plan_work(list.items, most_workers, wave_bytes_ / 2, plan_);
  plan_.painting_workers = std::min(plan_.painting_workers, band_count_);
  workers_.resize(std::max<size_t>(workers_.size(), std::max(plan_.binning_workers, plan_.painting_workers)));
  binned_.resize(plan_.chunks.size());

  std::vector<Band> kept_bands;
  for (size_t first = 0; first < plan_.chunks.size();) {
    const size_t end = bin_wave(first);
    const bool finishes = end == plan_.chunks.size();
    if (first == 0 && !finishes) {
      kept_bands.resize(band_count_);
      for (Band& band : kept_bands) band.reserve(target, list);
    }
    for (Worker& worker : std::span(workers_).first(plan_.painting_workers)) {
      worker.slices.reset(end - first);
      worker.band.reserve(target, list);
    }
    paint_wave(target, std::span(binned_).subspan(first, end - first), kept_bands, finishes);
    first = end;
  }
}

/// Returns the first chunk that is left for the next wave.
size_t Rasterizer::bin_wave(size_t first_chunk) {
  std::atomic<size_t> next_chunk = first_chunk;
  std::atomic<size_t> used_bytes = 0;
  share_work(plan_.binning_workers, [&](int index) {
    Worker& worker = workers_[index];
    worker.binner.start(band_count_);
    std::fill_n(worker.bin_sizes.reset(band_count_), band_count_, 0);
    size_t own_bytes = 0;
    while (used_bytes < wave_bytes_) {
      const size_t chunk = next_chunk++;
      if (chunk >= plan_.chunks.size()) break;
      worker.binner.add(plan_.chunks[chunk]);
      binned_[chunk] = {index, worker.bin_sizes.size() - band_count_};
      uint32_t* sizes = worker.bin_sizes.extend(band_count_);
      for (int band = 0; band < band_count_; ++band)
        sizes[band] = static_cast<uint32_t>(worker.binner.commands(band).size());
      const size_t bytes = worker.binner.used_bytes() + worker.bin_sizes.size() * sizeof *sizes;
      used_bytes += bytes - std::exchange(own_bytes, bytes);
    }
  });
  return std::min(next_chunk.load(), plan_.chunks.size());
}

void Rasterizer::paint_wave(const Pixmap& target, std::span<const BinnedChunk> chunks, std::span<Band> kept_bands,
                            bool finishes) {
  std::atomic<int> next_band = 0;
  share_work(plan_.painting_workers, [&](int index) {
    Worker& worker = workers_[index];
    for (int band = next_band++; band < band_count_; band = next_band++) {
      worker.slices.clear();
      for (const BinnedChunk& chunk : chunks) {
        const Worker& source = workers_[chunk.worker];
        const uint32_t* sizes = &source.bin_sizes[chunk.first_size + band];
        const Command* commands = source.binner.commands(band).data();
        if (sizes[band_count_] == sizes[0]) continue;
        worker.slices.push_back({{commands + sizes[0], commands + sizes[band_count_]}, source.binner.coverage(band)});
      }
      paint_band(target, band, worker.slices, finishes, kept_bands.empty() ? worker.band : kept_bands[band]);
    }
  });
}

size_t Rasterizer::reserved_bytes() const {
  size_t total = 0;
  for (const Worker& worker : workers_) total += reserved_bytes_of(worker.binner, worker.bin_sizes, worker.band);
  return total;
}

}  // namespace gesso::engine
