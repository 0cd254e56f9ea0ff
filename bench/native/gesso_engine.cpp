// Gesso through its C ABI.

#include "engine.h"
#include "scene_recorder.h"

namespace bench {
namespace {

class GessoEngine final : public Engine {
 public:
  GessoEngine(const Scene& scene, uint8_t* pixels, int threads)
      : recorder_(scene),
        surface_({pixels, size_t{4} * scene.width * scene.height}, scene.width, scene.height, 4 * scene.width,
                 gesso::PixelFormat::bgra_premultiplied) {
    surface_.set_threads(threads);
  }

  void draw(double shift) override { surface_.submit(recorder_.record_frame(shift)); }

 private:
  SceneRecorder recorder_;
  gesso::Surface surface_;
};

}  // namespace

std::unique_ptr<Engine> start_gesso(const Scene& scene, uint8_t* pixels, int threads) {
  return std::make_unique<GessoEngine>(scene, pixels, threads);
}

}  // namespace bench
