// Random strokes against the reference rasterizer.

#include "support/agreement.h"
#include "support/random.h"

namespace gesso::test {
namespace {

using reference::Polygon;
using reference::Polyline;

bool has_arcs(const Stroke& pen) { return pen.cap == LineCap::round || pen.join == LineJoin::round; }

template <class Allowed>
void expect_polyline(const Polyline& line, const Stroke& pen, const Matrix& matrix, const Allowed& allowed) {
  const Painter paint = [&](Canvas& canvas) {
    canvas.transform(matrix).set_stroke(pen);
    line.closed ? canvas.stroke_polygon(line.points) : canvas.stroke_polyline(line.points);
  };
  expect_agreement(paint, samples_of(reference::stroke(line, pen), matrix), allowed,
                   has_arcs(pen) ? kCurvedBound : kStraightBound);
}

TEST(Stroke, LinesAreExactWithEveryCap) {
  for_seeds(200, [](Random& random) {
    Polygon ends = random.points(2, -45, 45);
    if (random.coin()) ends[1].x = ends[0].x;
    const Stroke pen = random.stroke(14);
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement(
        [&](Canvas& canvas) {
          canvas.transform(matrix).set_stroke(pen).stroke_line(ends[0].x, ends[0].y, ends[1].x, ends[1].y);
        },
        samples_of(reference::stroke({ends}, pen), matrix), exact,
        pen.cap == LineCap::round ? kCurvedBound : kStraightBound);
  });
}

TEST(Stroke, CornersWithRoomCountNothingTwice) {
  for_seeds(200, [](Random& random) {
    Polygon zigzag;
    for (int i = -2; i <= 2; ++i) zigzag.push_back({14.0 * i, random.real(-12, 12)});
    const Stroke pen = random.stroke(6);
    expect_polyline({zigzag}, pen, random.matrix(kCenter), exact);
  });
}

TEST(Stroke, TangledPolylinesCoverTheUnionOfTheirParts) {
  for_seeds(300, [](Random& random) {
    const double extent = random.coin() ? 40 : 5;
    const Polyline line{random.points(3 + random.below(20), -extent, extent), random.coin()};
    const Stroke pen = random.stroke(16);
    expect_polyline(line, pen, random.matrix(kCenter), stroked);
  });
}

TEST(Stroke, ASmallLoopUnderAWidePenHasNoHole) {
  for_seeds(100, [](Random& random) {
    const int sides = 3 + random.below(10);
    const double radius = random.real(1, 8);
    Polyline loop{.closed = true};
    for (int i = 0; i < sides; ++i) {
      const double angle = 2 * std::numbers::pi * i / sides;
      loop.points.push_back({radius * std::cos(angle), radius * std::sin(angle)});
    }
    const Stroke pen = random.stroke(30);
    expect_polyline(loop, pen, random.matrix(kCenter), stroked);
  });
}

TEST(Stroke, DashesFollowThePatternRoundCorners) {
  for_seeds(300, [](Random& random) {
    const double extent = random.coin() ? 40 : 400;
    const Polyline line{random.points(3 + random.below(4), -extent, extent), random.coin()};
    Stroke pen = random.stroke(6);
    pen.dashes.resize(random.coin() ? 2 : 4);
    for (double& length : pen.dashes) length = random.real(1, 25);
    pen.dash_offset = random.real(0, 100);
    expect_polyline(line, pen, random.matrix(kCenter), stroked);
  });
}

/// Inside a bend that is tighter than the pen, the stroke folds over itself. Only a round cap hides the fold's edge.
double tightest_radius(const Polygon& points) {
  double radius = 1e9;
  for (size_t i = 2; i < points.size(); ++i) {
    const Point in{points[i - 1].x - points[i - 2].x, points[i - 1].y - points[i - 2].y};
    const Point out{points[i].x - points[i - 1].x, points[i].y - points[i - 1].y};
    const double turn = std::atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y);
    radius = std::min(radius, std::hypot(out.x, out.y) / std::abs(turn));
  }
  return radius;
}

TEST(Stroke, CurvesStayWithinTheFlatness) {
  for_seeds(150, [](Random& random) {
    const Polygon p = random.points(4, -35, 35);
    Polyline curve{.points = {p[0]}, .smooth = true};
    reference::add_curve(curve.points, p);
    PathBuilder path;
    path.move_to(p[0].x, p[0].y).cubic_to(p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    Stroke pen = random.stroke(10);
    if (pen.width / 2 > tightest_radius(curve.points)) pen.cap = LineCap::round;
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).set_stroke(pen).stroke_path(path); },
                     samples_of(reference::stroke(curve, pen), matrix), stroked, kCurvedBound);
  });
}

TEST(Stroke, RectanglesTakeEveryJoin) {
  for_seeds(200, [](Random& random) {
    const Point corner = random.point(-30, 10);
    const Point size = random.point(-10, 40);
    const Stroke pen = random.stroke(12);
    const Matrix matrix = random.matrix(kCenter);
    const Polyline outline{reference::rect(corner.x, corner.y, size.x, size.y), true};
    expect_agreement(
        [&](Canvas& canvas) {
          canvas.transform(matrix).set_stroke(pen).stroke_rect(corner.x, corner.y, size.x, size.y);
        },
        samples_of(reference::stroke(outline, pen), matrix), stroked,
        pen.join == LineJoin::round ? kCurvedBound : kStraightBound);
  });
}

