#include "desktop/offscreen.h"

#include <atomic>
#include <optional>

#include "base/worker_pool.h"
#include "desktop/gpu_backend.h"

namespace gesso::engine {
namespace {

/// Pixels that nothing drew keep their bits, even in a format that loses some on the way.
void write_changed(const Pixmap& drawn, const Pixmap& target) {
  std::vector<uint32_t> before(target.width);
  for (int y = 0; y < target.height; ++y) {
    convert_pixels(target.part({0, y, target.width, y + 1}), packed_pixmap(before.data(), target.width, 1));
    const auto* after = reinterpret_cast<const uint32_t*>(drawn.at(0, y));
    for (int x = 0; x < target.width; ++x) {
      PixelBox changed{x, y, x, y + 1};
      while (x < target.width && after[x] != before[x]) changed.right = ++x;
      if (!changed.is_empty()) convert_pixels(drawn.part(changed), target.part(changed));
    }
  }
}

/// Threads share it, as a large frame is tens of megabytes.
void write_back(const Pixmap& drawn, const Pixmap& target, bool is_all_new, int most_workers) {
  constexpr int kPixelsInATurn = 1 << 18;
  const int rows = kPixelsInATurn / target.width;
  std::atomic<int> next = 0;
  share_work(std::min(target.height / rows, most_workers), [&](int /*worker*/) {
    for (int top = next.fetch_add(rows); top < target.height; top = next.fetch_add(rows)) {
      const PixelBox strip{0, top, target.width, std::min(top + rows, target.height)};
      if (is_all_new) {
        convert_pixels(drawn.part(strip), target.part(strip));
      } else {
        write_changed(drawn.part(strip), target.part(strip));
      }
    }
  });
}

class Attempt {
 public:
  explicit Attempt(const BackendEntry& entry) {
    if (entry.backend == Backend::vulkan) gpu_.emplace();
  }

  std::string device_name() const { return gpu_ ? gpu_->frame.device().name() : ""; }

  bool draw(const DisplayList& list, const Pixmap& target, int workers) {
    if (!gpu_) return false;
    const FramePlan* plan = gpu_->planner.plan(list, target.width, target.height, workers);
    if (plan == nullptr) return false;
    GpuFrame& frame = gpu_->frame;
    gpu_->presenting([&] {
      frame.resize(target.width, target.height);
      const PixelBox whole = target.bounds();
      if (!list.covers_target) frame.write(target, {&whole, 1});
      frame.draw(*plan);
      frame.read([&](const Pixmap& drawn) { write_back(drawn, target, list.covers_target, workers); });
    });
    return true;
  }

 private:
  std::optional<GpuBackend> gpu_;
};

class Offscreen final : public Renderer {
 public:
  explicit Offscreen(Backend backend)
      : chain_(backend, [](const BackendEntry& entry) { return std::make_unique<Attempt>(entry); }) {
    chain_.attempt([](Attempt& /*started*/, bool /*is_new*/) {});
  }

  bool draw(const DisplayList& list, const Pixmap& target, int workers) override {
    return chain_.attempt([&](Attempt& attempt, bool /*is_new*/) { return attempt.draw(list, target, workers); });
  }

 private:
  BackendChain<Attempt> chain_;
};

}  // namespace

std::unique_ptr<Renderer> offscreen_renderer(Backend backend) {
  backend = backend_or_default(backend);
  return backend == Backend::cpu || backend == Backend::opengl ? nullptr : std::make_unique<Offscreen>(backend);
}

}  // namespace gesso::engine
