#include "raster/rasterizer.h"

#include <atomic>

#include "base/worker_pool.h"

namespace gesso::engine {

void Rasterizer::draw(const DisplayList& list, const Pixmap& target, int most_workers, const Damage* damage) {
  most_workers_ = most_workers;
  for (const Pass* pass : damage == nullptr ? std::span<const Pass* const>(list.passes) : damage->passes) {
    const Target aside = target_of(*pass, pass_pixels_);
    draw_items(list, pass->items, aside, nullptr);
    run_blurs(*pass, aside.pixels, false);
  }
  draw_items(list, damage == nullptr ? list.items : damage->items, {target}, damage);
}

Target Rasterizer::target_of(const Pass& pass, PodVector<uint32_t>& spare) {
  Target target = pass.target;
  if (target.pixels.bytes == nullptr)
    target.pixels.bytes = reinterpret_cast<uint8_t*>(spare.reset(target.pixels.pixel_count()));
  return target;
}

void Rasterizer::run_blurs(const Pass& pass, const Pixmap& pixels, bool mirrors) {
  for (const Pass::Blur& each : pass.blurs)
    blur(pixels.part(pass.window), each.x, each.y, mirrors, each.result, filter_, most_workers_);
}

void Rasterizer::draw_items(const DisplayList& list, std::span<const Item> items, const Target& target,
                            const Damage* damage) {
  if (items.empty()) return;
  band_count_ = (target.box().bottom + band_rows() - 1) / band_rows();
  keeps_bands_ = false;
  const bool finds_covers = may_paint_over(list, items, target.box());
  while (list.reads_back) {
    const auto reader = std::ranges::find(items, ItemKind::read_back, &Item::kind);
    if (reader == items.end()) break;
    const Target copy = target_of(*reader->pass, read_pixels_);
    draw_waves(list, {items.begin(), reader + 1}, {target, list.paints, copy, finds_covers, false, damage});
    run_blurs(*reader->pass, copy.pixels, true);
    items = {reader + 1, items.end()};
  }
  draw_waves(list, items, {target, list.paints, {}, finds_covers, true, damage});
}

/// `wave.finishes` says whether these are the last items.
void Rasterizer::draw_waves(const DisplayList& list, std::span<const Item> items, Wave wave) {
  plan_work(list, items, most_workers_, wave_bytes_ / 2, plan_);
  plan_.painting_workers = std::min(plan_.painting_workers, band_count_);
  workers_.resize(std::max({static_cast<int>(workers_.size()), plan_.binning_workers, plan_.painting_workers}));
  binned_.resize(plan_.chunks.size());

  const bool are_last = wave.finishes;
  size_t first = 0;
  do {
    const size_t end = bin_wave(first);
    wave.finishes = are_last && end == plan_.chunks.size();
    if (!wave.finishes && !std::exchange(keeps_bands_, true)) {
      kept_bands_.resize(std::max<size_t>(kept_bands_.size(), band_count_));
      for (int band = wave.target.top / band_rows(); band < band_count_; ++band)
        kept_bands_[band].reserve(wave.target, list.nesting);
    }
    for (Worker& worker : std::span(workers_).first(plan_.painting_workers)) {
      worker.slices.reset(end - first);
      worker.band.reserve(wave.target, list.nesting);
    }
    paint_wave(wave, std::span(binned_).subspan(first, end - first));
    first = end;
  } while (first < plan_.chunks.size());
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

void Rasterizer::paint_wave(const Wave& wave, std::span<const BinnedChunk> chunks) {
  std::atomic<int> next_band = wave.target.top / band_rows();
  share_work(plan_.painting_workers, [&](int index) {
    Worker& worker = workers_[index];
    for (int band = next_band++; band < band_count_; band = next_band++) {
      if (wave.damage != nullptr && !std::ranges::contains(wave.damage->cells_at(band * band_rows()), 1)) continue;
      worker.slices.clear();
      for (const BinnedChunk& chunk : chunks) {
        const Worker& source = workers_[chunk.worker];
        const uint32_t* sizes = &source.bin_sizes[chunk.first_size + band];
        const Command* commands = source.binner.commands(band).data();
        if (sizes[band_count_] == sizes[0]) continue;
        worker.slices.push_back({{commands + sizes[0], commands + sizes[band_count_]}, source.binner.coverage(band)});
      }
      paint_band(wave, band, worker.slices, keeps_bands_ ? kept_bands_[band] : worker.band);
    }
  });
}

size_t Rasterizer::reserved_bytes() const {
  size_t total = reserved_bytes_of(pass_pixels_, read_pixels_, filter_);
  for (const Band& band : kept_bands_) total += band.reserved_bytes();
  for (const Worker& worker : workers_) total += reserved_bytes_of(worker.binner, worker.bin_sizes, worker.band);
  return total;
}

}  // namespace gesso::engine
