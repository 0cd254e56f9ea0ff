#include "raster/surface.h"

#include <chrono>
#include <memory>
#include <mutex>
#include <vector>

#include "base/native_bytes.h"
#include "base/worker_pool.h"
#include "raster/rasterizer.h"
#include "scene/batch_decoder.h"

namespace gesso::engine {
namespace {

/// All the memory that drawing a frame takes. Surfaces share these, so a new surface starts warm and an idle one is
/// small.
struct Workspace {
  DisplayList list;
  PathBuilder path;
  Rasterizer rasterizer;
};

class WorkspacePool {
 public:
  WorkspacePool() { idle_.reserve(kMostIdle); }

  std::unique_ptr<Workspace> take() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return std::make_unique<Workspace>();
    Idle latest = std::move(idle_.back());
    idle_.pop_back();
    idle_bytes_ -= latest.bytes.count();
    return std::move(latest.workspace);
  }

  void give_back(std::unique_ptr<Workspace> workspace, const wire::FrameStats& stats) {
    workspace->list.clear();
    const size_t bytes = reserved_bytes_of(workspace->list, workspace->path, workspace->rasterizer);
    const std::scoped_lock lock(mutex_);
    last_frame_ = stats;
    if (idle_.size() == kMostIdle || idle_bytes_ + bytes > kMostIdleBytes) return;
    idle_bytes_ += bytes;
    idle_.push_back({std::move(workspace), NativeBytes(bytes)});
  }

  wire::FrameStats last_frame() {
    const std::scoped_lock lock(mutex_);
    return last_frame_;
  }

 private:
  static constexpr size_t kMostIdle = 64;
  static constexpr size_t kMostIdleBytes = size_t{256} << 20;

  struct Idle {
    std::unique_ptr<Workspace> workspace;
    NativeBytes bytes;
  };

  std::mutex mutex_;
  std::vector<Idle> idle_;
  size_t idle_bytes_ = 0;
  wire::FrameStats last_frame_{};
};

WorkspacePool& workspaces() {
  static auto* const pool = new WorkspacePool;  // A host's threads may still draw while the process exits.
  return *pool;
}

}  // namespace

wire::FrameStats last_frame_stats() { return workspaces().last_frame(); }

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
  std::unique_ptr<Workspace> workspace = workspaces().take();
  surface_.last_author_ = 0;
  const uint32_t records = record(workers, workspace->list, workspace->path);
  surface_.draw(workspace->list, workspace->rasterizer, workers);
  was_covered_ = workspace->list.covers_target;
  const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - began;
  const wire::FrameStats stats{records, workspace->list.skipped_shapes, static_cast<uint64_t>(time.count())};
  workspaces().give_back(std::move(workspace), stats);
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
