// The GPU renderer off screen, with the rasterizer as its oracle.

#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "desktop/gpu_backend.h"
#include "scene/batch_decoder.h"
#include "support/command.h"
#include "support/faults.h"
#include "support/heap.h"
#include "support/random_drawing.h"

namespace gesso::test {
namespace {

using engine::Stage;

Surface gpu_surface(int width, int height, PixelFormat format = PixelFormat::bgra_premultiplied) {
  Surface surface(width, height, format);
  surface.set_backend(Backend::vulkan);
  return surface;
}

int byte_difference(const Surface& a, const Surface& b) {
  int most = 0;
  for (size_t i = 0; i < a.pixels().size(); ++i) most = std::max(most, std::abs(a.pixels()[i] - b.pixels()[i]));
  return most;
}

void draw_images_and_glyphs(Canvas& canvas, const Texture& texture) {
  canvas.clear(~0U).draw_image(texture, 2, 2).draw_image(texture, {20, 2, 30, 30}).draw_text("Lost", 9, 50);
}

TEST(Gpu, RandomDrawingMatchesTheRasterizer) {
  const RandomDrawing drawing(true);
  Surface cpu(RandomDrawing::kWidth, RandomDrawing::kHeight);
  Surface gpu = gpu_surface(cpu.width(), cpu.height());
  int frames_on_gpu = 0;
  const Faults counting([&](Backend backend, Stage stage) {
    frames_on_gpu += backend == Backend::vulkan && stage == Stage::present ? 1 : 0;
    return false;
  });
  for (int seed = 0; seed < 1500 && !HasFailure(); seed += 3) {
    for (Surface* surface : {&cpu, &gpu}) {
      surface->draw([&](Canvas& canvas) {
        canvas.clear(0xC04080C0).set_color(0xFFE0C020).fill_circle(150, 85, 60);
        for (int i = 0; i < 3; ++i) drawing.draw(canvas, seed + i);
      });
    }
    // The rasterizer rounds to bytes after sampling, tinting, coverage and blending, and a shader only once.
    EXPECT_LE(byte_difference(cpu, gpu), 4) << "seed " << seed;
  }
  EXPECT_EQ(frames_on_gpu, 500);
}

/// The shader of each draw call.
std::vector<engine::Shading> shadings_of(Canvas& canvas, int side) {
  engine::DisplayList list;
  engine::PathBuilder scratch;
  engine::decode_batch(canvas.batch(), side, side, 1, list, scratch);
  engine::Planner planner;
  std::vector<engine::Shading> shadings;
  for (const engine::Step& step : planner.plan(list, side, side, 1)->steps) {
    if (step.kind == engine::Step::Kind::draw) shadings.push_back(step.shading);
  }
  return shadings;
}

TEST(Gpu, LargeShapesGetTheirOwnShadersAndSmallOnesShareADrawCall) {
  using enum engine::Shading;
  const Texture icon = Image::flat(8, 8, 0x80FF0000).texture();
  Canvas canvas;
  canvas.clear(~0U).fill_rect(0, 0, 500, 500).draw_image(icon, {0, 0, 500, 500});
  for (int i = 0; i < 50; ++i) canvas.fill_rect(10 * i, 0, 8, 8).draw_image(icon, 10 * i, 10);
  EXPECT_THAT(shadings_of(canvas, 512), testing::ElementsAre(color, texture, any));
}

TEST(Gpu, TheValidationLayerIsWatching) {
  const Surface surface = gpu_surface(1, 1);
  EXPECT_THAT(contents_of("/proc/self/maps"), testing::HasSubstr("libVkLayer_khronos_validation"))
      << "run it through CTest";
}

TEST(Gpu, PixelsThatNothingDrewKeepTheirBits) {
  for (int format = 0; format < 6; ++format) {
    Surface surface = gpu_surface(9, 1, PixelFormat(format));
    std::ranges::fill(surface.pixels(), 0x21);
    surface.draw([](Canvas& canvas) { canvas.set_color(0xFFFF0000).fill_rect(4, 0, 1, 1); });
    EXPECT_EQ(surface.read_pixel(4, 0), 0xFFFF0000);
    EXPECT_EQ(std::ranges::count(surface.pixels(), 0x21), 32) << "format " << format;
  }
}

TEST(Gpu, ATextureIsSentOnceForEachRevisionAndFreedAfterItsRelease) {
  std::optional<Texture> texture = Image::flat(300, 300, 0xFF00FF00).texture();
  engine::GpuBackend gpu;
  gpu.frame.resize(64, 64);
  const auto draw = [&] {
    Canvas canvas;
    canvas.clear(0);
    if (texture) canvas.draw_image(*texture, 0, 0);
    engine::DisplayList list;
    engine::PathBuilder scratch;
    engine::decode_batch(canvas.batch(), 64, 64, 1, list, scratch);
    gpu.frame.draw(*gpu.planner.plan(list, 64, 64, 1));
    return std::pair<int, int>(gpu.frame.uploaded_bitmaps(), gpu.frame.texture_count());
  };
  EXPECT_EQ(draw(), std::pair(1, 1));
  EXPECT_EQ(draw(), std::pair(1, 1));
  texture->upload(Image::flat(1, 1, 0xFFFF0000).view());
  EXPECT_EQ(draw(), std::pair(2, 1));
  gpu.frame.read([](const engine::Pixmap& pixels) { EXPECT_EQ(pixels.at(0, 0)[2], 255); });
  texture.reset();
  EXPECT_EQ(draw(), std::pair(2, 0));
}

TEST(Gpu, ALargeFrameComesBackWhole) {
  Surface cpu(1000, 1100);
  Surface gpu = gpu_surface(cpu.width(), cpu.height());
  for (const bool clears : {true, false}) {
    for (Surface* surface : {&cpu, &gpu}) {
      surface->draw([&](Canvas& canvas) {
        if (clears) canvas.clear(0x80204060);
        canvas.set_color(0xFFE0C020).fill_rect(clears ? 100 : 500, 0, 9, 1100);
      });
    }
    EXPECT_EQ(byte_difference(cpu, gpu), 0);
  }
}

TEST(Gpu, AFrameThatIsTooLargeForItIsStillDrawn) {
  Surface surface = gpu_surface(20'000, 2);
  surface.draw([](Canvas& canvas) { canvas.fill_rect(19'999, 1, 1, 1); });
  EXPECT_EQ(surface.read_pixel(19'999, 1), 0xFF000000);
}

TEST(Gpu, SurfacesOnSeveralThreadsShareADevice) {
  std::vector<std::jthread> threads;
  for (uint32_t color = 0xFF000001; color <= 0xFF000003; ++color) {
    threads.emplace_back([color] {
      Surface surface = gpu_surface(40, 40);
      for (int frame = 0; frame < 20; ++frame)
        surface.draw([&](Canvas& canvas) { canvas.set_color(color).fill_circle(20, 20, 15); });
      EXPECT_EQ(surface.read_pixel(20, 20), color);
    });
  }
}

TEST(Gpu, OneThatIsNamedReportsItsFailureAndAutomaticGoesOn) {
  Surface named = gpu_surface(9, 9);
  Surface automatic(9, 9);
  const Painter paint = [](Canvas& canvas) { canvas.clear(0xFF123456); };
  {
    const Faults faults([](Backend, Stage stage) { return stage == Stage::present; });
    EXPECT_THAT([&] { named.draw(paint); }, testing::ThrowsMessage<Error>(testing::StrEq("vulkan: an injected fault")));
    EXPECT_EQ(named.read_pixel(0, 0), 0);
    automatic.set_backend(Backend::automatic);
    automatic.draw(paint);
    EXPECT_EQ(automatic.read_pixel(0, 0), 0xFF123456);
  }
  named.draw(paint);
  EXPECT_EQ(named.read_pixel(0, 0), 0xFF123456);
}

struct Usage {
  static int count(const char* folder) { return int(std::distance(std::filesystem::directory_iterator(folder), {})); }

  uint64_t native_bytes = stats().native_bytes;
  int files = count("/proc/self/fd");
  int threads = count("/proc/self/task");
  int64_t heap = heap_bytes();
};

TEST(DeviceLoss, AFrameThatIsDrawnAgainIsChargedOnce) {
  Surface surface = gpu_surface(64, 64);
  const auto draw = [&] {
    surface.draw([](Canvas& canvas) {
      canvas.set_stroke({.width = 9, .cap = LineCap::round, .dashes = {0.1, 0.1}});
      for (int i = 0; i < 50; ++i) canvas.stroke_circle(32, 32, 25);
    });
  };
  uint64_t budget = 100'000;
  for (;; budget += budget / 4) {
    set_work_budget(budget);
    try {
      draw();
      break;
    } catch (const Error& error) {
      ASSERT_EQ(error.status(), Status::limit_exceeded);
    }
  }
  EXPECT_GT(budget, 10'000'000) << "what its size allows on top must be a small part";
  set_work_budget(budget + budget / 3);  // A new back end also pays for fresh memory.
  int presents = 0;
  const Faults faults([&](Backend, Stage stage) { return stage == Stage::present && presents++ == 0; });
  EXPECT_NO_THROW(draw());
  EXPECT_EQ(presents, 2);
  set_work_budget(0);
}

TEST(DeviceLoss, AThousandLeakNothingAndChangeNoPixel) {
  Random random(1);
  const Texture texture = Image::noise(16, 16, random).texture();
  const Painter paint = [&](Canvas& canvas) { draw_images_and_glyphs(canvas, texture); };
  Surface surface = gpu_surface(64, 64);
  surface.draw(paint);
  const Image expected = Image::of(surface);
  int presents = 0;
  int devices = 0;
  const Faults faults([&](Backend, Stage stage) {
    devices += stage == Stage::device ? 1 : 0;
    return stage == Stage::present && presents++ % 2 == 0;
  });
  const auto lose = [&](int times) {
    for (int i = 0; i < times && !HasFailure(); ++i) {
      std::ranges::fill(surface.pixels(), 0);
      surface.draw(paint);
      EXPECT_TRUE(Image::of(surface) == expected);
    }
    return Usage{};
  };
  const Usage before = lose(20);
  const Usage after = lose(1000);
  EXPECT_EQ(devices, 1020);
  EXPECT_EQ(after.native_bytes, before.native_bytes);
  EXPECT_EQ(after.files, before.files);
  EXPECT_EQ(after.threads, before.threads);
  EXPECT_LT(after.heap - before.heap, 1000 * 1024);
}

}  // namespace
}  // namespace gesso::test
