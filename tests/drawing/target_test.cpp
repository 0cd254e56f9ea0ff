// What ends up in the bytes of a borrowed buffer.

#include "support/frame.h"
#include "support/random.h"

namespace gesso::test {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr std::array kFormats{PixelFormat::bgra_premultiplied, PixelFormat::bgra_straight, PixelFormat::bgra_opaque,
                              PixelFormat::rgba_premultiplied, PixelFormat::rgba_straight, PixelFormat::rgba_opaque};

Bytes one_pixel(PixelFormat format, Bytes pixel, const Painter& paint) {
  Surface(pixel, 1, 1, 4, format).draw(paint);
  return pixel;
}

TEST_ON_EACH_TARGET(Target, ColorsAreStoredPremultiplied) {
  EXPECT_EQ(Frame(1, 1, [](Canvas& canvas) { canvas.clear(0x80402010); }).at(0, 0), 0x80201008);
  EXPECT_EQ(Frame(1, 1, [](Canvas& canvas) { canvas.set_color(0x80402010).fill_rect(0, 0, 1, 1); }).at(0, 0),
            0x80201008);
  EXPECT_EQ(Frame(9, 9, [](Canvas& canvas) { canvas.set_color(0x80402010).fill_ellipse(4, 4, 4, 3); }).at(4, 4),
            0x80201008);
}

TEST_ON_EACH_TARGET(Target, EachFormatHasItsOrderAndAlpha) {
  const Painter fill = [](Canvas& canvas) { canvas.set_color(0x80402010).fill_rect(0, 0, 1, 1); };
  const std::array<Bytes, 6> expected{
      {{8, 16, 32, 128}, {16, 32, 64, 128}, {8, 16, 32, 255}, {32, 16, 8, 128}, {64, 32, 16, 128}, {32, 16, 8, 255}}};
  for (size_t i = 0; i < kFormats.size(); ++i) EXPECT_EQ(one_pixel(kFormats[i], Bytes(4), fill), expected[i]) << i;
}

TEST_ON_EACH_TARGET(Target, ClearReplacesAndAFillBlends) {
  Surface cleared(3, 3);
  Surface filled(3, 3);
  for (const uint32_t alpha : {128, 192, 224}) {
    cleared.draw([](Canvas& canvas) { canvas.clear(0x80FF0000); });
    filled.draw([](Canvas& canvas) { canvas.set_color(0x80FF0000).fill_rect(0, 0, 3, 3); });
    EXPECT_EQ(cleared.read_pixel(1, 1), 0x80FF0000);
    EXPECT_EQ(filled.read_pixel(1, 1), alpha << 24 | 0xFF0000);
  }
}

TEST_ON_EACH_TARGET(Target, ScaleIsNotRounded) {
  const Frame frame(3, 3, [](Canvas& canvas) { canvas.scale(1.5).fill_rect(0, 0, 1, 1); });
  EXPECT_EQ(frame.alpha(0, 0), 255);
  EXPECT_NEAR(frame.alpha(1, 0), 127.5, 0.5);
  EXPECT_NEAR(frame.alpha(1, 1), 63.75, 0.5);
  EXPECT_EQ(frame.alpha(2, 0), 0);
}

TEST_ON_EACH_TARGET(Target, BlendingFollowsSourceOverAndKeepsOpaquePixelsOpaque) {
  for_seeds(2000, [](Random& random) {
    const Color below = random.color() | (random.coin() ? 0xFF000000 : 0);
    const Color above = random.color();
    const double share = random.coin() ? 1 : random.below(256) / 255.0;
    const uint32_t before = Frame(1, 1, [&](Canvas& canvas) { canvas.clear(below); }).at(0, 0);
    const uint32_t after =
        Frame(1, 1, [&](Canvas& canvas) { canvas.clear(below).set_color(above).fill_rect(0, 0, share, 1); }).at(0, 0);
    const double alpha = (above >> 24) / 255.0 * share;
    for (const int shift : {0, 8, 16, 24}) {
      const double source = (above | 0xFF000000) >> shift & 255;
      EXPECT_NEAR(after >> shift & 255, source * alpha + (before >> shift & 255) * (1 - alpha), 0.52);
    }
    EXPECT_TRUE(below < 0xFF000000 || after >= 0xFF000000);
  });
}

TEST_ON_EACH_TARGET(Target, BytesBetweenAndAroundRowsAreUntouched) {
  for_seeds(120, [](Random& random) {
    const int width = 1 + random.below(40);
    const int height = 1 + random.below(40);
    const int stride = 4 * width + random.below(9);
    const int margin = 64 + random.below(8);
    const bool clears = random.coin();
    Bytes memory(size_t(2 * margin + stride * height), 0xA5);
    Surface surface(std::span(memory).subspan(margin), width, height, stride, kFormats[random.below(6)]);
    surface.draw([&](Canvas& canvas) {
      clears ? canvas.clear(0xFF111111) : canvas.set_color(0xFF111111).fill_ellipse(0, 0, 90, 80);
    });
    for (int i = -margin; i < margin + stride * height; ++i) {
      const bool is_pixel = i >= 0 && i / stride < height && i % stride < 4 * width;
      ASSERT_EQ(memory[i + margin], !is_pixel ? 0xA5 : i % stride % 4 == 3 ? 0xFF : 0x11) << i;
    }
  });
}

TEST_ON_EACH_TARGET(Target, PixelsThatNothingDrewKeepTheirBitsInEveryFormat) {
  constexpr int kSide = 37;
  const Painter paint = [](Canvas& canvas) {
    canvas.set_color(0x90336699).stroke_circle(18, 18, 12).stroke_line(0, 0, 30, 37);
  };
  const Frame touched(kSide, kSide, paint);
  for (const PixelFormat format : kFormats) {
    Random random(3);
    Bytes before(size_t{4} * kSide * kSide);
    for (uint8_t& byte : before) byte = uint8_t(random.below(256));
    Bytes after = before;
    Surface(after, kSide, kSide, 4 * kSide, format).draw(paint);
    size_t changed = 0;
    for (size_t i = 0; i < before.size(); ++i) {
      const int x = int(i / 4 % kSide);
      const int y = int(i / 4 / kSide);
      const bool is_near =
          std::abs(std::hypot(x - 17.5, y - 17.5) - 12) < 1.5 || std::abs(x + 0.5 - (y + 0.5) * 30 / 37) < 2;
      ASSERT_TRUE(after[i] == before[i] || is_near) << x << ", " << y;
      changed += after[i] != before[i] ? 1 : 0;
    }
    EXPECT_GT(changed, touched.ink());
  }
}

TEST(Target, ALargeOneHasTheSamePixelsAtAnyAddress) {
  const Painter paint = [](Canvas& canvas) { canvas.clear(0x80336699).fill_circle(800, 500, 490); };
  Surface aligned(3200, 2001);
  std::vector<uint8_t> bytes(aligned.pixels().size() + 1);
  aligned.draw(paint);
  Surface(std::span(bytes).subspan(1), 3200, 2001, 12800, PixelFormat::bgra_premultiplied).draw(paint);
  EXPECT_TRUE(std::ranges::equal(aligned.pixels(), std::span(bytes).subspan(1)));
}

}  // namespace
}  // namespace gesso::test
