// Drawing text.

#include <thread>

#include "support/reference_picture.h"
#include "text/support.h"

namespace gesso::test {
namespace {

/// The left and right of the columns that have ink.
std::pair<int, int> ink_extent(const Frame& frame) {
  std::pair extent{frame.width, 0};
  for (size_t i = 0; i < frame.pixels.size(); ++i) {
    if (frame.pixels[i] >= 0x40000000)
      extent = {std::min<int>(extent.first, int(i % frame.width)),
                std::max<int>(extent.second, int(i % frame.width) + 1)};
  }
  return extent;
}

TEST_ON_EACH_TARGET(Glyphs, ALabelHasOneWidthAtEveryScale) {
  const char* label = "Illegible millimeters fill";
  const Paragraph paragraph({label, {.size = 13}});
  const Bounds ink = paragraph.outline().bounds();
  for (const double scale : {1.0, 1.25, 1.5, 2.0, 7.0}) {
    const Frame frame(int(200 * scale), int(20 * scale), [&](Canvas& canvas) {
      canvas.scale(scale).set_font(13).draw_text(label, 190, 15, TextAlign::right);
    });
    const double start = 190 - paragraph.metrics().width;
    EXPECT_NEAR(ink_extent(frame).first, (start + ink.left) * scale, 1);
    EXPECT_NEAR(ink_extent(frame).second, (start + ink.right) * scale, 1);
  }
}

TEST_ON_EACH_TARGET(Glyphs, MasksMoveByQuartersOfAPixel) {
  const auto center = [](double x) {
    const Frame frame(20, 20, [&](Canvas& canvas) { canvas.draw_text("o", x, 15); });
    double sum = 0;
    for (int i = 0; i < 400; ++i) sum += i % 20 * frame.alpha(i % 20, i / 20) / 255.0;
    return sum / frame.ink();
  };
  for (int step = 0; step < 16; ++step) EXPECT_NEAR(center(3 + step / 7.0) - center(3), step / 7.0, 0.125 + 0.02);
}

TEST_ON_EACH_TARGET(Glyphs, LargeTextIsItsOutline) {
  for (const auto& [size, radians] : {std::pair{90.0, 0.0}, std::pair{40.0, 0.7}}) {
    const Paragraph paragraph({"Ga", {.size = size}});
    const Frame outline(
        120, 110, [&](Canvas& canvas) { canvas.translate(20, 0.3).rotate(radians).fill_path(paragraph.outline()); });
    EXPECT_GT(outline.ink(), 30);
    EXPECT_LE(difference(outline, Frame(120, 110,
                                        [&](Canvas& canvas) {
                                          canvas.translate(20, 0.3).rotate(radians).draw_paragraph(paragraph, 0, 0);
                                        })),
              1);
  }
}

TEST_ON_EACH_TARGET(Glyphs, SmallTurnedTextIsItsOutlineOnAQuarterOfAPixel) {
  for_seeds(40, [](Random& random) {
    const Paragraph letter({std::string(1, char('A' + random.below(58))), {.size = random.real(5, 22)}});
    const Matrix matrix = random.matrix(40);
    if (matrix.a == 1) return;
    // From the origin of the paragraph to that of the glyph.
    const Point offset{matrix.c * letter.glyph(0).y, matrix.d * letter.glyph(0).y};
    Matrix moved = matrix;
    moved.e = std::round(4 * (matrix.e + offset.x)) / 4 - offset.x;
    moved.f = std::round(4 * (matrix.f + offset.y)) / 4 - offset.y;
    const Frame outline(90, 90, [&](Canvas& canvas) { canvas.transform(moved).fill_path(letter.outline()); });
    for (const int earlier : {0, 200}) {
      const Frame frame(90, 90, [&](Canvas& canvas) {
        canvas.transform(matrix).set_color(0);
        for (int i = 0; i < earlier; ++i) canvas.draw_paragraph(letter, 0, 0);
        canvas.set_color(0xFF000000).draw_paragraph(letter, 0, 0);
      });
      EXPECT_LE(difference(outline, frame), 1) << "after " << earlier;
    }
  });
}

TEST(Glyphs, OnlyAnAngleWithManyGetsMasks) {
  const auto growth = [](int angles, int labels) {
    const Frame shaped(99, 99, [](Canvas& canvas) { canvas.rotate(0.1).draw_text("Some words", 20, 20); });
    const uint64_t before = stats().cache_bytes;
    const Frame drawn(99, 99, [&](Canvas& canvas) {
      for (int i = 0; i < angles * labels; ++i)
        canvas.rotate(i % labels == 0 ? 0.002 : 0).draw_text("Some words", 20, 20);
    });
    return stats().cache_bytes - before;
  };
  EXPECT_EQ(growth(100, 1), 0);
  EXPECT_GT(growth(1, 100), 0);
}

TEST_ON_EACH_TARGET(Glyphs, TakeAnyPaintAndClip) {
  const Painter text = [](Canvas& canvas) { canvas.set_font(21).draw_text("Swampy bog\nWeight quay", -3.3, 12); };
  const Frame plain(100, 45, text);
  const Frame aliased(100, 45, [&](Canvas& canvas) { text(canvas.set_antialias(false)); });
  ASSERT_GT(std::min(plain.ink(), aliased.ink()), 100);
  for_seeds(12, [&](Random& random) {
    const Rect clip{double(random.below(50)), double(random.below(25)), double(random.below(50)),
                    double(random.below(20))};
    const Frame frame(100, 45, [&](Canvas& canvas) {
      text(canvas.clip_rect(clip.x, clip.y, clip.width, clip.height)
               .set_paint(LinearGradient{{0, 0}, {100, 0}, {{0xFF000000, 0xFF0000FF}}}));
    });
    expect_pixels(
        frame,
        [&](int x, int y) {
          const bool is_inside = x >= clip.x && x < clip.x + clip.width && y >= clip.y && y < clip.y + clip.height;
          return Shade{{(x + 0.5) / 100, 0, 0, 1}} * (is_inside ? plain.alpha(x, y) / 255.0 : 0);
        },
        1.5);
  });
  for (const uint32_t pixel : aliased.pixels) ASSERT_TRUE(pixel == 0 || pixel == 0xFF000000);
}

TEST(Glyphs, BadOnesAreRefusedOrSkipped) {
  const std::array<BulkPoint, 1> origin{{{NAN, 0}}};
  EXPECT_THAT([&] { Frame(9, 9, [&](Canvas& canvas) { canvas.draw_glyphs(std::array{70'000U}, origin); }); },
              IsRefused(Status::invalid_argument, "none is number 70000"));
  const Frame frame(9, 9, [&](Canvas& canvas) {
    canvas.draw_glyphs(std::array{5U}, origin)
        .draw_text("a", INFINITY, 0)
        .draw_text("a", 1e30, -1e30)
        .set_font(0)
        .draw_text("a", 1, 5)
        .set_font(1e6)
        .scale(1e300)
        .draw_text("a", 0, 0);
  });
  EXPECT_EQ(frame.stats.skipped_shapes, 3);
  EXPECT_EQ(frame.ink(), 0);
}

TEST(Glyphs, CachesAreBoundedAndSharedBetweenThreads) {
  const Font font = Font::built_in().with_weight(500);
  const Painter paint = [&](Canvas& canvas) {
    for (int i = 0; i < 60; ++i)
      canvas.set_font(font, 8 + i * 1.3).draw_text("Sphinx 😀 " + std::to_string(i), 0, 4 * i);
  };
  const uint64_t usual = stats().cache_budget;
  set_cache_budget(1'000'000);
  const Frame expected(200, 240, paint);
  std::vector<std::jthread> threads(3);
  for (std::jthread& thread : threads)
    thread = std::jthread([&] { EXPECT_EQ(difference(expected, Frame(200, 240, paint)), 0); });
  threads.clear();
  EXPECT_LE(stats().cache_bytes, 1'000'000);
  set_cache_budget(usual);
}

TEST(ReferencePicture, Scripts) {
  const TextStyle base{.size = 20, .color = 0xFF1D2433};
  const auto with = [&](auto TextStyle::* field, const auto& value) {
    TextStyle style = base;
    style.*field = value;
    return style;
  };
  ParagraphSpec spec{.style = base, .max_width = 640, .align = TextAlign::left, .line_height = 1.6};
  spec.add("Latin in ")
      .add("bold", with(&TextStyle::font, Font::built_in().with_weight(700)))
      .add(", ")
      .add("italic", with(&TextStyle::font, Font::built_in().with_italic()));
  spec.add(", ")
      .add("color", with(&TextStyle::color, 0xFFE4572E))
      .add(", ")
      .add("underlined", with(&TextStyle::underline, true))
      .add(", ");
  spec.add("struck", with(&TextStyle::strike_through, true))
      .add(", ")
      .add("marked", with(&TextStyle::background, 0xFFFFE680))
      .add(", ")
      .add("spaced", with(&TextStyle::letter_spacing, 3));
  spec.add(
      "\nArabic مَرْحَبًا بالعالم 2027, Hebrew שָׁלוֹם עוֹלָם, and back\nDevanagari नमस्ते दुनिया, Thai สวัสดีชาวโลก\nJapanese "
      "こんにちは世界, Korean 안녕하세요 세계\nEmoji ❤️ 👨‍👩‍👧‍👦 🇯🇵 🇧🇷 "
      "👍🏽 "
      "🧑🏿‍🚀 "
      "1️⃣");
  expect_picture("scripts", 660, 176, [&](Canvas& canvas) { canvas.draw_paragraph(Paragraph(spec), 10, 8); });
}

TEST(ReferencePicture, SmallText) {
  expect_picture("small_text", 660, 100, [](Canvas& canvas) {
    canvas.set_color(0xFF1E1F24).fill_rect(330, 0, 330, 100);
    for (const auto& [x, color] : {std::pair{8, 0xFF1E1F24}, std::pair{338, 0xFFE8E8EC}}) {
      for (int size = 10; size <= 14; ++size)
        canvas.set_color(color).set_font(size).draw_text("Hamburgefonstiv: jackdaws love 1,024 quartz", x,
                                                         18 * size - 163);
    }
  });
}

}  // namespace
}  // namespace gesso::test
