// SVG path data, against the same paths written out step by step.

#include "support/errors.h"
#include "support/frame.h"

namespace gesso::test {
namespace {

void expect_same(const char* data, const PathBuilder& steps) {
  const auto draw = [](const Path& path) {
    return Frame(100, 100, [&](Canvas& canvas) { canvas.set_color(0x80000000).fill_path(path).stroke_path(path); });
  };
  const Frame parsed = draw(Path::from_svg(data));
  EXPECT_GT(parsed.ink(), 0) << data;
  EXPECT_LE(difference(parsed, draw(steps.build())), 1) << data;
}

TEST(SvgPath, LinesInEverySpelling) {
  const PathBuilder steps = PathBuilder().move_to(10, 10).line_to(60, 10).line_to(60, 50.5).line_to(20.5, 70).close();
  for (const char* data :
       {"M10 10 L60 10 L60 50.5 L20.5 70 Z", "M10,10 60,10 60,50.5 20.5,70z", "m10 10h50v40.5l-39.5 19.5z",
        "\r\n\tM 1e1 , +10 H 6E+1 V 505e-1 L 20.5 70 Z \n", "m10 10 50 0 0 40.5-39.5+19.5Z"}) {
    expect_same(data, steps);
  }
  expect_same("M.5.5 90.5.5 40 40", PathBuilder().move_to(0.5, 0.5).line_to(90.5, 0.5).line_to(40, 40));
}

TEST(SvgPath, AContourAfterACloseStartsWhereTheLastBegan) {
  PathBuilder steps;
  steps.move_to(50, 50).line_to(90, 50).line_to(90, 90).close().move_to(50, 50).line_to(10, 40).line_to(30, 10);
  expect_same("M50 50h40v40zl-40-10 20-30", steps);
}

TEST(SvgPath, SmoothCurvesReflectOnlyTheirOwnKind) {
  expect_same("M10 50C10 10 40 10 50 50s30 40 40 0",
              PathBuilder().move_to(10, 50).cubic_to(10, 10, 40, 10, 50, 50).cubic_to(60, 90, 80, 90, 90, 50));
  expect_same("M10 50Q20 10 30 50t20 0T70 50",
              PathBuilder().move_to(10, 50).quad_to(20, 10, 30, 50).quad_to(40, 90, 50, 50).quad_to(60, 10, 70, 50));
  expect_same("M10 50Q30 10 50 50S80 90 90 50",
              PathBuilder().move_to(10, 50).quad_to(30, 10, 50, 50).cubic_to(50, 50, 80, 90, 90, 50));
}

TEST(SvgPath, ArcsTakePackedFlagsAndGrowToFit) {
  constexpr double kHalf = std::numbers::pi;
  expect_same("M20 50a30 30 0 0160 0", PathBuilder().arc(50, 50, 30, 30, kHalf, kHalf));
  expect_same("M20 50A1 1 0 1 0 80 50", PathBuilder().arc(50, 50, 30, 30, kHalf, -kHalf));
  expect_same("M20 50A10 30 90 0 1 80 50", PathBuilder().arc(50, 50, 30, 10, kHalf, kHalf));
  expect_same("M20 50A0 30 0 0 1 80 60", PathBuilder().move_to(20, 50).line_to(80, 60));
}

TEST(SvgPath, EmptyDataIsAnEmptyPath) {
  EXPECT_EQ(
      Frame(9, 9, [](Canvas& canvas) { canvas.fill_path(Path::from_svg(" ")).stroke_path(Path::from_svg("")); }).ink(),
      0);
}

TEST(SvgPath, AMistakeIsNamedWithItsOffset) {
  for (const auto& [data, words] :
       std::vector<std::pair<const char*, const char*>>{{"L1 1", "the command M at offset 0, but has 'L'"},
                                                        {"M1 1 X", "a command at offset 5, but has 'X'"},
                                                        {"M1 1 L2", "ends where it needs a number"},
                                                        {"M1 nan", "a number at offset 3"},
                                                        {"M1 1e999", "a number that fits a double"},
                                                        {"M0 0A1 1 0 2 0 5 5", "a flag, 0 or 1, at offset 11"},
                                                        {"M1 \xE2\x88\x92"
                                                         "1",
                                                         "but has 0xe2"}}) {
    EXPECT_THAT([&] { Path::from_svg(data); }, IsRefused(Status::invalid_argument, words));
  }
}

}  // namespace
}  // namespace gesso::test
