#pragma once

#include "support/image.h"

namespace gesso::test {

/// Compares a frame on white with tests/pictures/NAME.png. If they differ, the frame is saved for a look.
inline void expect_picture(const std::string& name, int width, int height, const Painter& paint) {
  const std::filesystem::path file = GESSO_SOURCE_DIR "/tests/pictures/" + name + ".png";
  const std::filesystem::path saved = GESSO_BINARY_DIR "/" + name + ".png";
  const auto draw_and_compare = [&](Backend backend) {
    Surface surface(width, height);
    surface.set_backend(backend);
    surface.draw([&](Canvas& canvas) { paint(canvas.clear(~0U)); });

    // Instruction sets round reciprocals and fused sums differently.
    if (exists(file) && look_alike(Image::of(surface), Image::of(Texture::read(file)))) return;
    surface.write_png(saved);
    ADD_FAILURE() << file << " is missing or differs. If " << saved << " looks right, copy it there.";
  };
  on_each_target([&] { draw_and_compare(Backend::cpu); });
  SCOPED_TRACE("on the GPU");
  if (!testing::Test::HasFailure()) draw_and_compare(Backend::vulkan);
}

}  // namespace gesso::test
