// Layers, masks and color matrices.

#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {
namespace {

constexpr int kWidth = 45;
constexpr int kHeight = 38;

struct Images {
  Random random{3};
  Image below = Image::premultiplied_noise(kWidth, kHeight, random);
  Image first = Image::premultiplied_noise(kWidth, kHeight, random);
  Image second = Image::premultiplied_noise(kWidth, kHeight, random);

  Frame drawn(const Painter& paint) const {
    return {kWidth, kHeight, [&](Canvas& canvas) { paint(canvas.draw_image(below.texture(), 0, 0)); }};
  }
};

// Each step rounds to 8 bits, so a chain of three is within 1.5.
TEST_ON_EACH_TARGET(Layer, OpacityAppliesToTheGroup) {
  const Images in;
  const Frame frame = in.drawn([&](Canvas& canvas) {
    canvas.save_layer({.opacity = 0.6})
        .draw_image(in.first.texture(), 0, 0)
        .draw_image(in.second.texture(), 0, 0)
        .restore();
  });
  expect_pixels(
      frame,
      [&](int x, int y) { return (in.second.shade(x, y).over(in.first.shade(x, y)) * 0.6).over(in.below.shade(x, y)); },
      1.5);
}

TEST_ON_EACH_TARGET(Layer, AMaskScalesTheContentByItsAlphaOrLuminance) {
  const Images in;
  for (const bool by_luminance : {false, true}) {
    const Frame frame = in.drawn([&](Canvas& canvas) {
      canvas.save_layer().draw_image(in.first.texture(), 0, 0);
      (by_luminance ? canvas.begin_luminance_mask() : canvas.begin_mask())
          .clip_rect(4, 3, 30, 20)
          .draw_image(in.second.texture(), 0, 0)
          .restore();
    });
    expect_pixels(
        frame,
        [&](int x, int y) {
          const Shade mask = x >= 4 && x < 34 && y >= 3 && y < 23 ? in.second.shade(x, y) : Shade{};
          const double share = by_luminance ? 0.2125 * mask[2] + 0.7154 * mask[1] + 0.0721 * mask[0] : mask.alpha();
          return (in.first.shade(x, y) * share).over(in.below.shade(x, y));
        },
        1.5);
  }
}

TEST_ON_EACH_TARGET(Layer, AColorMatrixActsOnStraightColors) {
  const Images in;
  for_seeds(8, [&](Random& random) {
    std::vector<float> m(20);
    for (float& value : m) value = float(random.real(-0.5, 0.9));
    const Frame frame(kWidth, kHeight, [&](Canvas& canvas) {
      canvas.save_layer({.color_matrix = m}).draw_image(in.first.texture(), 0, -9).restore();
    });
    expect_pixels(
        frame,
        [&](int x, int y) {
          const Shade c = y + 9 < kHeight ? in.first.shade(x, y + 9).straight() : Shade{};
          const auto row = [&](size_t i) {
            return std::clamp(m[i] * c[2] + m[i + 1] * c[1] + m[i + 2] * c[0] + m[i + 3] * c[3] + m[i + 4], 0.0, 1.0);
          };
          return Shade{{row(10), row(5), row(0), row(15)}}.premultiplied();
        },
        1);
  });
}

TEST(Layer, WhatIsInsideDoesNotReachWhatIsBelow) {
  const Images in;
  const Frame frame = in.drawn([](Canvas& canvas) {
    canvas.save_layer().clear(~0U).set_blend_mode(BlendMode::clear).fill_rect(0, 0, 99, 99).restore();
  });
  EXPECT_EQ(frame.pixels, in.below.pixels);
}

TEST_ON_EACH_TARGET(Layer, WhatIsPaintedOverMayBeSkippedButChangesNothingElse) {
  for_seeds(20, [](Random& random) {
    std::vector<Painter> steps;
    for (int i = 0; i < 8; ++i) {
      const LinearGradient paint{
          random.point(0, 90), random.point(90, 200), {{random.color() | (i % 3 == 0 ? 0 : 0xFF000000), 0xFF336699}}};
      steps.emplace_back([=, kind = random.below(5), at = random.point(-40, 100)](Canvas& canvas) {
        canvas.save().set_paint(paint);
        if (kind == 0) canvas.clip_round_rect(at.x, at.y, 90, 90, 45);
        if (kind == 1) canvas.save_layer({.opacity = 0.5}).fill_rect(at.y, at.x, 99, 99).restore();
        if (kind == 2) canvas.rotate(0.2);
        if (kind == 3) canvas.set_color(paint.ramp.colors[0]);
        canvas.fill_rect(at.x, at.y, kind == 3 ? 300 : 140, 110).restore();
      });
    }
    Surface together(400, 150);
    Surface apart(400, 150);
    together.draw([&](Canvas& canvas) { std::ranges::for_each(steps, [&](const Painter& step) { step(canvas); }); });
    for (const Painter& step : steps) apart.draw(step);
    EXPECT_TRUE(std::ranges::equal(together.pixels(), apart.pixels()));
  });
}

TEST(Layer, OneThatIsLeftOpenIsDrawn) {
  EXPECT_EQ(
      Frame(2, 2, [](Canvas& canvas) { canvas.save_layer({.opacity = 0.2}).save().save_layer().clear(~0U); }).at(0, 0),
      0x33333333);
}

TEST(Layer, MistakesAreRefused) {
  const auto frame = [](const Painter& paint) { return [=] { const Frame drawn(9, 9, paint); }; };
  EXPECT_THAT(frame([](Canvas& canvas) { canvas.save_layer().save().begin_mask(); }),
              IsRefused(Status::invalid_argument, "record 2 (BeginMask)"));
  EXPECT_THAT(frame([](Canvas& canvas) { canvas.save_layer({.color_matrix = {1, 2}}); }),
              IsRefused(Status::invalid_argument, "2 numbers, not 20"));
  EXPECT_THAT(frame([](Canvas& canvas) { canvas.save_layer({.blur = -1}); }),
              IsRefused(Status::invalid_argument, "field blur: -1 is negative"));
  EXPECT_THAT(frame([](Canvas& canvas) { canvas.save_layer({.blur = 1e9}); }),
              IsRefused(Status::limit_exceeded, "the blur or shadow spans"));
  EXPECT_THAT(frame([](Canvas& canvas) {
                for (int i = 0; i <= GESSO_MAX_LAYER_DEPTH; ++i) canvas.save_layer();
              }),
              IsRefused(Status::limit_exceeded, "nested layers"));
}

}  // namespace
}  // namespace gesso::test
