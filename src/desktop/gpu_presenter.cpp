// The GPU draws on a texture, which it then copies to the swapchain.

#include "base/worker_pool.h"
#include "desktop/gpu_backend.h"
#include "desktop/presenter.h"

namespace gesso::engine {
namespace {

class GpuPresenter final : public Presenter {
 public:
  GpuPresenter(SDL_Window* window, bool vsync) : window_(window) {
    reach_stage(Backend::vulkan, Stage::surface);
    checked(SDL(ClaimWindowForGPUDevice)(device(), window), "make a swapchain");
    for (const SDL_GPUPresentMode mode : {SDL_GPU_PRESENTMODE_IMMEDIATE, SDL_GPU_PRESENTMODE_MAILBOX}) {
      if (vsync || !SDL(WindowSupportsGPUPresentMode)(device(), window, mode)) continue;
      SDL(SetGPUSwapchainParameters)(device(), window, SDL_GPU_SWAPCHAINCOMPOSITION_SDR, mode);
      break;
    }
  }

  ~GpuPresenter() override { SDL(ReleaseWindowFromGPUDevice)(device(), window_); }

  std::string device_name() const override { return gpu_.frame.device().name(); }

  Presented draw(const DisplayList& list, const PixelBox& size, bool /*is_whole*/) override {
    const FramePlan* plan = gpu_.planner.plan(list, size.right, size.bottom, max_workers());
    return plan == nullptr ? Presented::declined : present(size, [&] { gpu_.frame.draw(*plan); });
  }

  Presented show(const Pixmap& pixels, std::span<const PixelBox> changed) override {
    return present(pixels.bounds(), [&] { gpu_.frame.write(pixels, changed); });
  }

 private:
  SDL_GPUDevice* device() const { return gpu_.frame.device().get(); }

  template <class Fill>
  Presented present(const PixelBox& size, const Fill& fill) {
    return gpu_.presenting([&] {
      gpu_.frame.resize(size.right, size.bottom);
      fill();
      Commands commands(gpu_.frame.device());
      SDL_GPUTexture* swapchain = nullptr;
      BasicBox<Uint32> shown{};
      checked(SDL(WaitAndAcquireGPUSwapchainTexture)(commands.get(), window_, &swapchain, &shown.right, &shown.bottom),
              "acquire the swapchain");
      const BasicBox<Uint32> both = shown.intersection(size.as<Uint32>());
      const SDL_GPUBlitInfo blit{{gpu_.frame.texture(), 0, 0, 0, 0, both.right, both.bottom},
                                 {swapchain, 0, 0, 0, 0, both.right, both.bottom},
                                 SDL_GPU_LOADOP_CLEAR,
                                 {1, 1, 1, 1}};
      if (swapchain != nullptr) SDL(BlitGPUTexture)(commands.get(), &blit);
      commands.submit();
      return swapchain != nullptr && shown == size.as<Uint32>() ? Presented::ok : Presented::out_of_date;
    });
  }

  SDL_Window* window_;
  GpuBackend gpu_{Device::Users::windows};
};

}  // namespace

std::unique_ptr<Presenter> gpu_presenter(SDL_Window* window, bool vsync) {
  return std::make_unique<GpuPresenter>(window, vsync);
}

}  // namespace gesso::engine
