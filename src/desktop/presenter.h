#pragma once

#include "desktop/backends.h"
#include "gpu/sdl.h"
#include "scene/display_list.h"

namespace gesso::engine {

/// A graphics error is thrown instead.
enum class Presented : uint8_t {
  ok,
  out_of_date,  // The window has changed, and needs another frame.
  declined,     // Nothing was done. The rasterizer is to draw the frame, for `show`.
};

/// One back end in one window.
class Presenter {
 public:
  virtual ~Presenter() = default;

  virtual std::string device_name() const = 0;

  /// Whether `draw` takes a list that draws over the last frame.
  virtual bool keeps_last_frame() const { return false; }

  /// Draws and presents a list that covers a frame of this size. Unless `is_whole`, the window still has the last one.
  virtual Presented draw(const DisplayList& list, const PixelBox& size, bool is_whole) = 0;

  /// Presents pixels. Those outside `changed` are the same as in the last call.
  virtual Presented show(const Pixmap& pixels, std::span<const PixelBox> changed) = 0;
};

std::unique_ptr<Presenter> gpu_presenter(SDL_Window* window, bool vsync);
std::unique_ptr<Presenter> texture_presenter(SDL_Window* window, const char* renderer, bool vsync);
std::unique_ptr<Presenter> cpu_presenter(SDL_Window* window);

inline std::unique_ptr<Presenter> new_presenter(const BackendEntry& entry, SDL_Window* window, bool vsync) {
  if (entry.backend == Backend::vulkan) return gpu_presenter(window, vsync);
  return entry.backend == Backend::opengl ? texture_presenter(window, entry.name, vsync) : cpu_presenter(window);
}

inline SDL_Rect sdl_rect(const PixelBox& box) { return {box.left, box.top, box.width(), box.height()}; }

}  // namespace gesso::engine
