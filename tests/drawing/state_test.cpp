// Transforms, save and restore, clips and bulk records.

#include "support/agreement.h"
#include "support/random.h"

namespace gesso::test {
namespace {

TEST(State, TransformsApplyToShapesInReverseOrder) {
  const Frame frame(40, 40, [](Canvas& canvas) {
    canvas.translate(30, 4).rotate(std::numbers::pi / 2).scale(2, 3).fill_rect(1, 1, 4, 2);
  });
  EXPECT_EQ(difference(frame, Frame(40, 40, [](Canvas& canvas) { canvas.fill_rect(21, 6, 6, 8); })), 0);
}

TEST(State, RestoreBringsBackEverything) {
  const Painter shape = [](Canvas& canvas) { canvas.stroke_rect(3.3, 4.4, 20, 20); };
  const Frame restored(30, 30, [&](Canvas& canvas) {
    canvas.save()
        .set_transform({2, 1, 0, 2, 3, 3})
        .clip_rect(0, 0, 2, 2)
        .set_color(0xFF00FF00)
        .set_stroke({.width = 7});
    shape(canvas.set_antialias(false).set_snapping(true).restore());
  });
  EXPECT_EQ(difference(restored, Frame(30, 30, shape)), 0);
}

TEST(State, EachFrameStartsFromTheDefaults) {
  Surface surface(4, 4);
  surface.draw([](Canvas& canvas) { canvas.save().set_color(0xFFFF0000).translate(9, 9).clip_rect(0, 0, 0, 0); });
  surface.draw([](Canvas& canvas) { canvas.fill_rect(0, 0, 1, 1); });
  EXPECT_EQ(surface.read_pixel(0, 0), 0xFF000000);
}

TEST(Clip, ARectangleUnderAnyTransformHasExactEdges) {
  for_seeds(150, [](Random& random) {
    const Point corner = random.point(-40, 20);
    const Point size = random.point(-20, 60);
    const Matrix matrix = random.matrix(kCenter);
    const bool clears = random.coin();
    expect_agreement(
        [&](Canvas& canvas) {
          canvas.transform(matrix).clip_rect(corner.x, corner.y, size.x, size.y);
          // Drawing twice must not darken the edge.
          clears ? canvas.clear(0xFF000000) : canvas.fill_circle(0, 0, 300).fill_rect(-300, -300, 600, 600);
        },
        samples_of({reference::rect(corner.x, corner.y, size.x, size.y)}, matrix), exact, kStraightBound);
  });
}

TEST_ON_EACH_TARGET(Clip, NestedClipsMultiplyAndEndWithTheirSave) {
  const Painter outer = [](Canvas& canvas) { canvas.rotate(0.3).clip_rect(15, 0, 40, 40).rotate(-0.3); };
  const Painter inner = [](Canvas& canvas) { canvas.clip_rect(20.5, 10.25, 50, 30); };
  const auto mask = [](const Painter& clip) {
    return Frame(kWidth, kHeight, [&](Canvas& canvas) { clip(canvas), canvas.clear(0xFF000000); });
  };
  const Frame outer_mask = mask(outer);
  const Frame inner_mask = mask(inner);
  const Frame frame(kWidth, kHeight, [&](Canvas& canvas) {
    outer(canvas.save());
    inner(canvas.save());
    canvas.fill_rect(0, 0, kWidth, 30).restore().fill_rect(0, 30, kWidth, 20).restore().fill_rect(0, 50, kWidth, 20);
  });
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const double expected = (y < 50 ? outer_mask.alpha(x, y) : 255) * (y < 30 ? inner_mask.alpha(x, y) / 255.0 : 1);
      ASSERT_NEAR(frame.alpha(x, y), expected, 1) << x << ", " << y;
    }
  }
}

TEST_ON_EACH_TARGET(Clip, WholePixelsCutEveryKindOfShape) {
  const Painter shapes = [](Canvas& canvas) {
    canvas.set_color(0x80FF0000)
        .fill_circle(20, 20, 18)
        .stroke_round_rect(5, 15, 40, 30, 6)
        .fill_rect(0.5, 22.5, 70, 9);
    canvas.fill_path(Path::from_svg("M0 0 70 30 10 60Z")).set_stroke({.width = 5}).stroke_line(60, 0, 0, 50);
  };
  const Frame whole(kWidth, kHeight, shapes);
  const Frame cut(kWidth, kHeight, [&](Canvas& canvas) { shapes(canvas.clip_rect(13, 9, 29, 26)); });
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const bool shows = x >= 13 && x < 42 && y >= 9 && y < 35;
      ASSERT_LE(difference(cut.at(x, y), shows ? whole.at(x, y) : 0), shows ? 1 : 0) << x << ", " << y;
    }
  }
}

TEST_ON_EACH_TARGET(Bulk, RecordsDrawAsTheirShapesWouldOneByOne) {
  for_seeds(30, [](Random& random) {
    std::vector<BulkRect> rects;
    std::vector<BulkCircle> circles;
    std::vector<BulkLine> lines;
    std::vector<Color> colors;
    const auto number = [&](double most) { return float(random.real(-most, most)); };
    for (int i = 0; i < 41; ++i) {
      rects.push_back({number(50), number(50), number(20), number(20)});
      circles.push_back({number(50), number(50), number(6)});
      lines.push_back({number(50), number(50), number(50), number(50)});
      colors.push_back(random.color());
    }
    const Matrix matrix = random.matrix(kCenter);
    const Frame bulk(kWidth, kHeight, [&](Canvas& canvas) {
      canvas.transform(matrix)
          .set_color(0x80123456)
          .fill_rects(rects, colors)
          .fill_circles(circles)
          .stroke_lines(lines, colors);
    });
    const Frame single(kWidth, kHeight, [&](Canvas& canvas) {
      canvas.transform(matrix);
      auto color = colors.begin();
      for (const BulkRect& r : rects) canvas.set_color(*color++).fill_rect(r.x, r.y, r.width, r.height);
      for (const BulkCircle& c : circles) canvas.set_color(0x80123456).fill_circle(c.x, c.y, c.radius);
      color = colors.begin();
      for (const BulkLine& l : lines) canvas.set_color(*color++).stroke_line(l.x0, l.y0, l.x1, l.y1);
    });
    EXPECT_EQ(difference(bulk, single), 0);
    EXPECT_EQ(bulk.stats.records, 5);
  });
}

}  // namespace
}  // namespace gesso::test
