// Gradients, against the definitions of the HTML canvas.

#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

constexpr int kSide = 70;
constexpr double kTurn = 2 * std::numbers::pi;
constexpr Color kRed = 0xFFFF0000;
constexpr Color kGreen = 0xFF00FF00;

/// NaN where there is no color.
using Place = std::function<double(Point)>;

Shade color_at(const Ramp& ramp, double t) {
  if (ramp.spread == Spread::repeat) t -= std::floor(t);
  if (ramp.spread == Spread::reflect) t = std::abs(std::remainder(t, 2));
  if (std::isnan(t) || (ramp.spread == Spread::none && (t < 0 || t > 1))) return {};
  const size_t after = std::ranges::upper_bound(ramp.offsets, t) - ramp.offsets.begin();
  if (after == 0 || after == ramp.offsets.size())
    return Shade::of(ramp.colors[after == 0 ? 0 : after - 1]).premultiplied();
  const double share = (t - ramp.offsets[after - 1]) / (ramp.offsets[after] - ramp.offsets[after - 1]);
  return lerp(Shade::of(ramp.colors[after - 1]), Shade::of(ramp.colors[after]), share).premultiplied();
}

Ramp random_ramp(Random& random) {
  Ramp ramp{.spread = Spread(random.below(4))};
  const uint32_t forced = random.coin() ? 0xFF000000 : 0;
  for (int i = random.coin() ? 1 + random.below(4) : random.below(30); i >= 0; --i) {
    ramp.colors.push_back(random.color() | forced);
    ramp.offsets.push_back(random.below(41) / 40.0);  // Some are equal, which makes a sudden step.
  }
  std::ranges::sort(ramp.offsets);
  return ramp;
}

template <class Gradient>
void expect_gradient(Gradient gradient, Random& random, const Place& place) {
  const Matrix matrix = random.matrix(kSide / 2.0);
  const bool is_own = random.coin();
  if (is_own) gradient.ramp.matrix = matrix;
  const auto expected = [&](int x, int y) -> std::optional<Shade> {
    const Point p = unmapped(matrix, x, y);
    const Shade shade = color_at(gradient.ramp, place(p));
    // Beside a step in the color, rounding decides the side.
    for (const Point near : {Point{p.x + 2e-3, p.y}, {p.x - 2e-3, p.y}, {p.x, p.y + 2e-3}, {p.x, p.y - 2e-3}}) {
      if ((shade + color_at(gradient.ramp, place(near)) * -1).distance(0) > 1) return std::nullopt;
    }
    return shade;
  };
  on_each_target([&] {
    expect_pixels(
        Frame(kSide, kSide,
              [&](Canvas& canvas) {
                canvas.set_paint(gradient).transform(is_own ? kIdentity : matrix).fill_rect(-900, -900, 1800, 1800);
              }),
        expected, 1);
  });
}

TEST(Gradient, Linear) {
  for_seeds(30, [](Random& random) {
    const LinearGradient gradient{random.point(-30, 0), random.point(5, 30), random_ramp(random)};
    const Point along{gradient.to.x - gradient.from.x, gradient.to.y - gradient.from.y};
    expect_gradient(gradient, random, [&](Point p) {
      return ((p.x - gradient.from.x) * along.x + (p.y - gradient.from.y) * along.y) /
             (along.x * along.x + along.y * along.y);
    });
  });
}

TEST(Gradient, TwoCircles) {
  for_seeds(40, [](Random& random) {
    RadialGradient g{random.point(-15, 15), random.real(0, 30), random.point(-15, 15), random.real(0, 30),
                     random_ramp(random)};
    if (random.below(4) == 0) g.to = g.from;
    expect_gradient(g, random, [&](Point p) {
      const Point move{g.to.x - g.from.x, g.to.y - g.from.y};
      const double growth = g.to_radius - g.from_radius;
      p = {p.x - g.from.x, p.y - g.from.y};
      const double a = move.x * move.x + move.y * move.y - growth * growth;
      const double b = -2 * (p.x * move.x + p.y * move.y + g.from_radius * growth);
      const double root = std::sqrt(b * b - 4 * a * (p.x * p.x + p.y * p.y - g.from_radius * g.from_radius));
      double largest = NAN;
      for (const double t : {(-b + root) / (2 * a), (-b - root) / (2 * a)}) {
        if (g.from_radius + t * growth >= 0) largest = std::fmax(largest, t);
      }
      return largest;
    });
  });
}

TEST(Gradient, Sweep) {
  for_seeds(30, [](Random& random) {
    const SweepGradient g{random.point(-9, 9), random_ramp(random), random.real(-7, 7),
                          random.real(1, kTurn) * (random.coin() ? 1 : -1)};
    expect_gradient(g, random, [&](Point p) {
      const double angle = (std::atan2(p.y - g.center.y, p.x - g.center.x) - g.start) * (g.sweep < 0 ? -1 : 1);
      return (angle - kTurn * std::floor(angle / kTurn)) / std::abs(g.sweep);
    });
  });
}

