// Clips by paths and rounded rectangles, against the reference rasterizer.

#include "support/agreement.h"
#include "support/image.h"
#include "support/random_drawing.h"

namespace gesso::test {
namespace {

PathBuilder path_of(const reference::Polygon& points) {
  PathBuilder path;
  path.move_to(points[0].x, points[0].y);
  for (const Point& point : points) path.line_to(point.x, point.y);
  return path;
}

void fill_everything(Canvas& canvas) { canvas.set_transform(kIdentity).fill_rect(0, 0, kWidth, kHeight); }

TEST_ON_EACH_TARGET(Clip, ATiltedSquareKeepsItsAreaAndHasSmoothEdges) {
  const Frame frame(100, 100, [](Canvas& canvas) {
    canvas.translate(50, 50)
        .rotate(35 * std::numbers::pi / 180)
        .clip_rect(-30, -30, 60, 60)
        .fill_rect(-500, -500, 1000, 1000);
  });
  EXPECT_NEAR(frame.ink(), 3600, 1);
  EXPECT_GT(std::ranges::count_if(frame.pixels, [](uint32_t pixel) { return pixel != 0 && pixel < 0xFF000000; }), 240);
}

TEST(Clip, APathKeepsItsInsideOrItsOutside) {
  for_seeds(40, [](Random& random) {
    const reference::Polygon points = random.points(3 + random.below(5), -45, 45);
    const Matrix matrix = random.matrix(kCenter);
    const auto rule = FillRule(random.below(2));
    const auto mode = ClipMode(random.below(2));
    const bool is_built = random.coin();
    const Painter paint = [&](Canvas& canvas) {
      canvas.transform(matrix);
      fill_everything(is_built ? canvas.clip_path(path_of(points).build(), rule, mode)
                               : canvas.clip_path(path_of(points), rule, mode));
    };
    expect_agreement(
        paint, samples_of({points}, matrix, rule),
        [&](const reference::Sample& sample) {
          const double inside = filled(sample, rule).least;
          return mode == ClipMode::intersect ? Range{inside, inside} : Range{1 - inside, 1 - inside};
        },
        kStraightBound);
  });
}

TEST(Clip, RoundedRectanglesFollowAnyTransform) {
  for_seeds(30, [](Random& random) {
    const Point corner = random.point(-40, 0);
    const Point size = random.point(20, 60);
    const double radius = random.real(0, 10);
    const Matrix matrix = random.matrix(kCenter);
    expect_agreement(
        [&](Canvas& canvas) {
          fill_everything(canvas.transform(matrix).clip_round_rect(corner.x, corner.y, size.x, size.y, radius));
        },
        samples_of({reference::round_rect(corner.x, corner.y, size.x, size.y, radius)}, matrix), exact, kCurvedBound);
  });
}

TEST_ON_EACH_TARGET(Clip, NestedClipsMultiplyAndRestoreUndoesThem) {
  for_seeds(15, [](Random& random) {
    std::vector<Painter> clips;
    std::vector<Frame> alone;
    for (int i = 0; i < 3; ++i) {
      clips.emplace_back([path = path_of(random.points(5, -20, 95)), mode = ClipMode(random.below(2))](Canvas& canvas) {
        canvas.clip_path(path, FillRule::nonzero, mode);
      });
      alone.emplace_back(kWidth, kHeight, [&](Canvas& canvas) { clips.back()(canvas), fill_everything(canvas); });
    }
    const Frame nested(kWidth, kHeight, [&](Canvas& canvas) {
      clips[0](canvas);
      clips[1](canvas.save());
      clips[2](canvas.restore());
      clips[1](canvas);
      fill_everything(canvas);
    });
    expect_pixels(
        nested,
        [&](int x, int y) {
          return Shade::of(alone[0].at(x, y)) * (alone[1].alpha(x, y) * alone[2].alpha(x, y) / 65025.0);
        },
        1.5);
  });
}

TEST_ON_EACH_TARGET(Clip, ShapesThatOverlapOnItsEdgeDoNotShowThroughEachOther) {
  const Frame frame(20, 20, [](Canvas& canvas) {
    canvas.clip_round_rect(1, 1, 18, 18, 9)
        .set_color(0xFFFF0000)
        .fill_rect(0, 0, 20, 20)
        .set_color(0xFF0000FF)
        .fill_rect(0, 0, 20, 20);
  });
  for (const uint32_t pixel : frame.pixels) EXPECT_EQ(pixel & 0xFF0000, 0);
  EXPECT_NEAR(frame.ink(), 81 * std::numbers::pi, 2);
}

TEST(Clip, AnEmptyPathKeepsNothingOrEverything) {
  const auto ink = [](ClipMode mode) {
    return Frame(9, 9, [&](Canvas& canvas) { canvas.clip_path(PathBuilder(), FillRule::nonzero, mode).clear(~0U); })
        .ink();
  };
  EXPECT_EQ(ink(ClipMode::intersect), 0);
  EXPECT_EQ(ink(ClipMode::difference), 81);
  EXPECT_EQ(Frame(9, 9, [](Canvas& canvas) { canvas.clip_rect(2, 2, 3, 4, ClipMode::difference).clear(~0U); }).ink(),
            69);
}

TEST_ON_EACH_TARGET(Clip, AnyDrawingShowsOnlyInside) {
  const RandomDrawing drawing(true, false);
  constexpr int kWide = RandomDrawing::kWidth;
  constexpr int kHigh = RandomDrawing::kHeight;
  for_seeds(30, [&](Random& random) {
    const PathBuilder path = path_of(random.points(5, -20, kWide));
    const int first = random.below(1000);
    const auto draw = [&](Canvas& canvas) {
      canvas.clear(0xFF336699);
      for (int seed = first; seed < first + 12; ++seed) drawing.draw(canvas, seed);
    };
    const Frame whole(kWide, kHigh, draw);
    const Frame mask(kWide, kHigh, [&](Canvas& canvas) { canvas.fill_path(path); });
    const Frame clipped(kWide, kHigh, [&](Canvas& canvas) { draw(canvas.clip_path(path)); });
    expect_pixels(clipped, [&](int x, int y) { return Shade::of(whole.at(x, y)) * (mask.alpha(x, y) / 255.0); }, 3);
  });
}

}  // namespace
}  // namespace gesso::test
