// Blurs and shadows, against a Gaussian that is summed in full.

#include <numeric>

#include "support/image.h"
#include "support/reference.h"

namespace gesso::test {
namespace {

constexpr int kWidth = 90;
constexpr int kHeight = 70;

using Plane = std::function<Shade(int, int)>;

/// The pixels of the frame, after a blur of a plane that has no edge.
Plane blurred(const Plane& plane, double sigma_x, double sigma_y) {
  const auto weights = [](double sigma) {
    std::vector<double> curve;
    for (int at = -int(4 * sigma + 1); at <= int(4 * sigma + 1); ++at)
      curve.push_back(std::exp(-0.5 * at * at / (sigma * sigma)));
    const double sum = std::accumulate(curve.begin(), curve.end(), 0.0);
    for (double& weight : curve) weight /= sum;
    return curve;
  };
  const std::vector<double> across = weights(sigma_x);
  const std::vector<double> down = weights(sigma_y);
  std::vector<Shade> rows((kHeight + down.size()) * kWidth);
  for (size_t at = 0; at < rows.size(); ++at) {
    for (size_t i = 0; i < across.size(); ++i) {
      rows[at] =
          rows[at] + plane(int(at % kWidth + i - across.size() / 2), int(at / kWidth - down.size() / 2)) * across[i];
    }
  }
  return [=](int x, int y) {
    Shade sum{};
    for (size_t i = 0; i < down.size(); ++i) sum = sum + rows[(y + i) * kWidth + x] * down[i];
    return sum;
  };
}

Image tiles(int width, int height, uint32_t forced = 0) {
  return {width, height, [=](int x, int y) { return Random(x / 13 * 100 + y / 11).color() | forced; }};
}

Plane placed(const Image& image, int left, int top) {
  return [=](int x, int y) {
    return x >= left && x < left + image.width && y >= top && y < top + image.height ? image.shade(x - left, y - top)
                                                                                     : Shade{};
  };
}

void expect_on_each_target(const Painter& paint, const Plane& expected, double bound) {
  on_each_target([&] { expect_pixels(Frame(kWidth, kHeight, paint), expected, bound); });
}

// Two passes, the pixels that go in, and stretching a wide blur each round once; the tails past 3 sigma are left out.
constexpr double kBlurBound = 2.5;

TEST(Blur, ALayerIsGaussianAndTakesInWhatIsOutOfView) {
  const Image image = tiles(80, 75);
  for (const double sigma : {0.4, 1.0, 2.0, 4.0, 5.0, 7.5, 8.0, 21.0}) {
    SCOPED_TRACE(sigma);
    expect_on_each_target(
        [&](Canvas& canvas) { canvas.save_layer({.blur = sigma}).draw_image(image.texture(), -17, 9).restore(); },
        blurred(placed(image, -17, 9), sigma, sigma), kBlurBound);
  }
}

TEST(Blur, SigmaFollowsTheTransform) {
  const Image image = tiles(30, 30);
  expect_on_each_target(
      [&](Canvas& canvas) {
        canvas.scale(3, 0.5)
            .save_layer({.blur = 2})
            .set_transform(kIdentity)
            .draw_image(image.texture(), 30, 20)
            .restore();
      },
      blurred(placed(image, 30, 20), 6, 1), kBlurBound);
}

TEST(Blur, AShadowIsTheBlurredAlphaUnderTheContent) {
  const Image image = tiles(40, 30);
  const Plane silhouette = blurred(placed(image, 25, -8), 3, 3);
  const Plane content = placed(image, 18, -20);
  expect_on_each_target(
      [&](Canvas& canvas) {
        canvas.save_layer({.shadow = {{7, 12}, 3, 0xCC3366FF}}).draw_image(image.texture(), 18, -20).restore();
      },
      [&](int x, int y) {
        return content(x, y).over(Shade::of(0xCC3366FF).premultiplied() * silhouette(x, y).alpha());
      },
      kBlurBound);
}

TEST(Blur, ABackdropReadsPastItsClipAndMirrorsAtTheEdge) {
  const Image image = tiles(kWidth, kHeight);
  const auto mirrored = [](int at, int size) { return at < 0 ? -1 - at : at >= size ? 2 * size - 1 - at : at; };
  for (const double sigma : {2.0, 9.0}) {
    const Plane soft =
        blurred([&](int x, int y) { return image.shade(mirrored(x, kWidth), mirrored(y, kHeight)); }, sigma, sigma);
    expect_on_each_target(
        [&](Canvas& canvas) {
          canvas.draw_image(image.texture(), 0, 0).clip_rect(20, 0, 70, 41).blur_backdrop(sigma).fill_rect(30, 5, 1, 1);
        },
        [&](int x, int y) {
          return x == 30 && y == 5 ? Shade::of(0xFF000000) : x >= 20 && y < 41 ? soft(x, y) : image.shade(x, y);
        },
        kBlurBound);
  }
}

TEST(Blur, ABackdropBlursPixelsOfAnEarlierFrameAndKeepsThemOpaque) {
  Surface surface(40, 40);
  surface.draw([](Canvas& canvas) { canvas.clear(0xFF000000).set_color(~0U).fill_rect(20, 0, 20, 40); });
  surface.draw([](Canvas& canvas) { canvas.clip_round_rect(2, 2, 36, 36, 9).blur_backdrop(5); });
  EXPECT_LE(difference(surface.read_pixel(19, 20), 0xFF757575), 1);  // The normal distribution at -0.1.
  for (const uint32_t pixel : Image::of(surface).pixels) ASSERT_GE(pixel, 0xFF000000);
}

TEST_ON_EACH_TARGET(CopyArea, MovesPixelsExactlyEvenOverThemselves) {
  Random random(1);
  const Image image = Image::premultiplied_noise(kWidth, kHeight, random);
  const Frame frame(kWidth, kHeight, [&](Canvas& canvas) {
    canvas.draw_image(image.texture(), 0, 0)
        .clip_rect(0, 0, 50, 99)
        .set_blend_mode(BlendMode::copy)
        .copy_area({-5, 9, 60, 30}, 7, -3);
  });
  expect_pixels(
      frame,
      [&](int x, int y) {
        return x >= 7 && x < 50 && y >= 6 && y < 36 ? image.shade(x - 7, y + 3) : image.shade(x, y);
      },
      0);
}

Plane round_rect_plane(const Rect& box, double radius, Matrix matrix) {
  constexpr int kMargin = 40;
  constexpr int kSide = kWidth + 2 * kMargin;
  matrix.e += kMargin;
  matrix.f += kMargin;
  const auto samples = reference::rasterize(
      reference::mapped({reference::round_rect(box.x, box.y, box.width, box.height, radius)}, matrix),
      FillRule::nonzero, kSide, kSide);
  return [=](int x, int y) {
    x += kMargin;
    y += kMargin;
    return Shade{{0, 0, 0, x >= 0 && x < kSide && y >= 0 && y < kSide ? samples[y * kSide + x].inside : 0}};
  };
}

// Corners are a staircase, or a distance, in place of the integral: 2% of full strength.
constexpr double kBoxShadowBound = 5;

TEST(BoxShadow, IsCloseToATrueGaussian) {
  constexpr Rect kBox{20.3, 14.6, 50, 40};
  for (const double sigma : {1.0, 2.0, 8.0, 64.0}) {
    for (const double radius : {0.0, 3.0, 7.0, 20.0}) {
      SCOPED_TRACE(testing::Message() << "sigma " << sigma << ", radius " << radius);
      expect_on_each_target(
          [&](Canvas& canvas) { canvas.fill_box_shadow(kBox.x, kBox.y, kBox.width, kBox.height, radius, sigma); },
          blurred(round_rect_plane(kBox, radius, kIdentity), sigma, sigma), kBoxShadowBound);
    }
  }
}

TEST(BoxShadow, TurnsWithTheTransform) {
  for_seeds(24, [](Random& random) {
    const double angle = random.coin() ? random.real(-4, 4) : random.below(4) * std::numbers::pi / 2 + 1e-7;
    const double flip = random.coin() ? 1 : -1;
    const Matrix turned{std::cos(angle), std::sin(angle), -flip * std::sin(angle), flip * std::cos(angle), 45, 35};
    const Rect box{random.real(-40, -20), -22, random.real(30, 90), random.real(30, 60)};
    const double radius = random.real(0, 15);
    const double sigma = std::pow(2, random.real(0, 3));
    expect_on_each_target(
        [&](Canvas& canvas) {
          canvas.transform(turned).fill_box_shadow(box.x, box.y, box.width, box.height, radius, sigma);
        },
        blurred(round_rect_plane(box, radius, turned), sigma, sigma), kBoxShadowBound);
  });
}

TEST(BoxShadow, StretchesWithTheTransform) {
  constexpr Matrix kStretched{2, 0, 0, 1, 45, 35};
  expect_on_each_target([&](Canvas& canvas) { canvas.transform(kStretched).fill_box_shadow(-12, -12, 24, 24, 5, 3); },
                        blurred(round_rect_plane({-12, -12, 24, 24}, 5, kStretched), 6, 3), kBoxShadowBound);
}

TEST(BoxShadow, ShowsAtAHalfTurnThatIsReachedInSteps) {
  expect_on_each_target(
      [&](Canvas& canvas) {
        canvas.translate(45, 35).rotate(0.5).rotate(std::numbers::pi - 0.5).fill_box_shadow(-5, -9, 30, 24, 5, 3);
      },
      blurred(round_rect_plane({-5, -9, 30, 24}, 5, {-1, 0, 0, -1, 45, 35}), 3, 3), kBoxShadowBound);
}

TEST(Backdrop, GoesWithManySmallHolesInTheClip) {
  const Frame frame(1920, 1080, [](Canvas& canvas) {
    canvas.save().clip_rect(0, 0, 50, 50).blur_backdrop(3).restore();
    for (int i = 0; i < 100; ++i) canvas.clip_rect(19 * i, 10 * i, 10, 10, ClipMode::difference);
    canvas.fill_rect(0, 0, 1920, 1080);
  });
  EXPECT_EQ(frame.ink(), 1920 * 1080 - 100 * 100);
}

}  // namespace
}  // namespace gesso::test
