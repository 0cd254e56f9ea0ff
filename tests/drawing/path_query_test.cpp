// Questions about paths, against arithmetic and the reference rasterizer.

#include "support/agreement.h"
#include "support/errors.h"
#include "support/random.h"

namespace gesso::test {
namespace {

constexpr double kPi = std::numbers::pi;

TEST(PathQuery, BoundsLeaveOutControlPoints) {
  const Bounds bounds = Path::from_svg("M0 0C0 100 40 100 40 0Q60-20 80 0").bounds();
  EXPECT_THAT((std::array{bounds.left, bounds.top, bounds.right, bounds.bottom}),
              testing::Pointwise(testing::DoubleNear(1e-9), {0, -10, 80, 75}));
  EXPECT_EQ(PathBuilder().build().bounds().right, 0);
}

TEST(PathQuery, ContainsAgreesWithTheReference) {
  for_seeds(20, [](Random& random) {
    const reference::Polygon p = random.points(7, 0, 40);
    reference::Polygon fine{p[0]};
    reference::add_curve(fine, {p[0], p[1], p[2], p[3]});
    reference::add_curve(fine, {p[3], p[4], p[5]});
    fine.push_back(p[6]);
    const Path path = PathBuilder()
                          .move_to(p[0].x, p[0].y)
                          .cubic_to(p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y)
                          .quad_to(p[4].x, p[4].y, p[5].x, p[5].y)
                          .line_to(p[6].x, p[6].y)
                          .build();
    const auto rule = FillRule(random.below(2));
    const std::vector<bool> inside = reference::sample_centers({fine}, rule, 40, 40);
    int wrong = 0;
    for (int y = 0; y < 40; ++y) {
      for (int x = 0; x < 40; ++x) wrong += path.contains(x + 0.5, y + 0.5, rule) != inside[y * 40 + x];
    }
    EXPECT_LE(wrong, 1) << "one may lie between a curve and the reference's chords";
  });
}

TEST(PathQuery, TheEdgeCountsAsInside) {
  const Path square = PathBuilder().rect(0, 0, 10, 10).build();
  for (const Point on : {Point{0, 5}, {10, 5}, {5, 0}, {5, 10}, {10, 10}}) EXPECT_TRUE(square.contains(on.x, on.y));
  EXPECT_FALSE(square.contains(10.001, 5));
  EXPECT_FALSE(square.contains(NAN, 5));
}

TEST(PathQuery, LengthAndPositionFollowTheCurve) {
  // The arc of y = x^2 from 0 to 1.
  EXPECT_NEAR(Path::from_svg("M0 0Q.5 0 1 1").length(), std::sqrt(5.0) / 2 + std::asinh(2.0) / 4, 1e-6);
  const Path path = PathBuilder().rect(0, 0, 30, 20).circle(0, 0, 100).build();
  EXPECT_NEAR(path.length(), 100 + 200 * kPi, 0.1);
  const auto expect_position = [&](double distance, std::array<double, 3> expected) {
    const PathPosition at = path.position_at(distance);
    EXPECT_THAT((std::array{at.x, at.y, at.radians}), testing::Pointwise(testing::DoubleNear(0.1), expected));
  };
  expect_position(-5, {0, 0, 0});
  expect_position(35, {30, 5, kPi / 2});
  expect_position(200, {100 * std::cos(1), 100 * std::sin(1), 1 + kPi / 2});
  expect_position(INFINITY, {100, 0, kPi / 2});
  EXPECT_THAT([] { PathBuilder().build().position_at(0); }, IsRefused(Status::invalid_argument, "it is empty"));
  EXPECT_THAT([] { PathBuilder().rect(0, 0, NAN, 1).build().length(); },
              IsRefused(Status::invalid_argument, "not finite"));
}

TEST(PathQuery, AStrokesOutlineHasItsShapeAtAnyScale) {
  const Path ring = PathBuilder().circle(0, 0, 1e-3).build().stroke_outline({.width = 5e-4});
  EXPECT_NEAR(Frame(200, 200, [&](Canvas& canvas) { canvas.translate(100, 100).scale(7e4).fill_path(ring); }).ink(),
              2 * kPi * 70 * 35, 15);
  for_seeds(15, [](Random& random) {
    const reference::Polygon points = random.points(4, 5, 65);
    PathBuilder line;
    line.move_to(points[0].x, points[0].y);
    for (const Point& point : points) line.line_to(point.x, point.y);
    const Stroke pen = random.stroke(9);
    const Path outline = line.build().stroke_outline(pen);
    expect_agreement([&](Canvas& canvas) { canvas.fill_path(outline); },
                     samples_of(reference::stroke({points}, pen), kIdentity), stroked, kCurvedBound);
  });
  const Bounds dashed = Path::from_svg("M0 0H10").stroke_outline({.width = 2, .dashes = {3, 3}}).bounds();
  EXPECT_NEAR(dashed.right, 9, 1e-4);
  EXPECT_NEAR(dashed.top, -1, 1e-4);
}

TEST(PathQuery, AnOutlineIsWholeWithAMiterLimitOfOne) {
  for_seeds(200, [](Random& random) {
    const reference::Polygon points = random.points(3, 15, 85);
    const Path line = PathBuilder()
                          .move_to(points[0].x, points[0].y)
                          .line_to(points[1].x, points[1].y)
                          .line_to(points[2].x, points[2].y)
                          .build();
    const Stroke pen{.width = 12, .miter_limit = 1};
    EXPECT_NEAR(Frame(100, 100, [&](Canvas& canvas) { canvas.fill_path(line.stroke_outline(pen)); }).ink(),
                Frame(100, 100, [&](Canvas& canvas) { canvas.set_stroke(pen).stroke_path(line); }).ink(), 1);
  });
}

TEST(PathQuery, AnOutlineTakesManyEdgesThatMeetInOnePoint) {
  PathBuilder lines;
  for (int i = 0; i < 200'000; ++i) lines.move_to(0, 0).line_to(10, 0);
  EXPECT_NEAR(lines.build().stroke_outline({.width = 2}).length(), 200'000 * 24, 1);
}

TEST(PathQuery, APenTooThinToOutlineIsRefused) {
  const Path line = Path::from_svg("M0 0L1e6 1e6");
  EXPECT_TRUE(line.stroke_outline({.width = 2}).contains(3e5, 3e5 + 1));
  EXPECT_THAT([&] { line.stroke_outline({.width = 0.01}); }, IsRefused(Status::limit_exceeded, "under a millionth"));
}

TEST(PathQuery, ARoundRectOfNegativeWidthTurnsTheOtherWay) {
  const Path frame = PathBuilder().rect(0, 0, 100, 100).round_rect(80, 20, -60, 60, 10).build();
  EXPECT_FALSE(frame.contains(50, 50));
  EXPECT_TRUE(frame.contains(21, 21));
}

}  // namespace
}  // namespace gesso::test
