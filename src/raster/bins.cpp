#include "raster/bins.h"

namespace gesso::engine {

void Bins::start(int band_count, int most_workers) {
  stop();
  band_count_ = band_count;
  cutter_ = {most_workers, wave_bytes_ / 2};
  workers_.resize(std::max<size_t>(workers_.size(), most_workers));
  chunks_.clear();
  early_items_.clear();
  early_room_ = wave_bytes_ / sizeof(Item);
  early_work_.open_for_trial();
  failed_early_ = false;
  before_wave_ = last_taken_ = last_ = chunks_.make<Chunk>();
  used_bytes_ = 0;
  listing_ = Listing::growing;
}

void Bins::append(std::span<const Item> items) {
  auto* const chunk = chunks_.make<Chunk>(items);
  std::exchange(last_, chunk)->next = chunk;
}

void Bins::add_early(std::span<const Item> items) {
  while (early_room_ > 0 && !is_full()) {
    const std::span<const Item> chunk = cutter_.next(items, false);
    if (chunk.empty()) return;
    append(early_items_.keep_all(chunk));
    early_room_ -= std::min(chunk.size(), early_room_);
    if (job_.invite(cutter_.binning_workers())) {
      grown_.notify();
    } else if (cutter_.binning_workers() > 1) {
      early_room_ = 0;  // The helpers are serving another surface.
    }
  }
}

void Bins::add_all(std::span<const Item> items) {
  for (auto chunk = cutter_.next(items, true); !chunk.empty(); chunk = cutter_.next(items, true)) append(chunk);
  listing_ = Listing::whole;
  grown_.notify();
}

void Bins::run() {
  job_.invite(cutter_.binning_workers());
  job_.join();
  used_bytes_ = 0;
}

bool Bins::bin_wave() {
  run();
  if (const double early_work = early_work_.take_spent(); failed_early_.exchange(false)) {
    last_taken_ = before_wave_;
    run();
  } else {
    spend_work(early_work);
  }
  wave_.clear();
  while (before_wave_ != last_taken_) wave_.push_back(before_wave_ = before_wave_->next);
  return last_taken_ == last_;
}

void Bins::stop() {
  used_bytes_ = wave_bytes_;
  if (listing_.exchange(Listing::dropped) == Listing::growing) grown_.notify();
  job_.send_away();
}

/// Null at the end of the wave.
Bins::Chunk* Bins::take() {
  while (!is_full()) {
    const bool may_grow = listing_ == Listing::growing;
    Chunk* last = last_taken_;
    if (Chunk* const next = last->next) {
      if (last_taken_.compare_exchange_weak(last, next)) return next;
    } else if (may_grow) {
      grown_.wait([&] { return last->next != nullptr || listing_ != Listing::growing; });
    } else {
      break;
    }
  }
  return nullptr;
}

/// What goes wrong before the list is whole may not count, so it only makes the wave start again.
bool Bins::bin_on_trial(Binner& binner, std::span<const Item> items) try {
  const ChargingTo charging(&early_work_);
  binner.add(items);
  return true;
} catch (const Error&) {
  failed_early_ = true;
  used_bytes_ += wave_bytes_;
  return false;
}

void Bins::work(int index) {
  Worker& worker = workers_[index];
  worker.binner.start(band_count_);
  std::fill_n(worker.bin_sizes.reset(band_count_), band_count_, 0);
  size_t own_bytes = 0;
  while (Chunk* const chunk = take()) {
    if (listing_ == Listing::whole) {
      worker.binner.add(chunk->items);
    } else if (!bin_on_trial(worker.binner, chunk->items)) {
      return;
    }
    chunk->worker = index;
    chunk->first_size = worker.bin_sizes.size() - band_count_;
    uint32_t* sizes = worker.bin_sizes.extend(band_count_);
    for (int band = 0; band < band_count_; ++band)
      sizes[band] = static_cast<uint32_t>(worker.binner.commands(band).size());
    const size_t bytes = worker.binner.used_bytes() + worker.bin_sizes.size() * sizeof *sizes;
    used_bytes_ += bytes - std::exchange(own_bytes, bytes);
  }
}

void Bins::find_slices(int band, PodVector<CommandSlice>& slices) const {
  slices.clear();
  for (const Chunk* chunk : wave_) {
    const Worker& source = workers_[chunk->worker];
    const uint32_t* sizes = &source.bin_sizes[chunk->first_size + band];
    const Command* commands = source.binner.commands(band).data();
    if (sizes[band_count_] != sizes[0])
      slices.push_back({{commands + sizes[0], commands + sizes[band_count_]}, source.binner.coverage(band)});
  }
}

size_t Bins::reserved_bytes() const {
  size_t total = reserved_bytes_of(chunks_, early_items_);
  for (const Worker& worker : workers_) total += reserved_bytes_of(worker.binner, worker.bin_sizes);
  return total;
}

}  // namespace gesso::engine
