#include "raster/rasterizer.h"

#include <atomic>

#include "base/worker_pool.h"

namespace gesso::engine {
namespace {

int bands_down_to(int bottom) { return (bottom + band_rows() - 1) / band_rows(); }

}  // namespace

Rasterizer::HeadStart::HeadStart(Rasterizer& rasterizer, DisplayList& list, const Pixmap& target, int most_workers)
    : rasterizer_(rasterizer), list_(list), band_count_(bands_down_to(target.height)), most_workers_(most_workers) {
  list.listener = this;
}

Rasterizer::HeadStart::~HeadStart() {
  list_.listener = nullptr;
  rasterizer_.drop_head_start();
}

void Rasterizer::HeadStart::on_settled(std::span<const Item> items) {
  if (!std::exchange(has_begun_, true)) {
    rasterizer_.bins_.start(band_count_, most_workers_);
    rasterizer_.has_head_start_ = true;
  }
  if (rasterizer_.has_head_start_) rasterizer_.bins_.add_early(items);
}

void Rasterizer::drop_head_start() {
  if (std::exchange(has_head_start_, false)) bins_.stop();
}

void Rasterizer::draw(const DisplayList& list, const Pixmap& target, int most_workers, const Damage* damage) {
  most_workers_ = most_workers;
  if (list.has_passes()) drop_head_start();  // They need the bins first.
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
  band_count_ = bands_down_to(target.box().bottom);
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
  if (!has_head_start_) bins_.start(band_count_, most_workers_);
  bins_.add_all(items);
  const int workers = std::min(painting_workers(list, items, most_workers_), band_count_);
  painters_.resize(std::max<size_t>(painters_.size(), workers));

  const bool are_last = wave.finishes;
  for (bool is_done = false; !is_done;) {
    is_done = bins_.bin_wave();
    wave.finishes = are_last && is_done;
    if (!wave.finishes && !std::exchange(keeps_bands_, true)) {
      kept_bands_.resize(std::max<size_t>(kept_bands_.size(), band_count_));
      for (int band = wave.target.top / band_rows(); band < band_count_; ++band)
        kept_bands_[band].reserve(wave.target, list.nesting);
    }
    for (Painter& painter : std::span(painters_).first(workers)) {
      painter.slices.reset(bins_.most_slices());
      painter.band.reserve(wave.target, list.nesting);
    }
    paint_wave(wave, workers);
  }
}

void Rasterizer::paint_wave(const Wave& wave, int workers) {
  std::atomic<int> next_band = wave.target.top / band_rows();
  share_work(workers, [&](int index) {
    Painter& painter = painters_[index];
    for (int band = next_band++; band < band_count_; band = next_band++) {
      if (wave.damage != nullptr && !std::ranges::contains(wave.damage->cells_at(band * band_rows()), 1)) continue;
      bins_.find_slices(band, painter.slices);
      paint_band(wave, band, painter.slices, keeps_bands_ ? kept_bands_[band] : painter.band);
    }
  });
}

size_t Rasterizer::reserved_bytes() const {
  size_t total = reserved_bytes_of(bins_, pass_pixels_, read_pixels_, filter_);
  for (const Band& band : kept_bands_) total += band.reserved_bytes();
  for (const Painter& painter : painters_) total += painter.band.reserved_bytes();
  return total;
}

}  // namespace gesso::engine
