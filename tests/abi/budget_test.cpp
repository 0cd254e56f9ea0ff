// A few bytes can ask for hours of work. Each way of doing so is refused, and the budget can be raised.

#include "support/command.h"
#include "ui/support.h"

namespace gesso::test {
namespace {

constexpr int kSide = 1024;

/// Draws 2 to the power `doublings` copies of `paint`.
Painter doubled(int doublings, const Painter& paint) {
  return [=](Canvas& canvas) {
    Picture picture = Picture::record(paint);
    for (int i = 0; i < doublings; ++i)
      picture = Picture::record([&](Canvas& both) { both.draw_picture(picture).draw_picture(picture); });
    canvas.draw_picture(picture);
  };
}

/// The picture is made first, so that it is the frame that is refused.
Painter repeated(const Painter& paint) { return doubled(18, paint); }

Ramp ramp() { return {.colors = {0x80FF0000, 0x800000FF}}; }
Texture tile() { return Image::flat(64, 64, 0x80402010).texture(); }
Canvas& fill(Canvas& canvas) { return canvas.fill_rect(0, 0, kSide, kSide); }

std::map<std::string, Painter> greedy_frames() {
  return {
      {"translucent_fills", repeated([](Canvas& canvas) { fill(canvas.set_color(0x80FF0000)); })},
      {"slivers", doubled(22, [](Canvas& canvas) { canvas.set_color(0x80FF0000).fill_rect(3.5, 0, 1, kSide); })},
      {"blends", repeated([](Canvas& canvas) { fill(canvas.set_blend_mode(BlendMode::hue)); })},
      {"gradients", repeated([](Canvas& canvas) { fill(canvas.set_paint(SweepGradient{{9, 9}, ramp()})); })},
      {"patterns", repeated([](Canvas& canvas) {
         fill(canvas.rotate(0.1).set_sampling(Sampling::bicubic).set_paint(Pattern{tile()}));
       })},
      {"circles", repeated([](Canvas& canvas) { canvas.set_color(0x80FF0000).fill_circle(500, 500, 500); })},
      {"triangles", repeated([](Canvas& canvas) { canvas.fill_path(Path::from_svg("M0 0 1024 9 500 1024Z")); })},
      {"clips", repeated([](Canvas& canvas) { fill(canvas.clip_path(Path::from_svg("M0 0 1024 9 500 1024Z"))); })},
      {"shadows", repeated([](Canvas& canvas) { canvas.fill_box_shadow(200, 200, 600, 600, 290, 90); })},
      {"turned_shadows",
       repeated([](Canvas& canvas) { canvas.rotate(0.1).fill_box_shadow(200, 200, 600, 600, 290, 90); })},
      {"turned_glyphs", doubled(12,
                                [](Canvas& inner) {
                                  for (int i = 0; i < 100; ++i)
                                    inner.rotate(1e-3).set_font(30).draw_text(std::string(100, 'l'), 0, 99);
                                })},
      {"small_blurs", repeated([](Canvas& canvas) { fill(canvas.clip_rect(0, 0, 9, 9).save_layer({.blur = 9})); })},
      {"large_blurs", doubled(8, [](Canvas& canvas) { fill(canvas.save_layer({.blur = 3})); })},
      {"backdrops", repeated([](Canvas& canvas) { canvas.clip_rect(0, 0, 20, 20).blur_backdrop(3); })},
      {"layers", doubled(12,
                         [](Canvas& canvas) {
                           for (int i = 0; i < 200; ++i) fill(canvas.save_layer({.opacity = 0.9}));
                         })},
      {"dashes", repeated([](Canvas& canvas) {
         canvas.set_stroke({.width = 9, .cap = LineCap::round, .dashes = {0.3, 0.3}}).stroke_circle(500, 500, 400);
       })},
      {"wide_dashes", repeated([](Canvas& canvas) {
         canvas.set_stroke({.width = 2000, .dashes = {0.3, 0.3}}).stroke_line(0, 0, kSide, kSide);
       })},
      {"glyphs", repeated([](Canvas& canvas) { canvas.set_font(90).draw_text("Many large glyphs", 0, 90); })},
      {"font_sizes",
       [](Canvas& canvas) {
         const Picture text = Picture::record([](Canvas& inner) {
           for (int size = 0; size < 1000; ++size) inner.set_font(60 + size / 16.0).draw_text("@&%WQ8", 0, 120);
         });
         for (int i = 0; i < 1000; ++i) canvas.scale(1.0002).draw_picture(text);
       }},
      {"hidden_curves", doubled(23,
                                [](Canvas& canvas) {
                                  canvas.fill_path(
                                      Path::from_svg("M-1e30 0C1e30 1e30 1e30-1e30 1 1e-3C1e30-9-1e30-9-1e30 0"));
                                })},
  };
}

class Budget : public CommandTest {
 protected:
  void TearDown() override { set_work_budget(0); }
};

class GreedyFrame : public Budget, public testing::WithParamInterface<std::pair<const std::string, Painter>> {};
INSTANTIATE_TEST_SUITE_P(, GreedyFrame, testing::ValuesIn(greedy_frames()),
                         [](const auto& each) { return each.param.first; });

TEST_P(GreedyFrame, IsRefusedWhole) {
  // With GESSO_WORK_BUDGET=2000000000 this shows how long the default lets each run.
  if (std::getenv("GESSO_WORK_BUDGET") == nullptr) set_work_budget(50'000'000);
  Surface surface(kSide, kSide);
  surface.set_threads(1);
  Canvas canvas;
  GetParam().second(canvas.clear(0xFFFFFFFF));
  EXPECT_THAT([&] { surface.submit(canvas); }, IsRefused(Status::limit_exceeded, "set_work_budget"));
  EXPECT_EQ(surface.read_pixel(0, 0), 0);
  surface.draw([](Canvas& next) { next.fill_path(Path::from_svg("M0 0H9L0 9Z")); });
  EXPECT_EQ(surface.read_pixel(1, 1), 0xFF000000);
  EXPECT_EQ(surface.read_pixel(7, 7), 0);
}

TEST_F(Budget, CanBeRaised) {
  Surface surface(64, 64);
  const Painter paint = doubled(14, [](Canvas& canvas) { canvas.fill_circle(32, 32, 20); });
  Canvas canvas;
  paint(canvas);
  set_work_budget(1'000'000);
  EXPECT_THAT([&] { surface.submit(canvas); }, IsRefused(Status::limit_exceeded, "units of work"));
  set_work_budget(100'000'000);
  surface.draw(paint);
  EXPECT_EQ(surface.read_pixel(32, 32), 0xFF000000);
}

TEST_F(Budget, DoesNotDependOnWhatHelpersStartedOn) {
  const auto dashes = [](Canvas& canvas) -> Canvas& {
    canvas.set_stroke({.width = 2, .dashes = {0.2, 0.2}});
    for (int i = 0; i < 300; ++i) canvas.stroke_line(0, i, 300, i + 1);
    return canvas;
  };
  const Painter covered = [&](Canvas& canvas) { dashes(canvas).clear(0xFF112233); };
  const Painter padded = [&](Canvas& canvas) {
    dashes(canvas);
    for (int i = 0; i < 100'000; ++i) canvas.set_color(0);  // These bytes pay for the dashes.
  };
  const Frame expected(300, 300, dashes);
  set_work_budget(1'000'000);
  for (const int threads : {1, 4}) {
    EXPECT_THAT([&] { Frame(300, 300, dashes, threads); }, IsRefused(Status::limit_exceeded, "units of work"));
    EXPECT_EQ(Frame(300, 300, covered, threads).at(9, 9), 0xFF112233);
    EXPECT_EQ(difference(expected, Frame(300, 300, padded, threads)), 0);
  }
}

TEST_F(Budget, ComesFromTheEnvironment) {
  const Painter paint = doubled(14, [](Canvas& canvas) { canvas.fill_circle(32, 32, 20); });
  if (std::getenv("IS_BUDGET_CHILD") != nullptr) {
    EXPECT_THAT([&] { Frame(64, 64, paint); }, IsRefused(Status::limit_exceeded, "units of work"));
    return;
  }
  EXPECT_EQ(Frame(64, 64, paint).at(32, 32), 0xFF000000);
  const std::string self = std::filesystem::read_symlink("/proc/self/exe");
  EXPECT_THAT(
      run("IS_BUDGET_CHILD=1 GESSO_WORK_BUDGET=1000000 '" + self + "' --gtest_filter=Budget.ComesFromTheEnvironment"),
      HasSubstr("PASSED  ] 1 test"));
}

TEST_F(Budget, GrowsWithTheBatch) {
  Surface surface(64, 64);
  set_work_budget(1);
  surface.draw([](Canvas& canvas) {
    for (int i = 0; i < 100'000; ++i) canvas.fill_circle(32, 32, 20);
  });
  EXPECT_EQ(surface.read_pixel(32, 32), 0xFF000000);
}

TEST_F(Budget, LeavesOutTheFirstCopyOfEachImage) {
  const Texture photo = Image::flat(2000, 2000, 0x80FF0000).texture();
  set_work_budget(1'000'000);  // A quarter of a unit for each of its pixels.
  EXPECT_EQ(Frame(9, 9, [&](Canvas& canvas) { canvas.draw_image(photo, {0, 0, 9, 9}); }).at(4, 4), 0x80800000);
  const Painter crops = [&](Canvas& canvas) {
    for (int i = 1; i < 9; ++i) canvas.draw_image(photo, {0, 0, 2000.0 - i, 2000}, {0, 0, 9, 9});
  };
  EXPECT_THAT([&] { Frame(9, 9, crops); }, IsRefused(Status::limit_exceeded, "units of work"));
}

TEST_F(Budget, BoundsMutationsThatShareOneDescription) {
  RawWindow window;
  Mutations batch;
  Encoder& encoder = batch.create(2, Widget::column).insert(2, 1, 0).message().encoder;
  const wire::Describe rows{2, encoder.list<wire::Element>(std::vector(1000, wire::Element{Widget::row}))};
  for (int i = 0; i < 10'000; ++i) encoder.add(rows);
  set_work_budget(1'000'000);
  EXPECT_THAT(window.apply(batch), HasSubstr("units of work"));
  EXPECT_EQ(tree_of(window.ui).node_count(), 1);
}

TEST_F(Budget, TheCommandReadsItAndKeepsToItsTimeLimit) {
  const std::string replay = "gesso replay '" GESSO_SOURCE_DIR "/tests/captures/version-1.gesso' --png out.png";
  EXPECT_THAT(run("GESSO_WORK_BUDGET=much " + replay, 1), HasSubstr("GESSO_WORK_BUDGET is 'much'"));
  EXPECT_THAT(run("mkfifo out.png && " + replay + " --time-limit 0.001", 1), HasSubstr("--time-limit allows more"));
}

}  // namespace
}  // namespace gesso::test
