// Random fills against the reference rasterizer.

#include "support/agreement.h"
#include "support/random.h"

namespace gesso::test {
namespace {

using reference::Polygon;
using reference::Polygons;

PathBuilder path_of(const Polygons& polygons) {
  PathBuilder path;
  for (const Polygon& polygon : polygons) {
    path.move_to(polygon[0].x, polygon[0].y);
    for (const Point point : std::span(polygon).subspan(1)) path.line_to(point.x, point.y);
  }
  return path;
}

void expect_polygons(const Polygons& polygons, const Matrix& matrix, FillRule rule) {
  const Path path = path_of(polygons).build();
  expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).fill_path(path, rule); },
                   samples_of(polygons, matrix, rule), [&](const auto& sample) { return filled(sample, rule); },
                   kStraightBound);
}

TEST(Reference, KnowsTheAreasOfSimpleShapes) {
  const Matrix matrix{1, 0, 0, 1, kCenter, kCenter};
  EXPECT_NEAR(area_of(samples_of({{{-20, -10}, {20.5, -10}, {3, 15.25}}}, matrix)), 40.5 * 25.25 / 2, 1e-3);
  EXPECT_NEAR(area_of(samples_of({reference::ellipse({}, {20, 10})}, matrix)), 200 * std::numbers::pi, 0.05);
  const Stroke pen{.width = 4, .cap = LineCap::round};
  EXPECT_NEAR(area_of(samples_of(reference::stroke({{{0, 0}, {12, 16}}}, pen), matrix)), 80 + 4 * std::numbers::pi,
              0.01);
}

TEST(Fill, TrianglesAreExact) {
  for_seeds(150, [](Random& random) {
    const Polygon triangle = random.points(3, -45, 45);
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).fill_polygon(triangle); },
                     samples_of({triangle}, matrix), exact, kStraightBound);
  });
}

TEST(Fill, TangledPolygonsFollowBothRules) {
  for_seeds(150, [](Random& random) {
    Polygons polygons(1 + random.below(3));
    for (Polygon& polygon : polygons) polygon = random.points(3 + random.below(20), -45, 45);
    const Matrix matrix = random.matrix(kCenter);
    expect_polygons(polygons, matrix, FillRule(random.below(2)));
  });
}

TEST(Fill, EdgesOnPixelAndBandBoundariesAreExact) {
  for_seeds(150, [](Random& random) {
    Polygon polygon(3 + random.below(8));
    for (Point& point : polygon) point = {4.0 * random.below(24) - 8, 4.0 * random.below(22) - 8};
    expect_polygons({polygon}, {1, 0, 0, 1, 0, 0}, FillRule(random.below(2)));
  });
}

TEST(Fill, EdgesFromFarOutsideAreExact) {
  for_seeds(150, [](Random& random) {
    const double far = std::pow(10, random.real(2, 9));
    Polygon polygon;
    for (int i = 0; i < 3; ++i) polygon.insert(polygon.end(), {random.point(-30, 30), random.point(-far, far)});
    expect_polygons({polygon}, random.matrix(kCenter), FillRule::nonzero);
  });
}

TEST(Fill, RectanglesAreExact) {
  for_seeds(200, [](Random& random) {
    const Point corner = random.point(-40, 30);
    const Point size = random.coin() ? random.point(-60, 60) : random.point(-1.5, 1.5);
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).fill_rect(corner.x, corner.y, size.x, size.y); },
                     samples_of({reference::rect(corner.x, corner.y, size.x, size.y)}, matrix), exact, kStraightBound);
  });
}

TEST(Fill, CurvesStayWithinTheFlatness) {
  for_seeds(150, [](Random& random) {
    const Polygon p = random.points(6, -40, 40);
    Polygon outline{p[0]};
    reference::add_curve(outline, {p[0], p[1], p[2], p[3]});
    reference::add_curve(outline, {p[3], p[4], p[5]});
    PathBuilder path;
    path.move_to(p[0].x, p[0].y).cubic_to(p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    path.quad_to(p[4].x, p[4].y, p[5].x, p[5].y);
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).fill_path(path); }, samples_of({outline}, matrix),
                     [](const auto& sample) { return filled(sample, FillRule::nonzero); }, kCurvedBound);
  });
}

TEST(Fill, EllipsesAndRoundedRectanglesKeepShapeAndArea) {
  for_seeds(300, [](Random& random) {
    const double size = std::pow(2, random.real(-1, 4));
    const Point radii{size, random.coin() ? size : size * random.real(0.5, 1)};
    const double corner = random.real(0, size);
    const bool is_ellipse = random.coin();
    const Matrix matrix = random.matrix(kCenter);
    const Painter paint = [&](Canvas& canvas) {
      canvas.transform(matrix);
      is_ellipse ? canvas.fill_ellipse(0, 0, radii.x, radii.y) : canvas.fill_round_rect(0, 0, size, radii.y, corner);
    };
    const auto samples = samples_of(
        {is_ellipse ? reference::ellipse({}, radii) : reference::round_rect(0, 0, size, radii.y, corner)}, matrix);
    expect_agreement(paint, samples, exact, kCurvedBound);
    EXPECT_NEAR(Frame(kWidth, kHeight, paint).ink(), area_of(samples), 0.02 * area_of(samples) + 0.02);
  });
}

