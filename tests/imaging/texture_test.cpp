// Uploads, revisions, and the memory that textures and their copies take.

#include <thread>

#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

constexpr Color kRed = 0xFFFF0000;
constexpr Color kGreen = 0xFF00FF00;

TEST_ON_EACH_TARGET(Texture, AnUploadTakesAnyStrideAndChannelOrder) {
  const std::vector<uint8_t> bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 9, 10, 11, 12, 13, 14, 15, 0};
  const auto read = [&](PixelFormat format) {
    return Image::of(Texture({std::as_bytes(std::span(bytes).subspan(1)), 2, 2, 11, format})).pixels;
  };
  EXPECT_THAT(read(PixelFormat::rgba_straight), testing::ElementsAre(0x04010203, 0x08050607, 0x0C090A0B, 0x000D0E0F));
  EXPECT_THAT(read(PixelFormat::bgra_opaque), testing::ElementsAre(0xFF030201, 0xFF070605, 0xFF0B0A09, 0xFF0F0E0D));
}

TEST(Texture, ABadUploadIsRefusedAndChangesNothing) {
  const Image image = Image::flat(4, 4, kGreen);
  Texture texture = Image::flat(4, 4, kRed).texture();
  const auto upload = [&](Pixels pixels, int x = 0) { return [=, &texture] { texture.upload(pixels, x, 0); }; };
  EXPECT_THAT(upload({image.view().bytes, 4, 4, 15}),
              IsRefused(Status::invalid_argument, "stride: 15 bytes are too few"));
  EXPECT_THAT(upload({image.view().bytes, 4, 5}), IsRefused(Status::invalid_argument, "pixels: 64 bytes are too few"));
  EXPECT_THAT(upload(image.view(), 1), IsRefused(Status::invalid_argument, "reach outside 4x4"));
  EXPECT_THAT([&] { Texture({image.view().bytes, 0, 4}); }, IsRefused(Status::invalid_argument, "is empty"));
  const Surface surface(1, 1);
  EXPECT_THAT([&] { check(gesso_texture_upload(surface.handle(), 0, 0, image.pixels.data(), 64, 1, 1, 4, 0)); },
              IsRefused(Status::invalid_handle, "not texture"));
  EXPECT_EQ(texture.revision(), 1);
  EXPECT_EQ(texture.read_pixel(3, 3), kRed);
}

TEST(Texture, EachDrawShowsThePixelsOfItsMoment) {
  Texture texture = Image::flat(2, 1, kRed).texture();
  const Frame frame(6, 1, [&](Canvas& canvas) {
    canvas.draw_image(texture, 0, 0);
    texture.upload(Image::flat(1, 1, kGreen).view(), 1, 0);
    canvas.draw_image(texture, 2, 0);
    texture.upload(Image::flat(2, 1, 0x80FFFFFF).view());
    canvas.draw_image(texture, 4, 0);
  });
  EXPECT_THAT(frame.pixels, testing::ElementsAre(kRed, kRed, kRed, kGreen, 0x80808080, 0x80808080));
  EXPECT_EQ(texture.revision(), 3);
}

TEST(Texture, CachedCopiesFollowUploadsAndGoWithTheTexture) {
  const EngineStats before = stats();
  {
    Texture texture = Image::flat(64, 64, kRed).texture();
    const Painter paint = [&](Canvas& canvas) { canvas.draw_image(texture, 1, 0).draw_image(texture, {0, 0, 1, 1}); };
    EXPECT_THAT(Frame(2, 1, paint).pixels, testing::Each(kRed));
    EXPECT_GT(stats().cache_bytes, before.cache_bytes);
    EXPECT_EQ(stats().live_handles, before.live_handles + 1);
    texture.upload(Image::flat(64, 64, kGreen).view());
    EXPECT_THAT(Frame(2, 1, paint).pixels, testing::Each(kGreen));
  }
  EXPECT_EQ(stats().cache_bytes, before.cache_bytes);
  EXPECT_EQ(stats().live_handles, before.live_handles);
}

TEST(Texture, StreamingTakesNoMoreMemory) {
  const Image video = Image::flat(640, 360, kRed);
  Texture texture = video.texture();
  Surface surface(640, 360);
  const auto next_frame = [&] {
    texture.upload(video.view());
    surface.draw([&](Canvas& canvas) { canvas.draw_image(texture, 0, 0); });
    return std::pair{stats().native_bytes, texture.handle()};
  };
  const uint64_t cached = stats().cache_bytes;
  EXPECT_EQ(next_frame(), next_frame());
  EXPECT_EQ(stats().cache_bytes, cached);
}

TEST(Cache, ItsBudgetChangesNoPixel) {
  Random random(1);
  const Texture texture = Image::noise(300, 300, random).texture();
  const Painter zoom = [&](Canvas& canvas) {
    for (int side = 290; side > 0; side -= 17) canvas.draw_image(texture, {0.5, 0, double(side), double(side)});
  };
  const uint64_t usual = stats().cache_budget;
  const Frame expected(300, 300, zoom);
  for (const uint64_t budget : {200'000, 0}) {
    EXPECT_GT(stats().cache_bytes, budget);
    set_cache_budget(budget);
    EXPECT_EQ(difference(expected, Frame(300, 300, zoom)), 0);
    EXPECT_LE(stats().cache_bytes, budget);
  }
  set_cache_budget(usual);
}

TEST(Stats, TellOfNativeBytesAndTheLastFrame) {
  const uint64_t before = stats().native_bytes;
  const Texture texture = Image::flat(500, 500, kRed).texture();
  EXPECT_NEAR(double(stats().native_bytes - before), 1e6, 1e3);
  const Frame frame(9, 9, [](Canvas& canvas) { canvas.fill_rect(0, 0, 5, 5).fill_rect(NAN, 0, 1, 1); });
  EXPECT_EQ(stats().last_records, 2);
  EXPECT_EQ(stats().last_skipped_shapes, 1);
  EXPECT_EQ(stats().last_nanoseconds, frame.stats.nanoseconds);
  EXPECT_GT(frame.stats.nanoseconds, 0);
}

TEST(Texture, AFrameNeverSeesHalfAnUpload) {
  Texture texture = Image::flat(300, 200, kRed).texture();
  const gesso_handle handle = texture.handle();
  const std::jthread uploader([&](const std::stop_token& stop) {
    const std::array images{Image::flat(300, 200, kGreen), Image::flat(300, 200, kRed)};
    for (int i = 0; !stop.stop_requested(); ++i)
      check(gesso_texture_upload(handle, 0, 0, images[i % 2].pixels.data(), 240'000, 300, 200, 1200, 0));
  });
  for (int i = 0; i < 60; ++i) {
    const Frame frame(150, 100, [&](Canvas& canvas) {
      canvas.draw_image(texture, {0, 0, 150.0 * (1 + i % 2), 100.0 * (1 + i % 2)});
    });
    ASSERT_EQ(std::ranges::count(frame.pixels, frame.at(0, 0)), 15'000);
  }
}

}  // namespace
}  // namespace gesso::test