template <class Gradient>
Frame filled_with(const Gradient& gradient, int width = kSide) {
  return {width, kSide, [&](Canvas& canvas) { canvas.set_paint(gradient).fill_rect(0, 0, width, kSide); }};
}

TEST_ON_EACH_TARGET(Gradient, InsideAShrinkingCircleIsTheLastColor) {
  EXPECT_THAT(filled_with(RadialGradient{{35.5, 35.5}, 200, {35.5, 35.5}, 100, {{kRed, kGreen}}}).pixels,
              testing::Each(kGreen));
}

TEST(Gradient, OneOfNoExtentPaintsNothing) {
  EXPECT_EQ(filled_with(LinearGradient{{5, 5}, {5, 5}, {{kRed, kGreen}}}).ink(), 0);
  EXPECT_EQ(filled_with(RadialGradient{{5, 5}, 9, {5, 5}, 9, {{kRed, kGreen}}}).ink(), 0);
  EXPECT_EQ(filled_with(LinearGradient{{NAN, 5}, {5, 5}, {{kRed, kGreen}}}).stats.skipped_shapes, 1);
}

TEST(Gradient, ARepeatFarFromItsStartKeepsItsPhase) {
  const Ramp ramp{.colors = {kRed, kGreen}, .spread = Spread::repeat};
  EXPECT_LE(difference(filled_with(LinearGradient{{-4e9, 0}, {-4e9 + 8, 0}, ramp}),
                       filled_with(LinearGradient{{0, 0}, {8, 0}, ramp})),
            1);
}

TEST_ON_EACH_TARGET(Gradient, DitheringKeepsTheMeanBetweenSteps) {
  const Frame frame =
      filled_with(LinearGradient{{0, 0}, {400, 0}, {.colors = {0xFF000010, 0xFF000014}, .dither = true}}, 400);
  for (int left = 0; left < 400; left += 4) {
    double sum = 0;
    for (int i = 0; i < 16; ++i) sum += frame.at(left + i % 4, i / 4) & 255;
    EXPECT_NEAR(sum / 16, 16 + (left + 2) / 100.0, 0.07);
  }
  EXPECT_EQ(frame.ink(), 400 * kSide);
}

TEST_ON_EACH_TARGET(Gradient, AnOpaqueDitherShowsNothingOfWhatItCovers) {
  const auto over = [](Color below) {
    Surface surface(400, 16);
    surface.draw([&](Canvas& canvas) { canvas.clear(below); });
    surface.draw([](Canvas& canvas) {
      canvas.set_paint(LinearGradient{{0, 0}, {400, 9}, {.colors = {0xFF104080, 0xFF4F9FA3}, .dither = true}});
      canvas.fill_rect(0, 0, 400, 16);
    });
    return Image::of(surface);
  };
  EXPECT_TRUE(over(0xFF000000) == over(0xFFFFFFFF));
}

TEST(Gradient, BadStopsAreRefused) {
  const auto with = [](const Ramp& ramp) { return [=] { filled_with(LinearGradient{{0, 0}, {9, 0}, ramp}); }; };
  EXPECT_THAT(with({}), IsRefused(Status::invalid_argument, "field colors: a gradient needs a color"));
  EXPECT_THAT(with({{kRed, kGreen}, {0}}), IsRefused(Status::invalid_argument, "1 offsets for 2 colors"));
  EXPECT_THAT(with({{kRed, kGreen}, {0, 1.5}}), IsRefused(Status::invalid_argument, "1.5 is not from 0 to 1"));
  EXPECT_THAT(with({std::vector<Color>(GESSO_MAX_GRADIENT_STOPS + 1)}),
              IsRefused(Status::limit_exceeded, "colors in a gradient"));
}

TEST_ON_EACH_TARGET(Gradient, EveryShapeHasTheCoverageThatItHasInAColor) {
  const Painter shapes = [](Canvas& canvas) {
    canvas.fill_circle(8, 8, 3.3)
        .fill_rect(15.2, 3.7, 40.1, 9)
        .fill_round_rect(3, 20, 30, 20, 7)
        .fill_box_shadow(45, 25, 15, 9, 3, 2);
    canvas.set_stroke({.width = 3}).stroke_line(4, 50, 66, 64);
  };
  const Frame plain(kSide, kSide, [&](Canvas& canvas) { shapes(canvas.set_color(kGreen)); });
  const Frame painted(kSide, kSide, [&](Canvas& canvas) {
    shapes(canvas.set_paint(LinearGradient{{0, 0}, {9, 9}, {{kGreen, kGreen}}}));
  });
  EXPECT_LE(difference(plain, painted), 1);
}

}  // namespace
}  // namespace gesso::test
