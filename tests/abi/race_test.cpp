// What a host may do from other threads while frames are drawn. `./dev test tsan` makes the most of these.

#include <barrier>
#include <thread>

#include "support/errors.h"
#include "support/random_drawing.h"

extern "C" [[gnu::weak]] void AnnotateIgnoreWritesBegin(const char*, int);  // NOLINT(readability-identifier-naming)
extern "C" [[gnu::weak]] void AnnotateIgnoreWritesEnd(const char*, int);    // NOLINT(readability-identifier-naming)

namespace gesso::test {
namespace {

constexpr int kWidth = RandomDrawing::kWidth;
constexpr int kHeight = RandomDrawing::kHeight;

TEST(Races, ManySurfacesShareEveryKindOfResourceWhileCachesEmpty) {
  const RandomDrawing drawing(false);
  const Font font = Font::built_in().with_weight(650);
  const Paragraph paragraph({.text = "Shared by all", .style = {font, 17}});
  const Picture picture = Picture::record([&](Canvas& canvas) {
    for (int seed = 0; seed < 40; ++seed) drawing.draw(canvas, seed);
  });
  const Painter paint = [&](Canvas& canvas) {
    canvas.clear(0xFFFFFFFF).draw_picture(picture).draw_paragraph(paragraph, 5, 5);
    canvas.set_font(font, 21).draw_text("Label", 5, 60).draw_image(drawing.texture, {90, 9, 7, 5});
  };
  const Frame expected(kWidth, kHeight, paint);
  const std::jthread evictor([usual = stats().cache_budget](const std::stop_token& done) {
    while (!done.stop_requested()) {
      set_cache_budget(0);
      set_cache_budget(usual);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  });
  std::array<std::jthread, 4> painters;
  for (std::jthread& painter : painters) {
    painter = std::jthread([&] {
      for (int i = 0; i < 10; ++i) EXPECT_EQ(difference(Frame(kWidth, kHeight, paint), expected), 0);
    });
  }
}

TEST(Races, AFrameSeesOneRevisionOfATextureThatIsUploadedAndReleased) {
  Surface surface(64, 64);
  for (int round = 0; round < 200; ++round) {
    const std::vector<uint32_t> red(4096, 0xFFFF0000);
    const std::vector<uint32_t> blue(4096, 0xFF0000FF);
    gesso_handle texture = 0;
    check(gesso_texture_create(red.data(), 16384, 64, 64, 256, GESSO_PIXEL_FORMAT_BGRA_PREMULTIPLIED, &texture));
    Encoder batch;
    batch.add(wire::DrawImage{texture, {0, 0, 64, 64}, {0, 0, 64, 64}});
    std::barrier start(2);
    const std::jthread other([&] {
      start.arrive_and_wait();
      check(
          gesso_texture_upload(texture, 0, 0, blue.data(), 16384, 64, 64, 256, GESSO_PIXEL_FORMAT_BGRA_PREMULTIPLIED));
      check(gesso_release(texture));
    });
    start.arrive_and_wait();
    while (gesso_surface_submit(surface.handle(), batch.bytes().data(), batch.bytes().size(), nullptr) ==
           GESSO_STATUS_OK) {
      EXPECT_THAT(Image::of(surface).pixels, testing::AnyOf(red, blue));
      std::this_thread::yield();
    }
    EXPECT_STREQ(gesso_error_field_name(), "texture");
  }
}

TEST(Races, AHostThatRewritesItsBatchGetsAPictureOrAnError) {
  const RandomDrawing drawing(false);
  Canvas canvas;
  for (int seed = 0; seed < 30; ++seed) drawing.draw(canvas, seed);
  std::vector<std::byte> batch(canvas.batch().begin(), canvas.batch().end());
  set_work_budget(10'000'000);
  Surface surface(kWidth, kHeight);
  std::jthread rewriter([&](const std::stop_token& done) {
    // This race is the host's own. Those that it might cause in the engine are still seen.
    if (AnnotateIgnoreWritesBegin != nullptr) AnnotateIgnoreWritesBegin("", 0);
    for (Random random(1); !done.stop_requested();) {
      volatile std::byte& victim = batch[random.below(int(batch.size()))];
      const std::byte right = victim;
      for (int i = 0; i < 100; ++i) victim = std::byte(random.below(256));
      victim = right;
    }
    if (AnnotateIgnoreWritesEnd != nullptr) AnnotateIgnoreWritesEnd("", 0);
  });
  for (int refused = 0, drawn = 0; refused < 100 || drawn < 100;) {
    const gesso_status status = gesso_surface_submit(surface.handle(), batch.data(), batch.size(), nullptr);
    ASSERT_LT(status, GESSO_STATUS_OUT_OF_MEMORY) << gesso_error_message();
    ++(status == GESSO_STATUS_OK ? drawn : refused);
  }
  rewriter = {};
  set_work_budget(0);
}

}  // namespace
}  // namespace gesso::test
