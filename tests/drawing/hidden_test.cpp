// Leaving out what cannot show changes nothing that does.

#include "support/image.h"
#include "support/random.h"

namespace gesso::test {
namespace {

TEST_ON_EACH_TARGET(Hidden, ShapesUnderOthersGiveThePixelsOfAFrameEach) {
  for_seeds(20, [](Random& random) {
    constexpr int kWidth = 701;
    constexpr int kHeight = 90;
    std::vector<Painter> steps{[](Canvas& canvas) { canvas.clear(0x80336699); }};
    for (int i = 0; i < 30; ++i) {
      const Color color = random.color() | (i % 4 == 0 ? 0 : 0xFF000000);
      const Point at = random.point(-40, 40);
      const double length = random.real(300, 640);
      const Point middle = random.point(30, 60);
      steps.emplace_back([=, kind = random.below(5), clips = random.below(4)](Canvas& canvas) {
        canvas.save().set_color(color);
        if (clips == 1 || clips == 2) canvas.clip_path(PathBuilder().circle(middle.x * 8, middle.y, 150).build());
        if (clips == 2) canvas.clip_round_rect(middle.y * 7, 9, 90, 70, 20, ClipMode::difference);
        if (kind < 2) {
          canvas.fill_round_rect(at.x, at.y, length, 70, kind * 25);
        } else {
          canvas.fill_polygon(std::vector<Point>{at, {length, at.y + 3}, {length - 30, 95}, {at.x + 50, 80}});
        }
        canvas.restore();
      });
    }
    Surface together(kWidth, kHeight);
    together.draw([&](Canvas& canvas) {
      for (const Painter& step : steps) step(canvas);
    });
    Surface apart(kWidth, kHeight);
    for (const Painter& step : steps) apart.draw(step);
    EXPECT_TRUE(Image::of(together) == Image::of(apart));
  });
}

TEST_ON_EACH_TARGET(Hidden, ALongPathLooksTheSameThroughASmallView) {
  for_seeds(20, [](Random& random) {
    PathBuilder path;
    path.move_to(20, 100);
    for (int i = 0; i < 300; ++i) {
      const Point to{20.0 + 2 * i, 100 + 70 * std::sin(i / 9.0) + random.real(-1, 1)};
      random.coin() ? path.line_to(to.x, to.y) : path.quad_to(to.x - 1, to.y, to.x, to.y);
    }
    const Stroke pen = random.stroke(1.5);
    const bool strokes = random.coin();
    const Painter paint = [&](Canvas& canvas) {
      strokes ? canvas.set_stroke(pen).stroke_path(path) : canvas.fill_path(path);
    };
    const Frame whole(640, 200, paint);
    const int left = random.below(560);
    const Frame part(80, 80, [&](Canvas& canvas) { paint(canvas.translate(-left, -64)); });
    EXPECT_GT(part.ink(), 0);
    for (int i = 0; i < 80 * 80; ++i)
      ASSERT_NEAR(part.alpha(i % 80, i / 80), whole.alpha(left + i % 80, 64 + i / 80), 2) << i;
  });
}

}  // namespace
}  // namespace gesso::test
