// However a frame's work is divided, its pixels are the same.

#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <thread>

#include "base/cpu_quota.h"
#include "raster/rasterizer.h"
#include "scene/batch_decoder.h"
#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

constexpr int kWidth = 701;
constexpr int kHeight = 403;

void busy_frame(Canvas& canvas) {
  Random random(7);
  for (int group = 0; group < 30; ++group) {
    canvas.save().translate(random.real(0, kWidth), random.real(0, kHeight)).transform(random.matrix(0));
    if (random.coin()) canvas.clip_rect(-90.5, -80, 200, 170);
    for (int i = 0; i < 12; ++i) {
      const Point at = random.point(-100, 100);
      canvas.set_color(random.color()).set_stroke(random.stroke(8)).stroke_polyline(random.points(9, -120, 120));
      canvas.set_color(random.color()).fill_polygon(random.points(5, -90, 90), FillRule::even_odd);
      canvas.fill_circle(at.x, at.y, 14).stroke_round_rect(at.y, at.x, 60, 40, 9).fill_rect(at.x, at.x, 30, 70);
    }
    canvas.restore();
  }
  const Texture texture = Image::noise(400, 300, random).texture();
  canvas.save_layer({.shadow = {{9, 9}, 12, 0xFF000000}, .opacity = 0.8})
      .rotate(0.1)
      .draw_image(texture, {90, 0, 333, 250});
  canvas.save()
      .clip_round_rect(200, 60, 400, 300, 40)
      .blur_backdrop(5)
      .restore()
      .draw_image(texture, {9, 9, 50, 50}, {0, 0, 50, 50})
      .restore();
  canvas.set_paint(SweepGradient{{350, 200}, {{0x80FF0000, 0x400000FF}}})
      .set_blend_mode(BlendMode::overlay)
      .fill_box_shadow(50, 50, 600, 300, 20, 9);
}

TEST_ON_EACH_TARGET(Parallel, ThreadCountChangesNoPixel) {
  ASSERT_GE(gesso_thread_count(), 4) << "run with GESSO_THREADS=4, as CTest does";
  const Frame alone(kWidth, kHeight, busy_frame, 1);
  for (const int threads : {2, 3, 4}) EXPECT_EQ(difference(alone, Frame(kWidth, kHeight, busy_frame, threads)), 0);
}

/// Enough for helpers to start on while the rest of the batch is read.
Canvas& many_shapes(Canvas& canvas, int seed) {
  Random random(seed);
  std::vector<BulkLine> lines;
  for (int i = 0; i < 2000; ++i) {
    const Point at = random.point(0, kHeight);
    canvas.save().set_color(random.color()).translate(at.x, at.y);
    if (i % 50 == 0) canvas.clip_rect(0.5, 0.5, 20, 20);
    canvas.fill_polygon(random.points(4, 0, 40)).fill_circle(9, 9, 12).restore();
    lines.push_back({float(at.x), float(at.y), float(at.x + 30), float(at.y + i % 9)});
  }
  return canvas.stroke_lines(lines);
}

TEST(Parallel, AHeadStartChangesNoPixel) {
  const std::map<std::string, Painter> frames{
      {"plain", [](Canvas& canvas) { many_shapes(canvas, 1); }},
      {"covered", [](Canvas& canvas) { many_shapes(many_shapes(canvas, 1).clear(0x80112233), 2); }},
      {"all covered", [](Canvas& canvas) { many_shapes(canvas, 1).clear(0x80112233); }},
      {"blurred", [](Canvas& canvas) { busy_frame(many_shapes(canvas, 1)); }},
      {"copied", [](Canvas& canvas) { many_shapes(many_shapes(canvas, 1).copy_area({0, 0, 99, 99}, 500, 9), 2); }},
      {"layered", [](Canvas& canvas) { many_shapes(many_shapes(canvas, 1).save_layer({.opacity = 0.5}), 2); }}};
  for (const auto& [name, paint] : frames) {
    const Frame alone(kWidth, kHeight, paint, 1);
    for (const int threads : {2, 4}) EXPECT_EQ(difference(alone, Frame(kWidth, kHeight, paint, threads)), 0) << name;
  }
}

