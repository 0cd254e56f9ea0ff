// One of SDL's renderers shows the rasterizer's pixels as a texture, of which only the changed parts are sent.

#include "desktop/presenter.h"

namespace gesso::engine {
namespace {

class TexturePresenter final : public Presenter {
 public:
  TexturePresenter(SDL_Window* window, const char* renderer, bool vsync) : name_(renderer) {
    reach_stage(Backend::opengl, Stage::device);
    renderer_.reset(checked(SDL(CreateRenderer)(window, renderer), "make a renderer"));
    reach_stage(Backend::opengl, Stage::surface);
    SDL(SetRenderVSync)(renderer_.get(), vsync ? 1 : 0);
    if (!name_.starts_with("opengl")) return;
    constexpr unsigned kGlRenderer = 0x1F01;
    auto* const get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL(GL_GetProcAddress)("glGetString"));
    name_ = checked(checked(get_string, "find glGetString")(kGlRenderer), "name the GPU");
  }

  std::string device_name() const override { return name_; }

  Presented draw(const DisplayList& /*list*/, const PixelBox& /*size*/, bool /*is_whole*/) override {
    return Presented::declined;
  }

  Presented show(const Pixmap& pixels, std::span<const PixelBox> changed) override {
    reach_stage(Backend::opengl, Stage::present);
    SDL_Renderer* renderer = renderer_.get();
    if (texture_ == nullptr || texture_->w != pixels.width || texture_->h != pixels.height) {
      texture_.reset(checked(
          SDL(CreateTexture)(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STATIC, pixels.width, pixels.height),
          "make a texture"));
    }
    for (const PixelBox& box : changed) {
      const SDL_Rect rect = sdl_rect(box);
      checked(SDL(UpdateTexture)(texture_.get(), &rect, pixels.at(box.left, box.top), static_cast<int>(pixels.stride)),
              "send pixels");
    }
    const SDL_FRect whole{0, 0, static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
    PixelBox shown{};
    checked(SDL(RenderClear)(renderer) && SDL(RenderTexture)(renderer, texture_.get(), nullptr, &whole) &&
                SDL(RenderPresent)(renderer) && SDL(GetRenderOutputSize)(renderer, &shown.right, &shown.bottom),
            "present");
    return shown == pixels.bounds() ? Presented::ok : Presented::out_of_date;
  }

 private:
  std::string name_;
  SdlPointer<SDL_Renderer> renderer_;
  SdlPointer<SDL_Texture> texture_;
};

}  // namespace

std::unique_ptr<Presenter> texture_presenter(SDL_Window* window, const char* renderer, bool vsync) {
  return std::make_unique<TexturePresenter>(window, renderer, vsync);
}

}  // namespace gesso::engine
