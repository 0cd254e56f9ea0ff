#include "raster/workspace.h"

#include <mutex>
#include <vector>

#include "base/native_bytes.h"

namespace gesso::engine {
namespace {

constexpr size_t kMostIdle = 64;
constexpr size_t kMostIdleBytes = size_t{256} << 20;

struct Idle {
  std::unique_ptr<Workspace> workspace;
  NativeBytes bytes;
};

struct Shelf {
  Shelf() { idle.reserve(kMostIdle); }

  std::mutex mutex;
  std::vector<Idle> idle;
  size_t idle_bytes = 0;
  wire::FrameStats last_frame{};
};

Shelf& shared_shelf() {
  static auto* const shelf = new Shelf;  // A host's threads may still draw while the process exits.
  return *shelf;
}

}  // namespace

std::unique_ptr<Workspace> take_workspace() {
  Shelf& shelf = shared_shelf();
  const std::scoped_lock lock(shelf.mutex);
  if (shelf.idle.empty()) return std::make_unique<Workspace>();
  Idle latest = std::move(shelf.idle.back());
  shelf.idle.pop_back();
  shelf.idle_bytes -= latest.bytes.count();
  return std::move(latest.workspace);
}

void give_back(std::unique_ptr<Workspace> workspace, const wire::FrameStats& stats) {
  workspace->list.clear();
  const size_t bytes = reserved_bytes_of(workspace->list, workspace->path, workspace->rasterizer);
  Shelf& shelf = shared_shelf();
  const std::scoped_lock lock(shelf.mutex);
  shelf.last_frame = stats;
  if (shelf.idle.size() == kMostIdle || shelf.idle_bytes + bytes > kMostIdleBytes) return;
  shelf.idle_bytes += bytes;
  shelf.idle.push_back({std::move(workspace), NativeBytes(bytes)});
}

wire::FrameStats last_frame_stats() {
  Shelf& shelf = shared_shelf();
  const std::scoped_lock lock(shelf.mutex);
  return shelf.last_frame;
}

}  // namespace gesso::engine
