// Drawing textures, against filters that are worked out in doubles.

#include "support/image.h"
#include "support/errors.h"

namespace gesso::test {
namespace {

constexpr int kSide = 70;
constexpr Color kRed = 0xFFFF0000;
constexpr Color kGreen = 0xFF00FF00;

int spread_index(int at, int size, Spread spread) {
  const int period = spread == Spread::repeat ? size : 2 * size;
  if (spread == Spread::repeat || spread == Spread::reflect) at = (at % period + period) % period;
  return std::clamp(spread == Spread::reflect ? std::min(at, period - 1 - at) : at, 0, size - 1);
}

double kernel(Sampling sampling, double offset) {
  const double d = std::abs(offset);
  if (sampling == Sampling::nearest) return offset > -0.5 && offset <= 0.5;
  if (sampling == Sampling::bilinear) return std::max(1 - d, 0.0);
  return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

Shade sampled(const Image& image, Point at, Sampling sampling, Spread spread_x = Spread::pad,
              Spread spread_y = Spread::pad) {
  Shade sum{};
  for (int i = 0; i < 25; ++i) {
    const int x = int(std::floor(at.x)) + i % 5 - 2;
    const int y = int(std::floor(at.y)) + i / 5 - 2;
    const double weight = kernel(sampling, x + 0.5 - at.x) * kernel(sampling, y + 0.5 - at.y);
    sum = sum + image.shade(spread_index(x, image.width, spread_x), spread_index(y, image.height, spread_y)) * weight;
  }
  const double alpha = std::clamp(sum.alpha(), 0.0, 1.0);
  for (double& value : sum) value = std::clamp(value, 0.0, alpha);
  return sum;
}

// Premultiplying and each of the two axes round once.
constexpr double kSampleBound = 1.6;

TEST(Image, PatternsFollowTheirFilterAndSpread) {
  for_seeds(60, [](Random& random) {
    const Image image =
        Image::noise(1 + random.below(40), 1 + random.below(20), random, random.coin() ? 0xFF000000 : 0);
    Matrix matrix = random.matrix(20);
    for (double* part : {&matrix.a, &matrix.b, &matrix.c, &matrix.d}) *part *= 3;
    const Pattern pattern{image.texture(), Spread(random.below(3)), Spread(random.below(3)), matrix};
    const auto sampling = Sampling(random.below(3));
    on_each_target([&] {
      const Frame frame(kSide, kSide, [&](Canvas& canvas) {
        canvas.set_paint(pattern).set_sampling(sampling).fill_rect(0, 0, kSide, kSide);
      });
      expect_pixels(
          frame,
          [&](int x, int y) -> std::optional<Shade> {
            const Point at = unmapped(matrix, x, y);
            if (std::min(std::abs(std::remainder(at.x, 1)), std::abs(std::remainder(at.y, 1))) < 1e-3)
              return std::nullopt;
            return sampled(image, at, sampling, pattern.spread_x, pattern.spread_y);
          },
          kSampleBound);
    });
  });
}

TEST_ON_EACH_TARGET(Image, APatternWithNoSpreadEndsAtItsEdges) {
  const Pattern pattern{Image::flat(10, 6, kRed).texture(), Spread::none, Spread::none, {2.4, 1.8, -1.8, 2.4, 25, 9}};
  EXPECT_NEAR(
      Frame(kSide, kSide, [&](Canvas& canvas) { canvas.set_paint(pattern).fill_rect(0, 0, kSide, kSide); }).ink(), 540,
      2);
}

TEST_ON_EACH_TARGET(Image, AtWholePixelsItIsCopiedExactly) {
  Random random(1);
  for (const int side : {23, 300}) {  // A sprite, and one that is too large to be.
    const Image image = Image::premultiplied_noise(side, 41, random);
    for (const Sampling sampling : {Sampling::nearest, Sampling::bilinear, Sampling::bicubic}) {
      const Frame frame(kSide, kSide, [&](Canvas& canvas) {
        canvas.set_sampling(sampling).clip_rect(0, 0, kSide, 40).draw_image(image.texture(), -3, 7);
      });
      expect_pixels(
          frame, [&](int x, int y) { return x + 3 < side && y >= 7 && y < 40 ? image.shade(x + 3, y - 7) : Shade{}; },
          0);
    }
  }
}

/// Bilinear with padded edges, times the coverage of the rectangle, is bilinear with transparent surroundings.
TEST_ON_EACH_TARGET(Image, BetweenPixelsItIsFilteredAndTinted) {
  for_seeds(12, [](Random& random) {
    const int width = random.coin() ? 30 : 280;
    const Image image = Image::premultiplied_noise(width, 25, random);
    const Image framed(
        width + 2, 27, [&](int x, int y) { return x % (width + 1) == 0 || y % 26 == 0 ? 0 : image.at(x - 1, y - 1); },
        image.format);
    const Point at = random.point(-10, 55);
    const Color tint = random.coin() ? ~0U : 0xCCFF9933;
    const Frame frame(kSide, kSide,
                      [&](Canvas& canvas) { canvas.set_tint(tint).draw_image(image.texture(), at.x, at.y); });
    expect_pixels(
        frame,
        [&](int x, int y) {
          Shade shade = sampled(framed, {x + 1.5 - at.x, y + 1.5 - at.y}, Sampling::bilinear);
          for (int i = 0; i < 4; ++i) shade[i] *= Shade::of(tint).premultiplied()[i];
          return shade;
        },
        kSampleBound + 0.5);
  });
}

TEST_ON_EACH_TARGET(Image, NothingBleedsInFromOutsideTheSource) {
  const Texture atlas =
      Image(90, 90, [](int x, int y) { return x >= 21 && x < 62 && y >= 9 && y < 50 ? kGreen : kRed; }).texture();
  for_seeds(40, [&](Random& random) {
    const double side = random.below(3) == 0 ? 41 : random.real(2, 60);
    const Frame frame(kSide, kSide, [&](Canvas& canvas) {
      canvas.transform(random.matrix(35)).set_sampling(Sampling(random.below(3)));
      canvas.draw_image(atlas, {21, 9, 41, 41}, {-side / 2, -side / 2, side, side});
      canvas.draw_image_uv(atlas, {21 / 90.0F, 0.1F}, {62 / 90.0F, 50 / 90.0F}, {0, 0, side, side});
    });
    EXPECT_GT(frame.ink(), 0);
    for (const uint32_t pixel : frame.pixels) ASSERT_EQ(pixel & 0xFF0000, 0);
  });
}

TEST(Image, AShrunkCheckerboardIsFlatGray) {
  const Texture board = Image(5400, 3615, [](int x, int y) { return (x + y) % 2 == 0 ? 0xFF000000 : ~0U; }).texture();
  const auto gray = [](int, int) { return Shade{{0.5, 0.5, 0.5, 1}}; };
  expect_pixels(Frame(160, 107, [&](Canvas& canvas) { canvas.draw_image(board, {0, 0, 160, 107}); }), gray, 1);
  for (const double scale : {0.03, 0.11, 0.37}) {
    expect_pixels(
        Frame(kSide, kSide, [&](Canvas& canvas) { canvas.rotate(0.3).scale(scale).draw_image(board, -900, -900); }),
        gray, 2);
  }
}

TEST_ON_EACH_TARGET(Image, ShrinkingKeepsPlacesAndIgnoresTheColorOfWhatIsTransparent) {
  const Texture ramp = Image(256, 200, [](int x, int y) { return y % 2 == 0 ? 0xFF000000 | x : 0x00FF0000; }).texture();
  for (const double width : {64.0, 50.5, 21.0}) {
    expect_pixels(
        Frame(kSide, 20, [&](Canvas& canvas) { canvas.draw_image(ramp, {0, 0, width, 20}); }),
        [&](int x, int y) -> std::optional<Shade> {
          if (x < 2 || x > width - 3 || y % 19 == 0) return std::nullopt;
          return Shade{{((x + 0.5) * 256 / width - 0.5) / 510, 0, 0, 0.5}};
        },
        2);
  }
}

TEST(Image, ReversedCornersFlipItAndWhatIsOutsideTheTextureIsLeftOut) {
  const Texture texture = Image(2, 1, [](int x, int) { return x == 0 ? kRed : kGreen; }).texture();
  EXPECT_THAT(Frame(2, 1, [&](Canvas& canvas) { canvas.draw_image_uv(texture, {1, 0}, {0, 1}, {0, 0, 2, 1}); }).pixels,
              testing::ElementsAre(kGreen, kRed));
  EXPECT_THAT(Frame(4, 1, [&](Canvas& canvas) { canvas.draw_image(texture, {-1, 0, 4, 1}, {0, 0, 4, 1}); }).pixels,
              testing::ElementsAre(0, kRed, kGreen, 0));
}

TEST_ON_EACH_TARGET(NinePatch, CornersKeepTheirSizeAndPartsLeaveNoSeam) {
  const auto part = [](int at, int size) { return at < 3 ? 0 : at < size - 4 ? 1 : 2; };
  const auto patches = [&](int width, int height) {
    return Image(width, height, [&](int x, int y) { return 0xFF000000 | part(x, width) << 14 | part(y, height) << 6; });
  };
  const Texture texture = patches(9, 9).texture();
  EXPECT_EQ(
      Frame(50, 30, [&](Canvas& canvas) { canvas.draw_nine_patch(texture, {3, 3, 2, 2}, {0, 0, 50, 30}); }).pixels,
      patches(50, 30).pixels);
  const Frame scaled(kSide, kSide,
                     [&](Canvas& canvas) { canvas.scale(1.5).draw_nine_patch(texture, {3, 3, 2, 2}, {0, 0, 40, 40}); });
  for (int i = 0; i < 3600; ++i) ASSERT_GE(scaled.alpha(i % 60, i / 60), 254);
  EXPECT_THAT(
      [&] { Frame(9, 9, [&](Canvas& canvas) { canvas.draw_nine_patch(texture, {3, 3, 7, 2}, {0, 0, 9, 9}); }); },
      IsRefused(Status::invalid_argument, "field center"));
}

TEST(Sprites, InBulkTheyAreAsIfDrawnOneByOne) {
  Random random(2);
  const Texture atlas = Image::noise(64, 32, random).texture();
  std::vector<Sprite> sprites;
  std::vector<Color> tints;
  for (int i = 0; i < 40; ++i) {
    const auto side = float(i % 3 == 0 ? 24 : 16);
    sprites.push_back({float(i % 4 * 16), 8, 16, 16, float(random.real(-9, 65)), float(random.below(65)), side, side,
                       i % 5 == 0 ? 0.5F : 0});
    tints.push_back(random.color());
  }
  const Frame one_by_one(kSide, kSide, [&](Canvas& canvas) {
    for (size_t i = 0; i < sprites.size(); ++i) {
      const Sprite& s = sprites[i];
      canvas.save().set_tint(tints[i]).translate(s.x + s.width / 2.0, s.y + s.height / 2.0).rotate(s.radians);
      canvas.draw_image(atlas, {s.source_x, 8, 16, 16}, {-s.width / 2, -s.height / 2, s.width, s.height}).restore();
    }
  });
  EXPECT_EQ(
      difference(one_by_one, Frame(kSide, kSide, [&](Canvas& canvas) { canvas.draw_sprites(atlas, sprites, tints); })),
      0);
}

TEST_ON_EACH_TARGET(Pattern, ALineOnTheEdgeOfATileKeepsItsWeightWhenShrunk) {
  const Texture tile = Image(16, 16, [](int x, int /*y*/) { return x == 0 ? 0xFF000000 : 0; }).texture();
  for (const double scale : {0.5, 0.25, 0.125}) {
    const Frame frame(160, 160, [&](Canvas& canvas) {
      canvas.set_paint(Pattern{.texture = tile, .matrix = {scale, 0, 0, scale, 0, 0}}).fill_rect(0, 0, 160, 160);
    });
    EXPECT_NEAR(frame.ink() / (160 * 160), 1.0 / 16, 1.0 / 255) << scale;
  }
}

}  // namespace
}  // namespace gesso::test
