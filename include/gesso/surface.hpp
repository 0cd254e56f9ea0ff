#pragma once

#include <algorithm>
#include <span>

#include "gesso/canvas.hpp"
#include "gesso/handle.hpp"

namespace gesso {

using wire::EngineStats;
using wire::PixelRect;

/// What the engine holds, and its latest frame on any surface.
inline EngineStats stats() { return ask<EngineStats, gesso_engine_stats>(gesso_stats); }

/// Caps the bytes of all caches together.
inline void set_cache_budget(uint64_t bytes) {
  shake_hands();
  check(gesso_set_cache_budget(bytes));
}

/// Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default.
inline void set_work_budget(uint64_t units) {
  shake_hands();
  check(gesso_set_work_budget(units));
}

/// Pixels to draw on. One thread at a time may use it.
class Surface : public PixelSource<Surface> {
 public:
  /// With pixels of its own, which start out zero.
  Surface(int width, int height, PixelFormat format = PixelFormat::bgra_premultiplied)
      : width_(width), height_(height) {
    // A size out of range gets no memory, and is then refused by name.
    const bool is_in_range = std::min(width, height) >= 0 && std::max(width, height) <= GESSO_MAX_TARGET_SIDE;
    const int stride = is_in_range ? 4 * width : 0;
    memory_ = Handle(gesso_buffer_create, static_cast<uint64_t>(stride) * static_cast<uint64_t>(height));
    borrow(memory_.bytes(), stride, format);
  }

  /// On the caller's pixels, which must stay in place as long as the surface does. `stride` is in bytes.
  Surface(std::span<uint8_t> pixels, int width, int height, int stride, PixelFormat format)
      : width_(width), height_(height) {
    borrow(pixels, stride, format);
  }

  int width() const { return width_; }
  int height() const { return height_; }
  std::span<uint8_t> pixels() const { return pixels_; }
  gesso_handle handle() const { return handle_ == nullptr ? 0 : handle_->handle.get(); }

  /// Caps the threads that draw a frame. 0 allows all.
  void set_threads(int threads) { check(gesso_surface_set_threads(handle(), threads)); }

  /// Chooses what draws the frames. The default is the CPU.
  void set_backend(Backend backend) { check(gesso_surface_set_backend(handle(), static_cast<gesso_backend>(backend))); }

  /// While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next frame
  /// whole.
  void track_damage(bool enabled = true) { check(gesso_surface_track_damage(handle(), enabled)); }

  /// What the latest frame repainted.
  std::vector<PixelRect> damage() const { return Handle(gesso_surface_damage, handle()).values<PixelRect>(); }

  /// Draws what `canvas` holds, whole or not at all, and resets it.
  FrameStats submit(Canvas& canvas) {
    gesso_frame_stats stats{};
    const gesso_status status = gesso_surface_submit(handle(), canvas.batch().data(), canvas.batch().size(), &stats);
    if (status == GESSO_STATUS_BUSY) throw Error(status);  // The recording is kept for another try.
    canvas.reset();
    check(status);
    return std::bit_cast<FrameStats>(stats);
  }

  /// Draws the frame that `paint` records.
  template <std::invocable<Canvas&> Paint>
  FrameStats draw(Paint&& paint) {
    // The thread's canvas is taken rather than used in place, so that `paint` may draw on another surface.
    Canvas canvas = swap_spare({});
    std::forward<Paint>(paint)(canvas);
    const FrameStats stats = submit(canvas);
    swap_spare(std::move(canvas));
    return stats;
  }

  /// A texture with a copy of the pixels.
  Texture snapshot() const { return Texture({std::as_bytes(pixels_), width_, height_, stride_, format_}); }

 private:
  friend class PixelSource<Surface>;

  const SharedHandle* current() const { return handle_.get(); }

  static Canvas swap_spare(Canvas canvas) {
    thread_local bool is_gone = false;  // The destructors of statics come after the thread's, and may draw.
    struct Spare {
      ~Spare() { is_gone = true; }
      Canvas canvas;
    };
    if (is_gone) return {};
    thread_local Spare spare;
    return std::exchange(spare.canvas, std::move(canvas));
  }

  void borrow(std::span<uint8_t> pixels, int stride, PixelFormat format) {
    pixels_ = pixels;
    stride_ = stride;
    format_ = format;
    handle_ = std::make_unique<SharedHandle>(Handle(gesso_surface_create, pixels.data(), pixels.size(), width_, height_,
                                                    stride, static_cast<gesso_pixel_format>(format)));
  }

  int width_;
  int height_;
  int stride_ = 0;
  PixelFormat format_{};
  Handle memory_;
  std::span<uint8_t> pixels_;
  std::unique_ptr<SharedHandle> handle_;
};

}  // namespace gesso
