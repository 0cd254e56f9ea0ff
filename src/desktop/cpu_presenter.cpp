// The rasterizer paints straight into the pixels that the window lends, and only what changed is presented.

#include "base/worker_pool.h"
#include "desktop/presenter.h"
#include "raster/repainter.h"

namespace gesso::engine {
namespace {

class CpuPresenter final : public Presenter {
 public:
  explicit CpuPresenter(SDL_Window* window) : window_(window) {
    reach_stage(Backend::cpu, Stage::surface);
    lent();
  }

  ~CpuPresenter() override { SDL(DestroyWindowSurface)(window_); }

  std::string device_name() const override { return "the window's own pixels"; }

  bool keeps_last_frame() const override { return true; }

  Presented draw(const DisplayList& list, const PixelBox& size, bool is_whole) override {
    const SDL_Surface& surface = lent();
    const bool is_bgra = surface.format == SDL_PIXELFORMAT_XRGB8888 || surface.format == SDL_PIXELFORMAT_ARGB8888;
    if (!is_bgra || surface.w != size.right || surface.h != size.bottom) return Presented::declined;
    if (is_whole) repainter_.forget();
    const Pixmap target{static_cast<uint8_t*>(surface.pixels), surface.w, surface.h, static_cast<size_t>(surface.pitch),
                        PixelFormat::bgra_opaque};
    present(repainter_.draw(list, target, rasterizer_, max_workers()));
    return Presented::ok;
  }

  Presented show(const Pixmap& pixels, std::span<const PixelBox> changed) override {
    const SDL_Surface& surface = lent();
    if (surface.w != pixels.width || surface.h != pixels.height) return Presented::out_of_date;
    for (const PixelBox& box : changed) {
      void* to = static_cast<uint8_t*>(surface.pixels) + box.top * surface.pitch +
                 box.left * SDL_BYTESPERPIXEL(surface.format);
      checked(SDL(ConvertPixels)(box.width(), box.height(), SDL_PIXELFORMAT_XRGB8888, pixels.at(box.left, box.top),
                                 static_cast<int>(pixels.stride), surface.format, to, surface.pitch),
              "convert pixels");
    }
    present(changed);
    return Presented::ok;
  }

 private:
  const SDL_Surface& lent() const { return *checked(SDL(GetWindowSurface)(window_), "borrow the window's pixels"); }

  void present(std::span<const PixelBox> changed) {
    reach_stage(Backend::cpu, Stage::present);
    rects_.resize(changed.size());
    std::ranges::transform(changed, rects_.begin(), sdl_rect);
    if (!rects_.empty())
      checked(SDL(UpdateWindowSurfaceRects)(window_, rects_.data(), static_cast<int>(rects_.size())), "present");
  }

  SDL_Window* window_;
  Repainter repainter_;
  Rasterizer rasterizer_;
  std::vector<SDL_Rect> rects_;
};

}  // namespace

std::unique_ptr<Presenter> cpu_presenter(SDL_Window* window) { return std::make_unique<CpuPresenter>(window); }

}  // namespace gesso::engine
