// Geometry on which other engines have hung, crashed or drawn the wrong thing. One that hangs here times out.

#include <limits>

#include "support/frame.h"
#include "support/random.h"

namespace gesso::test {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

TEST_ON_EACH_TARGET(HardGeometry, AVeryLongDashedLineHasTheDashesOfAShortOne) {
  const auto line_to = [](double x, double y) {
    return Frame(400, 400, [&](Canvas& canvas) { canvas.set_stroke({.dashes = {4, 4}}).stroke_line(10, 10, x, y); });
  };
  const Frame far = line_to(0, 4e7);
  EXPECT_LE(difference(far, line_to(10 - 10 * 400 / (4e7 - 10), 410)), 1);
  EXPECT_NEAR(far.ink(), 196, 0.5);
}

TEST_ON_EACH_TARGET(HardGeometry, DashesKeepTheirPhaseAfterALongWayOutside) {
  const auto line_from = [](double x) {
    return Frame(64, 4,
                 [&](Canvas& canvas) { canvas.set_stroke({.width = 2, .dashes = {5, 3}}).stroke_line(x, 2, 64, 2); });
  };
  EXPECT_LE(difference(line_from(-8e9), line_from(0)), 1);
}

/// Each draws one shape, with `value` somewhere in it.
std::vector<Painter> shapes_with(double value) {
  const auto curve = [=] { return PathBuilder().move_to(1, 1).cubic_to(value, 9, 3, value, 9, 9).line_to(2, 7); };
  const auto wedge = [] { return Path::from_svg("M1 1 9 3 2 8"); };
  return {
      [=](Canvas& canvas) { canvas.fill_rect(1, 1, value, 5); },
      [=](Canvas& canvas) { canvas.rotate(0.1).fill_rect(1, 1, 5, value); },
      [=](Canvas& canvas) { canvas.stroke_rect(value, 1, 5, 5); },
      [=](Canvas& canvas) { canvas.fill_round_rect(1, 1, 5, 5, value); },
      [=](Canvas& canvas) { canvas.stroke_round_rect(1, 1, value, value, 3); },
      [=](Canvas& canvas) { canvas.fill_circle(5, 5, value); },
      [=](Canvas& canvas) { canvas.stroke_ellipse(5, 5, 3, value); },
      [=](Canvas& canvas) { canvas.stroke_line(1, 1, value, 5); },
      [=](Canvas& canvas) { canvas.stroke_polyline(std::vector<Point>{{1, 1}, {value, value}, {9, 2}}); },
      [=](Canvas& canvas) { canvas.fill_polygon(std::vector<Point>{{1, 1}, {5, value}, {9, 2}}); },
      [=](Canvas& canvas) { canvas.fill_path(curve().build()); },
      [=](Canvas& canvas) { canvas.set_stroke({.dashes = {1, 1}}).stroke_path(curve()); },
      [=](Canvas& canvas) { canvas.fill_path(PathBuilder().move_to(1, 1).arc_to(value, 3, 0, true, true, 5, 5)); },
      [=](Canvas& canvas) { canvas.fill_path(PathBuilder().arc(5, 5, 3, 3, value, 1)); },
      [=](Canvas& canvas) { canvas.fill_rects(std::vector<BulkRect>{{1, float(value), 2, 2}}); },
      [=](Canvas& canvas) { canvas.fill_circles(std::vector<BulkCircle>{{1, 1, float(value)}}); },
      [=](Canvas& canvas) { canvas.set_stroke({.width = value}).stroke_line(1, 1, 1, 9); },
      [=](Canvas& canvas) { canvas.set_stroke({value, LineCap::round, LineJoin::round}).stroke_path(wedge()); },
      [=](Canvas& canvas) { canvas.set_stroke({.width = value, .dashes = {0.1, 0.1}}).stroke_line(1, 1, 9, 9); },
      [=](Canvas& canvas) { canvas.set_stroke({.dashes = {value, 1}}).stroke_path(wedge()); },
      [=](Canvas& canvas) { canvas.set_stroke({.dashes = {1, 1}, .dash_offset = value}).stroke_path(wedge()); },
      [=](Canvas& canvas) { canvas.scale(value).fill_path(wedge()); },
      [=](Canvas& canvas) { canvas.scale(value, 1).stroke_circle(0, 5, 3); },
      [=](Canvas& canvas) { canvas.scale(value).set_stroke({.dashes = {1, 1}}).stroke_circle(0, 0.5, 0.5); },
      [=](Canvas& canvas) { canvas.translate(value, 0).fill_rect(1, 1, 5, 5); },
      [=](Canvas& canvas) { canvas.rotate(value).stroke_path(wedge()); },
      [=](Canvas& canvas) { canvas.set_snapping(true).scale(value).stroke_rect(0, 0, 5, 5); },
      [=](Canvas& canvas) { canvas.rotate(0.1).clip_rect(1.5, 1, value, 5).clear(0xFF00FF00); },
  };
}

Frame shape_then_square(const Painter& shape) {
  return {32, 32, [&](Canvas& canvas) {
            shape(canvas.save());
            canvas.restore().set_color(0xFFFF0000).fill_rect(20, 20, 10, 10);
          }};
}

TEST_ON_EACH_TARGET(HardGeometry, ShapesThatAreNotFiniteAreSkippedAndCounted) {
  for (const double value : {kNaN, kInfinity}) {
    int index = 0;
    for (const Painter& shape : shapes_with(value)) {
      const Frame frame = shape_then_square(shape);
      EXPECT_EQ(frame.stats.skipped_shapes, 1) << value << " in shape " << index;
      EXPECT_EQ(frame.ink(), 100) << value << " in shape " << index;
      ++index;
    }
  }
}

TEST_ON_EACH_TARGET(HardGeometry, HugeAndTinyNumbersEndAndLeaveTheRestOfTheFrame) {
  for (const double value : {1e30, 1e7, 1e300, 1e-30, 5e-324, 0.0}) {
    for (const Painter& shape : shapes_with(value)) EXPECT_EQ(shape_then_square(shape).at(25, 25), 0xFFFF0000) << value;
  }
}

TEST_ON_EACH_TARGET(HardGeometry, HugeShapesStillCoverWhatTheyShould) {
  const auto ink = [](const Painter& paint) { return Frame(20, 20, paint).ink(); };
  EXPECT_EQ(ink([](Canvas& canvas) { canvas.fill_rect(10, -1e30, 1e30, 2e30); }), 200);
  EXPECT_EQ(ink([](Canvas& canvas) { canvas.fill_circle(0, 0, 1e30); }), 400);
  EXPECT_NEAR(ink([](Canvas& canvas) { canvas.fill_polygon(std::vector<Point>{{0, 0}, {1e30, 1e30}, {0, 1e30}}); }),
              200, 0.1);
  EXPECT_NEAR(ink([](Canvas& canvas) { canvas.set_stroke({.width = 2}).stroke_line(-1e30, 5, 1e30, 5); }), 40, 0.1);
  EXPECT_EQ(ink([](Canvas& canvas) { canvas.set_stroke({.width = 1e30}).stroke_line(5, 5, 15, 5); }), 200);
}

TEST_ON_EACH_TARGET(HardGeometry, DegenerateCurvesStrokeAsTheirLimits) {
  const auto stroke = [](const char* data) {
    return Frame(100, 100, [&](Canvas& canvas) {
      canvas.set_stroke({10, LineCap::round, LineJoin::round}).stroke_path(Path::from_svg(data));
    });
  };
  const double disc = 25 * std::numbers::pi;
  EXPECT_NEAR(stroke("M20 50C20 50 80 50 80 50").ink(), 600 + disc, 2);
  EXPECT_NEAR(stroke("M20 50C20 50 20 50 80 50").ink(), 600 + disc, 2);
  EXPECT_NEAR(stroke("M50 50C50 50 50 50 50 50").ink(), disc, 0.02 * disc);
  EXPECT_NEAR(stroke("M50 50c1e-7 2e-7-1e-7 1e-7 1e-7 0").ink(), disc, 0.02 * disc);
  EXPECT_NEAR(stroke("M50 50c.004 .008-.004 .004 .004 0").ink(), disc, 0.03 * disc);
  // It runs out to x = 65 and straight back.
  EXPECT_NEAR(stroke("M20 50C80 50 80 50 20 50").ink(), 450 + disc, 4);

  // The cusp is at (50, 35), and the pen turns right round there.
  const Frame cusp = stroke("M20 80C80 20 20 20 80 80");
  EXPECT_EQ(cusp.alpha(50, 31), 255);
  EXPECT_EQ(cusp.alpha(50, 28), 0);
}

TEST_ON_EACH_TARGET(HardGeometry, ALineOfNoLengthIsItsCaps) {
  for (const char* data : {"M50 50L50 50", "M50 50Z"}) {
    const auto ink = [&](LineCap cap) {
      return Frame(100, 100, [&](Canvas& canvas) { canvas.set_stroke({3, cap}).stroke_path(Path::from_svg(data)); })
          .ink();
    };
    EXPECT_NEAR(ink(LineCap::round), 7.07, 0.02 * 7.07);
    EXPECT_NEAR(ink(LineCap::square), 9, 0.05);
    EXPECT_EQ(ink(LineCap::butt), 0);
    const Frame dashed(100, 100, [&](Canvas& canvas) {
      canvas.set_stroke({.width = 3, .cap = LineCap::square, .dashes = {5, 5}}).stroke_path(Path::from_svg(data));
    });
    EXPECT_NEAR(dashed.ink(), 9, 0.05);
  }
}

TEST_ON_EACH_TARGET(HardGeometry, ASquareFarFromTheOriginPansByExactPixels) {
  const Path square = PathBuilder().rect(20000000.25, 20000000.25, 1, 1).build();
  for (int step = 0; step < 6; ++step) {
    const Frame expected(150, 150, [&](Canvas& canvas) { canvas.fill_rect(25 - step, 25, 100, 100); });
    const auto seen = [&](const Painter& paint) {
      return Frame(150, 150, [&](Canvas& canvas) { paint(canvas.scale(100).translate(-2e7 - 0.01 * step, -2e7)); });
    };
    EXPECT_EQ(difference(expected, seen([&](Canvas& canvas) { canvas.fill_path(square); })), 0);
    EXPECT_EQ(difference(expected, seen([](Canvas& canvas) { canvas.fill_rect(20000000.25, 20000000.25, 1, 1); })), 0);
  }
}

TEST_ON_EACH_TARGET(HardGeometry, AThinLineKeepsItsInkAtAnyOffset) {
  constexpr double kScale = 0.2967;
  for (int offset = 0; offset < 16; ++offset) {
    for (const double rise : {0.0, 60.0}) {
      const auto ink_per_pixel = [&](const Stroke& pen) {
        const Frame frame(110, 30, [&](Canvas& canvas) {
          canvas.translate(3, 3 + offset / 16.0).scale(kScale).set_stroke(pen).stroke_line(0, 0, 330, rise);
        });
        return frame.ink() / (kScale * std::hypot(330, rise));
      };
      EXPECT_NEAR(ink_per_pixel({}), 0.297, 0.004);
      EXPECT_NEAR(ink_per_pixel(Stroke::hairline()), 1, 0.004);
    }
  }
}

TEST(HardGeometry, ANoisyPolylineGainsInkSteadilyWithItsWidth) {
  Random random(1);
  std::vector<Point> points(100'000);
  for (size_t i = 0; i < points.size(); ++i) points[i] = {double(i) / 100, random.real(40, 60)};
  const auto ink = [&](double width) {
    return Frame(1000, 100,
                 [&](Canvas& canvas) {
                   canvas.set_stroke({.width = width, .join = LineJoin::round}).stroke_polyline(points);
                 })
        .ink();
  };
  const double thin = ink(1);
  EXPECT_NEAR(thin, 22'000, 1500);
  EXPECT_NEAR(ink(1.01), thin, 100);
  EXPECT_NEAR(ink(2), thin + 1000, 800);
}

TEST_ON_EACH_TARGET(HardGeometry, TwoTrianglesOfOnePathLeaveNoSeam) {
  const Frame frame(60, 60, [](Canvas& canvas) {
    canvas.set_color(0xFFFFFFFF).fill_path(Path::from_svg("M5 5H55V48ZM5 5 55 48H5Z"));
  });
  EXPECT_EQ(std::ranges::count(frame.pixels, 0xFFFFFFFF), 50 * 43);
  EXPECT_EQ(frame.ink(), 50 * 43);
}

TEST_ON_EACH_TARGET(HardGeometry, ASnappedBorderHasFourSharpEqualSides) {
  for (const double scale : {1.25, 1.5}) {
    for (int offset = 0; offset < 8; ++offset) {
      const Frame frame(64, 64, [&](Canvas& canvas) {
        canvas.set_snapping(true).scale(scale).stroke_rect(2 + offset, 3 + offset, 27, 25);
      });
      EXPECT_TRUE(std::ranges::all_of(frame.pixels, [](uint32_t pixel) { return pixel == 0 || pixel == 0xFF000000; }));
      std::vector<int> sides(4);
      for (int i = 0; i < 64; ++i) {
        sides[i < 24 ? 0 : 1] += frame.alpha(i, 24) / 255;
        sides[i < 24 ? 2 : 3] += frame.alpha(24, i) / 255;
      }
      EXPECT_EQ(sides, std::vector(4, int(std::round(scale)))) << scale << " at " << offset;
    }
  }
}

TEST(HardGeometry, ExtremeTargetsDraw) {
  for (const auto& [width, height] : {std::pair{32768, 1}, std::pair{1, 32768}, std::pair{16385, 16385}}) {
    Surface surface(width, height);
    surface.draw(
        [&](Canvas& canvas) { canvas.fill_path(PathBuilder().circle(width, height, 9)).fill_rect(0, 0, 1, 1); });
    EXPECT_EQ(surface.read_pixel(0, 0), 0xFF000000);
    EXPECT_EQ(surface.read_pixel(width - 1, height - 1), 0xFF000000);
    EXPECT_EQ(surface.read_pixel(width / 2, height / 2), 0);
  }
  EXPECT_EQ(Surface(0, 0).draw([](Canvas& canvas) { canvas.clear(0xFFFFFFFF).fill_circle(0, 0, 9); }).records, 2);
}

}  // namespace
}  // namespace gesso::test
