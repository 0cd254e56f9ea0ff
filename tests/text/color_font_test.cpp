// COLR fonts. Each test adds a table of its own making to a plain font, and draws with that font's full block.

#include "text/font_tables.h"

namespace gesso::test {
namespace {

constexpr int kOne = 0x4000;  // In F2DOT14.
constexpr int kForeground = 0xFFFF;
enum Palette : uint8_t { kRed, kBlue };

/// A paint table whose first field is the offset of `child`.
Bytes paint(int format, const Bytes& child, const Bytes& fields) {
  return number(format, 1) + number(4 + fields.size(), 3) + fields + child;
}
Bytes solid(int color) { return number(2, 1) + shorts({color, kOne}); }
Bytes red_to_blue(int first = 0, int last = kOne) {
  return number(0, 1) + shorts({2, first, kRed, kOne, last, kBlue, kOne});
}

Bytes in_block(const Bytes& child) { return paint(10, child, shorts({glyph_of("█")})); }

/// The letter A at 32 font units to a pixel, with its origin on the center of pixel (0, 40).
Frame drawn(const Bytes& colr, Color color = 0xFF00FF00) {
  const Font font =
      font_with({{"COLR", colr}, {"CPAL", shorts({0, 2, 1, 2, 0, 14, 0}) + number(0x0000FFFF'FF0000FF, 8)}});
  return {64, 64, [&](Canvas& canvas) { canvas.set_color(color).set_font(font, 64).draw_text("A", 0.5, 40.5); }};
}

Bytes version_one(const Bytes& root) {
  return shorts({1, 0, 0, 0, 0, 0, 0, 0, 34}) + Bytes(16, 0) + shorts({0, 1, glyph_of("A"), 0, 10}) + root;
}

TEST(ColorFont, LayersHaveTheirColorsOrTheTexts) {
  const Bytes table =
      shorts({0, 1, 0, 14, 0, 20, 2, glyph_of("A"), 0, 2, glyph_of("█"), kRed, glyph_of("▌"), kForeground});
  EXPECT_EQ(drawn(table).at(40, 20), 0xFFFF0000);
  EXPECT_EQ(drawn(table).at(10, 20), 0xFF00FF00);
  EXPECT_EQ(drawn(table, 0x6600FF00).at(10, 20), 0x66006600);
}

TEST(ColorFont, GradientsFollowTheSpecification) {
  constexpr Color kQuarterOfTheWay = 0xFFBF0040;
  const auto expect_quarter = [](const Bytes& gradient, int x, int y) {
    EXPECT_LE(difference(drawn(version_one(in_block(gradient))).at(x, 40 - y), kQuarterOfTheWay), 1);
  };
  expect_quarter(paint(4, red_to_blue(), shorts({0, 0, 1280, 0, 0, 100})), 10, 30);
  expect_quarter(paint(4, red_to_blue(), shorts({0, 0, 1280, 0, 100, 100})), 30, 20);
  expect_quarter(paint(4, red_to_blue(-kOne / 2, 3 * kOne / 2), shorts({320, 0, 640, 0, 320, 100})), 10, 5);
  expect_quarter(paint(6, red_to_blue(), shorts({320, 320, 0, 320, 320, 640})), 13, 14);
  // Angles are counterclockwise half turns, less one.
  expect_quarter(paint(8, red_to_blue(), shorts({640, 320, -3 * kOne / 4, kOne / 4})), 20, 30);
}

TEST(ColorFont, PaintsMoveAndComposite) {
  const Bytes moved = paint(14, in_block(solid(kBlue)), shorts({640, 0}));
  const auto composite = [&](int mode) {
    return drawn(version_one(paint(32, moved, number(mode, 1) + number(8 + moved.size(), 3)) + in_block(solid(kRed))));
  };
  const Frame plus = composite(12);
  EXPECT_THAT((std::array{plus.at(10, 20), plus.at(30, 20), plus.at(60, 20)}),
              testing::ElementsAre(0xFFFF0000, 0xFFFF00FF, 0xFF0000FF));
  const Frame source_in = composite(5);
  EXPECT_THAT((std::array{source_in.at(10, 20), source_in.at(30, 20), source_in.at(60, 20)}),
              testing::ElementsAre(0, 0xFF0000FF, 0));
}

TEST(ColorFont, OneThatPaintsItselfEnds) {
  EXPECT_EQ(drawn(version_one(in_block(number(11, 1) + shorts({glyph_of("A")})))).ink(), 0);
}

}  // namespace
}  // namespace gesso::test
