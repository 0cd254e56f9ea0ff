#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

void emblem(Canvas& canvas) {
  canvas.set_paint(LinearGradient{{-20, 0}, {20, 0}, {{0xFFFF0000, 0x800000FF}}})
      .fill_path(Path::from_svg("M-20-20H20L0 20Z"));
  canvas.save_layer({.shadow = {{2, 2}, 2, 0xFF000000}})
      .clip_round_rect(-9, -9, 18, 18, 5)
      .set_color(0xFF00FF00)
      .stroke_circle(0, 0, 9)
      .restore();
}

TEST(Picture, ReplaysAsItsRecordsWouldUnderAnyTransform) {
  const Picture inner = Picture::record(emblem);
  const Picture outer = Picture::record(
      [&](Canvas& canvas) { canvas.draw_picture(inner).set_transform({0.5, 0, 0, 0.5, 9, 9}).draw_picture(inner); });
  for_seeds(10, [&](Random& random) {
    const Matrix matrix = random.matrix(35);
    const Frame direct(70, 70, [&](Canvas& canvas) {
      emblem(canvas.transform(matrix));
      emblem(canvas.transform({0.5, 0, 0, 0.5, 9, 9}));
    });
    EXPECT_GT(direct.ink(), 50);
    EXPECT_EQ(difference(direct, Frame(70, 70, [&](Canvas& canvas) { canvas.transform(matrix).draw_picture(outer); })),
              0);
  });
}

TEST(Picture, StateLeaksNeitherInNorOut) {
  const Picture picture = Picture::record([](Canvas& canvas) {
    canvas.fill_rect(0, 0, 1, 1).save().set_color(0xFF00FF00).translate(9, 9).clip_rect(0, 0, 0, 0);
  });
  const Frame frame(2, 1,
                    [&](Canvas& canvas) { canvas.set_color(0xFFFF0000).draw_picture(picture).fill_rect(1, 0, 1, 1); });
  EXPECT_THAT(frame.pixels, testing::ElementsAre(0xFF000000, 0xFFFF0000));
}

TEST(Picture, KeepsItsTexturesAsTheyWere) {
  Texture texture = Image::flat(1, 1, 0xFFFF0000).texture();
  const Picture picture = Picture::record([&](Canvas& canvas) { canvas.draw_image(texture, 0, 0); });
  texture.upload(Image::flat(1, 1, 0xFF00FF00).view());
  EXPECT_THAT(Frame(2, 1, [&](Canvas& canvas) { canvas.draw_picture(picture).draw_image(texture, 1, 0); }).pixels,
              testing::ElementsAre(0xFFFF0000, 0xFF00FF00));
}

TEST(Picture, ABadRecordIsRefusedWhenItIsMade) {
  EXPECT_THAT([] { Picture::record([](Canvas& canvas) { canvas.fill_rect(0, 0, 1, 1).restore(); }); },
              IsRefused(Status::invalid_argument, "record 1 (Restore)"));
}

TEST(Picture, NestingCannotAskForUnboundedWork) {
  const auto nest = [](int copies) {
    return [=] {
      Picture picture = Picture::record([](Canvas& canvas) { canvas.fill_rect(0, 0, 1, 1); });
      for (int depth = 0; depth < 100; ++depth) {
        picture = Picture::record([&](Canvas& canvas) {
          for (int i = 0; i < copies; ++i) canvas.draw_picture(picture);
        });
      }
    };
  };
  EXPECT_THAT(nest(1), IsRefused(Status::limit_exceeded, "nested pictures"));
  EXPECT_THAT(nest(10), IsRefused(Status::limit_exceeded, "records in a batch"));
}

TEST(Picture, OnlyTheFirstWeighsATexture) {
  const Texture texture = Image::flat(100, 100, 0).texture();
  const auto weight = [&] {
    const Picture picture = Picture::record([&](Canvas& canvas) { canvas.draw_image(texture, 0, 0); });
    return ask<uint64_t>(gesso_native_bytes, picture.handle());
  };
  EXPECT_GE(weight(), 40'000);
  EXPECT_LT(weight(), 4'000);
}

}  // namespace
}  // namespace gesso::test