TEST(Stroke, EllipsesAndRoundedRectanglesStayWithinTheFlatness) {
  for_seeds(200, [](Random& random) {
    const double size = random.real(2, 30);
    const Point radii{size, random.coin() ? size : size * random.real(0.4, 1)};
    const double corner = random.real(0.2, 10);
    const bool is_ellipse = random.coin();
    const Stroke pen = random.stroke(10);
    const Matrix matrix = random.matrix(kCenter);
    const Polygon outline =
        is_ellipse ? reference::ellipse({}, radii) : reference::round_rect(0, 0, size, radii.y, corner);
    expect_agreement(
        [&](Canvas& canvas) {
          canvas.transform(matrix).set_stroke(pen);
          is_ellipse ? canvas.stroke_ellipse(0, 0, radii.x, radii.y)
                     : canvas.stroke_round_rect(0, 0, size, radii.y, corner);
        },
        samples_of(reference::stroke({outline, true, true}, pen), matrix), stroked, kCurvedBound);
  });
}

TEST(Stroke, DashesAreSpacedEvenlyAlongACircle) {
  for_seeds(40, [](Random& random) {
    const double radius = random.real(8, 25);
    const Stroke pen{.width = random.real(1, 4), .dashes = {random.real(3, 9), random.real(3, 9)}};
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).set_stroke(pen).stroke_circle(0, 0, radius); },
                     samples_of(reference::stroke({reference::ellipse({}, {radius, radius}), true, true}, pen), matrix),
                     stroked, kCurvedBound);
  });
}

TEST(Stroke, APenInPixelsIgnoresTheTransform) {
  for_seeds(60, [](Random& random) {
    const Polygon points = random.points(4, -30, 30);
    const Matrix matrix = random.matrix(kCenter);
    const Stroke pen{.width = random.real(0.5, 4), .dashes = {7, 3}, .in_pixels = true};
    expect_agreement([&](Canvas& canvas) { canvas.transform(matrix).set_stroke(pen).stroke_polyline(points); },
                     samples_of(reference::stroke({reference::mapped({points}, matrix)[0]}, pen), {1, 0, 0, 1, 0, 0}),
                     stroked, kStraightBound);
  });
}

TEST_ON_EACH_TARGET(Stroke, ATranslucentLineDoesNotDarkenWhereItCrossesItself) {
  const Frame frame(40, 40, [](Canvas& canvas) {
    canvas.set_color(0x80000000).set_stroke({.width = 6}).stroke_path(Path::from_svg("M5 5 35 35 35 5 5 35"));
  });
  EXPECT_EQ(frame.alpha(20, 20), 0x80);
}

TEST_ON_EACH_TARGET(Stroke, DashesOfNoLengthAreDots) {
  const auto ink = [](LineCap cap) {
    return Frame(110, 20,
                 [&](Canvas& canvas) {
                   canvas.set_stroke({.width = 4, .cap = cap, .dashes = {0, 10}}).stroke_line(5, 10, 100, 10);
                 })
        .ink();
  };
  EXPECT_EQ(ink(LineCap::butt), 0);
  EXPECT_NEAR(ink(LineCap::square), 10 * 16, 1);
  EXPECT_NEAR(ink(LineCap::round), 10 * 4 * std::numbers::pi, 2.5);
}

TEST_ON_EACH_TARGET(Stroke, AnOddPatternRepeatsAndANegativeOffsetDelays) {
  const auto line = [](std::vector<double> dashes, double offset) {
    return Frame(60, 4, [&](Canvas& canvas) {
      canvas.set_stroke({.width = 2, .dashes = std::move(dashes), .dash_offset = offset}).stroke_line(0, 2, 60, 2);
    });
  };
  EXPECT_EQ(difference(line({5, 3, 2}, -4), line({5, 3, 2, 5, 3, 2}, 16)), 0);
  EXPECT_NEAR(line({0, 0}, 0).ink(), 120, 1e-9);
  EXPECT_NEAR(line({1e-9, 3e-9}, 0).ink(), 30, 0.5);
}

TEST(Stroke, AGapThatEndsWithTheLineLeavesNoCapThere) {
  for (int step = 0; step < 100; ++step) {
    const double scale = 1 + step / 100.0;
    const Frame frame(230, 30, [&](Canvas& canvas) {
      canvas.scale(scale, scale).set_stroke({.width = 4, .cap = LineCap::round, .dashes = {10, 10}});
      canvas.stroke_line(10, 10, 110, 10);
    });
    EXPECT_EQ(frame.at(int(110 * scale), int(10 * scale)), 0) << scale;
  }
}

TEST(Stroke, AGapAsLongAsACurveHidesAllOfIt) {
  for_seeds(50, [](Random& random) {
    const std::vector<Point> at = random.points(4, 10, 190);
    const Path curve =
        PathBuilder().move_to(at[0].x, at[0].y).cubic_to(at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y).build();
    const double all = curve.length();
    const Frame frame(200, 200, [&](Canvas& canvas) {
      canvas.set_stroke({.width = 8, .cap = LineCap::round, .dashes = {all, all}, .dash_offset = all})
          .stroke_path(curve);
    });
    EXPECT_EQ(frame.ink(), 0);
  });
}

}  // namespace
}  // namespace gesso::test
