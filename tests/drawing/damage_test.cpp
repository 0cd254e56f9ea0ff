#include <numeric>

#include "support/random_drawing.h"

namespace gesso::test {
namespace {

int area_of(const std::vector<PixelRect>& rects) {
  return std::accumulate(rects.begin(), rects.end(), 0,
                         [](int sum, const PixelRect& rect) { return sum + rect.width * rect.height; });
}

bool is_in(const std::vector<PixelRect>& rects, int x, int y) {
  return std::ranges::any_of(rects, [&](const PixelRect& rect) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
  });
}

void change_a_little(std::vector<int>& things, RandomDrawing& drawing, Random& random) {
  const auto any = [&] { return things.begin() + random.below(int(things.size())); };
  switch (random.below(6)) {
    case 0: things.insert(any(), random.below(1'000'000)); break;
    case 1: things.erase(any()); break;
    case 2: std::iter_swap(any(), any()); break;
    case 3: drawing.texture.upload(Image::noise(5, 5, random).view(), 9, 9); break;
    case 4: *any() = random.below(1'000'000); break;
    default: break;
  }
}

TEST_ON_EACH_TARGET(Damage, PartialRepaintsEqualFullOnes) {
  int repainted = 0;
  int all = 0;
  for_seeds(25, [&](Random& random) {
    RandomDrawing drawing(false);
    const auto format = PixelFormat(random.below(6));
    Surface full(RandomDrawing::kWidth, RandomDrawing::kHeight, format);
    Surface partial(full.width(), full.height(), format);
    partial.track_damage();
    std::vector<int> things(20);
    for (int& thing : things) thing = random.below(1'000'000);
    for (int frame = 0; frame < 14; ++frame) {
      change_a_little(things, drawing, random);
      const bool clears = random.below(8) != 0;
      const Image before = Image::of(partial);
      for (Surface* surface : {&full, &partial}) {
        surface->draw([&](Canvas& canvas) {
          if (clears) canvas.clear(0xFFF0E0D0);
          for (const int thing : things) drawing.draw(canvas, thing);
        });
      }
      const Image after = Image::of(partial);
      ASSERT_TRUE(after == Image::of(full)) << "frame " << frame;
      const std::vector<PixelRect> damage = partial.damage();
      for (int i = 0; i < after.pixels.size(); ++i)
        ASSERT_TRUE(after.pixels[i] == before.pixels[i] || is_in(damage, i % after.width, i / after.width));
      repainted += area_of(damage);
      all += after.width * after.height;
    }
  });
  EXPECT_LT(repainted, all * 0.6);
}

TEST(Damage, OnlyAChangedLabelIsWritten) {
  Surface surface(640, 480);
  surface.track_damage();
  const auto draw = [&](const char* label) {
    surface.draw([&](Canvas& canvas) { canvas.clear(~0U).fill_circle(400, 300, 90).draw_text(label, 70, 44); });
    return area_of(surface.damage());
  };
  EXPECT_EQ(draw("One"), 640 * 480);
  EXPECT_EQ(draw("One"), 0);
  surface.pixels()[0] = 0;
  EXPECT_EQ(draw("Two"), 64 * 16);
  EXPECT_EQ(surface.pixels()[0], 0);
  surface.track_damage();
  EXPECT_EQ(draw("Two"), 640 * 480);
  EXPECT_EQ(surface.pixels()[0], 255);
}

TEST(Damage, ARefusedFrameLeavesTheLastOneKnown) {
  Surface surface(64, 64);
  surface.track_damage();
  surface.draw([](Canvas& canvas) { canvas.clear(0xFF0000FF); });
  EXPECT_THROW(surface.draw([](Canvas& canvas) { canvas.clear(0xFF00FF00).restore(); }), Error);
  surface.draw([](Canvas& canvas) { canvas.clear(0xFF00FF00); });
  EXPECT_EQ(surface.read_pixel(9, 9), 0xFF00FF00);
}

}  // namespace
}  // namespace gesso::test