TEST(Parallel, AFrameThatIsRefusedAfterAHeadStartDrawsNothing) {
  Surface surface(kWidth, kHeight);
  const Image blank = Image::of(surface);
  EXPECT_THAT([&] { surface.draw([](Canvas& canvas) { many_shapes(canvas, 1).set_alpha(NAN); }); },
              IsRefused(Status::invalid_argument, "alpha"));
  EXPECT_TRUE(Image::of(surface) == blank);
  const Painter paint = [](Canvas& canvas) { many_shapes(canvas, 2); };
  EXPECT_EQ(difference(Frame(kWidth, kHeight, paint, 1), Frame(kWidth, kHeight, paint)), 0);
}

TEST(Parallel, AHeadStartMayFillAWave) {
  const Painter paint = [](Canvas& canvas) { many_shapes(canvas, 1); };
  Canvas canvas;
  paint(canvas);
  std::vector<uint32_t> pixels(size_t{kWidth} * kHeight);
  const engine::Pixmap target{reinterpret_cast<uint8_t*>(pixels.data()), kWidth, kHeight, size_t{4} * kWidth};
  engine::DisplayList list;
  engine::PathBuilder scratch;
  engine::Rasterizer rasterizer(100'000);
  const engine::Rasterizer::HeadStart head_start(rasterizer, list, target, 3);
  engine::decode_batch(canvas.batch(), kWidth, kHeight, 3, list, scratch);
  rasterizer.draw(list, target, 3);
  EXPECT_TRUE(pixels == Frame(kWidth, kHeight, paint, 1).pixels);
}

TEST_ON_EACH_TARGET(Parallel, WavesChangeNoPixel) {
  const Frame whole(kWidth, kHeight, busy_frame);
  Canvas canvas;
  busy_frame(canvas);
  engine::DisplayList list;
  engine::PathBuilder scratch;
  engine::decode_batch(canvas.batch(), kWidth, kHeight, 1, list, scratch);
  for (const int threads : {1, 3}) {
    std::vector<uint32_t> pixels(whole.pixels.size());
    const engine::Pixmap target{reinterpret_cast<uint8_t*>(pixels.data()), kWidth, kHeight, size_t{4} * kWidth};
    engine::Rasterizer(100'000).draw(list, target, threads);
    EXPECT_TRUE(pixels == whole.pixels);
  }
}

TEST(Parallel, AContainersQuotaIsFoundInBothVersionsOfControlGroups) {
  const auto quota_with = [](const std::map<std::string, std::string>& files) {
    const std::filesystem::path root = GESSO_BINARY_DIR "/quota";
    remove_all(root);
    for (const auto& [name, text] : files) {
      create_directories((root / name).parent_path());
      std::ofstream(root / name) << text;
    }
    return engine::cpu_quota(root);
  };
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/pod/app\n"},
                        {"sys/fs/cgroup/pod/cpu.max", "250000 100000"},
                        {"sys/fs/cgroup/pod/app/cpu.max", "max 100000"}}),
            3);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "5:cpuset:/a\n4:cpu,cpuacct:/docker/a\n"},
                        {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                        {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"}}),
            1);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "max 100000"}}), INT_MAX);
}

TEST(Parallel, AForkedChildDrawsWithWorkersOfItsOwn) {
#if __has_feature(thread_sanitizer)
  GTEST_SKIP() << "ThreadSanitizer allows no new thread after a fork";
#endif
  const Frame expected(kWidth, kHeight, busy_frame);
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    const bool is_same = difference(expected, Frame(kWidth, kHeight, busy_frame)) == 0;
    const auto threads = std::ranges::distance(std::filesystem::directory_iterator("/proc/self/task"));
    _exit(is_same && (threads > 1 || gesso_thread_count() == 1) ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Parallel, SeparateSurfacesDrawAtOnceAndShareAPath) {
  const Path star = Path::from_svg("M300 10 500 390 20 150H680L100 390Z");
  const Painter paint = [&](Canvas& canvas) { busy_frame(canvas.fill_path(star)); };
  const Frame expected(kWidth, kHeight, paint);
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int frame = 0; frame < 3; ++frame) EXPECT_EQ(difference(expected, Frame(kWidth, kHeight, paint)), 0);
    });
  }
}

}  // namespace
}  // namespace gesso::test
