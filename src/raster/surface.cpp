#include "raster/surface.h"

#include <chrono>

#include "base/worker_pool.h"
#include "raster/workspace.h"
#include "scene/batch_decoder.h"

namespace gesso::engine {

Surface::Turn::Turn(Surface& surface) : surface_(surface) {
  if (surface.in_use_.exchange(true)) refuse(Status::busy, "surface", "another thread is using it");
  if (surface.is_retired_) {
    surface.in_use_ = false;
    refuse(Status::invalid_handle, "surface", "it was released");
  }
}

void Surface::Turn::set_threads(int threads) {
  if (threads < 0) refuse(Status::invalid_argument, "threads", "{} is negative", threads);
  surface_.threads_ = threads;
}

void Surface::Turn::track_damage(bool enabled) {
  surface_.repainter_ = enabled ? std::make_unique<Repainter>() : nullptr;
  surface_.damage_ = {};
  surface_.last_author_ = 0;
}

void Surface::draw(const DisplayList& list, Rasterizer& rasterizer, int workers) {
  damage_ = {};
  if (renderer_ != nullptr && renderer_->draw(list, target_, workers)) {
    if (repainter_ != nullptr) repainter_->forget();
  } else if (repainter_ != nullptr) {
    damage_ = repainter_->draw(list, target_, rasterizer, workers);
    return;
  } else {
    rasterizer.draw(list, target_, workers);
  }
  damage_ = {&whole_, 1};
}

template <class Record>
wire::FrameStats Surface::Turn::draw_frame(const Record& record) {
  const auto began = std::chrono::steady_clock::now();

  const int workers = surface_.threads_ == 0 ? max_workers() : std::min(surface_.threads_, max_workers());
  std::unique_ptr<Workspace> workspace = take_workspace();
  surface_.last_author_ = 0;
  std::optional<Rasterizer::HeadStart> head_start;
  if (workers > 1 && surface_.renderer_ == nullptr && surface_.repainter_ == nullptr)
    head_start.emplace(workspace->rasterizer, workspace->list, pixels(), workers);
  const uint32_t records = record(workers, workspace->list, workspace->path);
  surface_.draw(workspace->list, workspace->rasterizer, workers);
  head_start.reset();
  was_covered_ = workspace->list.covers_target;
  const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - began;
  const wire::FrameStats stats{records, workspace->list.skipped_shapes, static_cast<uint64_t>(time.count())};
  give_back(std::move(workspace), stats);
  return stats;
}

wire::FrameStats Surface::Turn::submit(std::span<const std::byte> batch) {
  const WorkMeter meter(batch.size(), pixels().pixel_count());
  return draw_frame([&](int workers, DisplayList& list, PathBuilder& scratch) {
    return decode_batch(batch, pixels().width, pixels().height, workers, list, scratch);
  });
}

void Surface::Turn::submit(const Drawing& drawing, uint64_t author) {
  const WorkMeter meter(0, pixels().pixel_count());
  const bool has_last_frame = surface_.repainter_ != nullptr && surface_.last_author_ == author;
  draw_frame([&](int workers, DisplayList& list, PathBuilder& scratch) {
    record_drawing(drawing, has_last_frame, pixels().bounds(), workers, list, scratch);
    return 0U;
  });
  surface_.last_author_ = author;
}

}  // namespace gesso::engine
