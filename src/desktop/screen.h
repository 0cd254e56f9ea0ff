#pragma once

#include "desktop/presenter.h"
#include "raster/repainter.h"
#include "raster/surface.h"

namespace gesso::engine {

/// Gets batches on to one window, whatever fails on the way.
///
/// A frame that draws over the last one goes through pixels that are kept here, so a back end never holds the only
/// copy.
class Screen {
 public:
  Screen(SDL_Window* window, Backend backend, bool vsync);

  /// Returns false if the window needs another frame.
  bool present(std::span<const std::byte> batch, const PixelBox& size);

  /// The same, for a drawing of the engine's. Once a window has had one, it gets no more batches.
  bool present(const Drawing& drawing, const PixelBox& size);

  bool shows_last_frame() const { return shown_ != Shown::nothing; }

  /// For when the system has thrown away what the window showed.
  void invalidate() { shown_ = Shown::nothing; }

  Backend backend() const { return chain_.backend(); }
  const std::string& reasons() const { return chain_.reasons(); }

 private:
  enum class Shown : uint8_t { nothing, a_list, the_kept_pixels };

  Shown start_frame(const PixelBox& size);
  std::span<const PixelBox> paint_kept(const PixelBox& size);
  void resize_kept(const PixelBox& size);
  void capture(std::span<const std::byte> batch, const PixelBox& size);

  BackendChain<Presenter> chain_;
  Shown shown_ = Shown::nothing;
  DisplayList list_;
  PathBuilder path_;

  // The last frame is this list, unless its size is empty. Then it is the kept pixels.
  DisplayList last_list_;
  PixelBox last_size_{};
  std::vector<uint32_t> kept_memory_;
  Pixmap kept_{};
  Repainter repainter_;
  Rasterizer rasterizer_;

  std::vector<uint32_t> captured_memory_;
  Pixmap captured_{};
};

}  // namespace gesso::engine
