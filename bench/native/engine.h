#pragma once

#include <memory>

#include "scene.h"

namespace bench {

/// A renderer that has one scene ready, with its paths and paints prebuilt.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Draws the background, and then the content moved right and down by `shift`.
  virtual void draw(double shift) = 0;
};

/// `pixels` holds the scene's size in premultiplied BGRA. Both must outlast the engine.
std::unique_ptr<Engine> start_gesso(const Scene& scene, uint8_t* pixels, int threads);
std::unique_ptr<Engine> start_blend2d(const Scene& scene, uint8_t* pixels, int threads);
std::unique_ptr<Engine> start_cairo(const Scene& scene, uint8_t* pixels);

}  // namespace bench