TEST(Fill, CirclesDifferFromTheAreaOnlyAsARampDoes) {
  for_seeds(200, [](Random& random) {
    const double radius = std::pow(2, random.real(0, 6));
    const Point center = random.point(-5, 70);
    // A ramp misses the corner of a pixel that a diagonal edge cuts off, and is moved in to keep the circle's area.
    const double bound = std::pow(std::numbers::sqrt2 / 2 - 0.5, 2) + 1 / (24 * radius);
    expect_agreement([&](Canvas& canvas) { canvas.fill_circle(center.x, center.y, radius); },
                     samples_of({reference::ellipse(center, {radius, radius})}, {1, 0, 0, 1, 0, 0}), exact,
                     255 * bound + 0.5);
  });
}

TEST(Fill, CirclesUnderAPixelAreAsExactAsThoseOfOne) {
  for_seeds(200, [](Random& random) {
    const double radius = random.real(0.05, 1);
    const Point center = random.point(-1, 20);
    expect_agreement([&](Canvas& canvas) { canvas.fill_circle(center.x, center.y, radius); },
                     samples_of({reference::ellipse(center, {radius, radius})}, {1, 0, 0, 1, 0, 0}), exact,
                     255 * (0.043 + 1.0 / 24) + 0.5);
  });
}

TEST(Fill, TinyCornersAreAsExactAsTheFormulaWouldBe) {
  for_seeds(200, [](Random& random) {
    const double radius = random.real(0.05, 0.4);
    const Point at = random.point(1, 20);
    const Point size = random.point(2 * radius, 4);
    const Painter paint = [&](Canvas& canvas) { canvas.fill_round_rect(at.x, at.y, size.x, size.y, radius); };
    const auto samples = samples_of({reference::round_rect(at.x, at.y, size.x, size.y, radius)}, {1, 0, 0, 1, 0, 0});
    expect_agreement(paint, samples, exact, 255 * (0.043 + 1.0 / 24) + 0.5);
    EXPECT_NEAR(Frame(kWidth, kHeight, paint).ink(), area_of(samples), 0.03);
  });
}

TEST(Fill, ArcsRunBetweenTheirAngles) {
  for_seeds(100, [](Random& random) {
    const Point radii = random.point(3, 30);
    const double start = random.real(-7, 7);
    const double sweep = random.real(-6.2, 6.2);
    const Point from{radii.x * std::cos(start), radii.y * std::sin(start)};
    Polygon pie{{0, 0}, from};
    reference::add_arc(pie, {}, radii, start, sweep);
    PathBuilder path;
    path.move_to(0, 0);
    if (random.coin()) {
      path.arc(0, 0, radii.x, radii.y, start, sweep);
    } else {
      const bool large = std::abs(sweep) > std::numbers::pi;
      path.line_to(from.x, from.y).arc_to(radii.x, radii.y, 0, large, sweep > 0, pie.back().x, pie.back().y);
    }
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).fill_path(path); }, samples_of({pie}, matrix),
                     exact, kCurvedBound);
  });
}

TEST(Fill, WithoutAntialiasingAPixelFollowsItsCenter) {
  for_seeds(200, [](Random& random) {
    // On a lattice of halves, upright edges run right through centers. Slanted ones miss them.
    const auto half = [&] { return random.below(170) / 2.0 - 5; };
    const bool is_upright = random.coin();
    const Point corner{half(), half()};
    const Point size{half() - corner.x, half() - corner.y};
    const Polygon polygon =
        is_upright ? reference::rect(corner.x, corner.y, size.x, size.y) : random.points(3 + random.below(8), -10, 85);
    const auto rule = FillRule(random.below(2));
    const std::vector<bool> inside = reference::sample_centers({polygon}, rule, kWidth, kHeight);
    on_each_target([&] {
      const Frame frame(kWidth, kHeight,
                        [&](Canvas& canvas) { canvas.set_antialias(false).fill_polygon(polygon, rule); });
      for (size_t i = 0; i < inside.size(); ++i) ASSERT_EQ(frame.pixels[i], inside[i] ? 0xFF000000 : 0) << i;
      if (!is_upright) return;
      const Frame rect(kWidth, kHeight, [&](Canvas& canvas) {
        canvas.set_antialias(false).fill_rect(corner.x, corner.y, size.x, size.y);
      });
      EXPECT_EQ(difference(rect, frame), 0);
    });
  });
}

TEST(Fill, AShapeTooLargeForOneGridIsExact) {
  const Polygon star{{1200, -50}, {1900, 700}, {-100, 200}, {2500, 230}, {500, 650}};
  const auto samples = reference::rasterize({star}, FillRule::even_odd, 2400, 150);
  on_each_target([&] {
    const Frame frame(2400, 150, [&](Canvas& canvas) { canvas.fill_polygon(star, FillRule::even_odd); });
    for (size_t i = 0; i < samples.size(); ++i) {
      ASSERT_NEAR(frame.pixels[i] >> 24, 255 * filled(samples[i], FillRule::even_odd).least, kStraightBound) << i;
    }
  });
}

}  // namespace
}  // namespace gesso::test
