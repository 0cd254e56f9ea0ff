#include <gmock/gmock.h>

#include "support/command.h"
#include "support/reference_picture.h"

namespace gesso::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

class Captures : public CommandTest {
 protected:
  void capture(const std::string& font = "") { run("GESSO_CAPTURE=a.gesso capture-subject . " + font); }

  void expect_frame(const std::string& command, int number) {
    run(command + " --png out.png");
    EXPECT_TRUE(contents_of(file("out.png")) == contents_of(file(std::to_string(number) + ".png"))) << command;
  }

  void expect_refusal(const std::string& bytes, const std::string& reason) {
    std::ofstream(file("bad.gesso"), std::ios::binary) << bytes;
    for (const std::string command : {"replay bad.gesso --png out.png", "bench bad.gesso", "dump bad.gesso >listing"}) {
      const std::string said = run("gesso " + command, 1);
      EXPECT_THAT(said, AllOf(testing::StartsWith("gesso: bad.gesso: "), HasSubstr(reason)));
      EXPECT_EQ(std::ranges::count(said, '\n'), 1);
    }
  }
};

TEST_F(Captures, EachFrameReplaysExactlyOnASystemWithNoFonts) {
  run("cp $GESSO_TEST_FONTS/DejaVuSans-Oblique.ttf own.ttf && echo '<fontconfig/>' >none.conf");
  capture("own.ttf");
  run("rm own.ttf");
  for (int frame = 1; frame <= 4; ++frame)
    expect_frame("FONTCONFIG_FILE=$PWD/none.conf gesso replay a.gesso --frame " + std::to_string(frame), frame);
  expect_frame("gesso replay a.gesso", 4);
  EXPECT_THAT(run("gesso replay a.gesso --frame 5 --png out.png", 1), HasSubstr("its frames are 1 to 4"));
}

TEST_F(Captures, StartingPixelsAreKeptOnlyWhereTheyMatter) {
  capture();
  EXPECT_EQ(run("gesso dump a.gesso | grep -E '^(draw|end)'"),
            "draw 1: 120x80 bgra_premultiplied\nend of frame 1\n"
            "draw 2: 111x80 rgba_straight, with its starting pixels\n"
            "draw 3: 111x80 rgba_straight, on the pixels of draw 2\nend of frame 2\n"
            "draw 4: 120x80 bgra_premultiplied, on the pixels of draw 1\nend of frame 3\n"
            "draw 5: 120x80 bgra_premultiplied, with its starting pixels\nend of frame 4\n");
}

TEST_F(Captures, DumpAndBenchDescribeThem) {
  capture();
  EXPECT_THAT(
      run("gesso dump a.gesso"),
      AllOf(HasSubstr("path_from_svg \"M0 0H20V20Z\" -> #3"), HasSubstr("FillPath path=#3 rule=nonzero"),
            HasSubstr("SetColor color=0x400000FF"), HasSubstr("DrawText text=\"Two\\x0Alines\" origin=(x=2 y=36)")));
  EXPECT_THAT(run("gesso bench a.gesso --seconds 0 --backend cpu"),
              ContainsRegex("\n +2 +111x80 +4 +[0-9.]+ +[0-9.]+ +[0-9.]+\n"));
}

TEST_F(Captures, OneThatIsCutShortGivesItsLastWholeFrame) {
  capture();
  run("head -c -1 a.gesso >cut.gesso && head -c 40 a.gesso >stub.gesso");
  expect_frame("gesso replay cut.gesso", 3);
  EXPECT_THAT(run("gesso replay stub.gesso --png out.png", 1),
              HasSubstr("cut short before the end of its first frame"));
}

TEST_F(Captures, ABadFileGetsOneLine) {
  capture();
  const std::string good = contents_of(file("a.gesso"));
  expect_refusal("", "it is empty");
  expect_refusal(contents_of(file("1.png")), "not a Gesso capture");
  expect_refusal(std::string(good).replace(12, 1, 1, 99), "format version 99");
  expect_refusal(std::string(good).replace(50, 4, "oops"), "damaged in the entry at byte 16");
  EXPECT_THAT(run("gesso dump missing.gesso", 1), HasSubstr("missing.gesso: No such file"));
}

TEST_F(Captures, NoFileIsLostToTheVariable) {
  capture();
  expect_frame("GESSO_CAPTURE=a.gesso gesso replay a.gesso", 4);
  EXPECT_THAT(run("GESSO_CAPTURE=a.gesso flock a.gesso capture-subject .", 1), HasSubstr("another process is writing"));
  run("GESSO_CAPTURE=a.gesso gesso info");
  expect_frame("gesso replay a.gesso", 4);
  EXPECT_THAT(run("GESSO_CAPTURE=no/a.gesso capture-subject .", 1), HasSubstr("'no/a.gesso', which cannot be written"));
}

TEST_F(Captures, ASurfaceOfNoWidthLeavesItReadable) {
  run("GESSO_CAPTURE=a.gesso gesso path 'M0 0H5V5Z' --width 0 --png out.png", 1);
  EXPECT_THAT(run("gesso dump a.gesso"), HasSubstr("FillPath"));
}

// The file is never made again: it stands for those that users have kept.
TEST_F(Captures, VersionOneStillOpens) {
  run("gesso replay '" GESSO_SOURCE_DIR "/tests/captures/version-1.gesso' --png out.png");
  const Texture replayed = Texture::read(file("out.png"));
  expect_picture("capture", replayed.width(), replayed.height(),
                 [&](Canvas& canvas) { canvas.draw_image(replayed, 0, 0); });
}

}  // namespace
}  // namespace gesso::test
