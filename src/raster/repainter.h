#pragma once

#include "raster/rasterizer.h"

namespace gesso::engine {

/// Draws frames on pixels that still hold the one before, and writes only what changed.
class Repainter {
 public:
  /// The result lasts until the next call. If this throws, the target is untouched.
  std::span<const PixelBox> draw(const DisplayList& list, const Pixmap& target, Rasterizer& rasterizer,
                                 int workers) try {
    const Damage& damage = tracker_.advance(list, target.width, target.height);
    rasterizer.draw(list, target, workers, &damage);
    return damage.boxes;
  } catch (...) {
    forget();
    throw;
  }

  /// Makes the next frame whole.
  void forget() { tracker_.forget(); }

 private:
  DamageTracker tracker_;
};

}  // namespace gesso::engine
