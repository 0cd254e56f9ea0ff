// Blend modes, against the formulas of W3C Compositing and Blending Level 1.

#include "support/image.h"

namespace gesso::test {
namespace {

using enum BlendMode;

constexpr int kModes = int(luminosity) + 1;

double separable(BlendMode mode, double b, double s) {
  switch (mode) {
    case multiply: return b * s;
    case screen: return b + s - b * s;
    case overlay: return separable(hard_light, s, b);
    case darken: return std::min(b, s);
    case lighten: return std::max(b, s);
    case color_dodge: return b == 0 ? 0 : s >= 1 ? 1 : std::min(1.0, b / (1 - s));
    case color_burn: return b >= 1 ? 1 : s == 0 ? 0 : 1 - std::min(1.0, (1 - b) / s);
    case hard_light: return s <= 0.5 ? separable(multiply, b, 2 * s) : separable(screen, b, 2 * s - 1);
    case soft_light: {
      const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
      return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b);
    }
    case BlendMode::difference: return std::abs(b - s);
    case exclusion: return b + s - 2 * b * s;
    default: return s;
  }
}

double lum(const Shade& c) { return 0.3 * c[2] + 0.59 * c[1] + 0.11 * c[0]; }
double least(const Shade& c) { return std::min({c[0], c[1], c[2]}); }
double most(const Shade& c) { return std::max({c[0], c[1], c[2]}); }

Shade set_lum(Shade c, double l) {
  const double shift = l - lum(c);
  for (double& value : c) value += shift;
  const double n = least(c);
  const double x = most(c);
  for (double& value : c) {
    if (n < -1e-12) value = l + (value - l) * l / (l - n);
    if (x > 1 + 1e-12) value = l + (value - l) * (1 - l) / (x - l);
  }
  return c;
}

Shade set_sat(Shade c, const Shade& model) {
  const double n = least(c);
  const double range = most(c) - n;
  for (double& value : c) value = range > 0 ? (value - n) * (most(model) - least(model)) / range : 0;
  return c;
}

Shade mixed(BlendMode mode, const Shade& b, const Shade& s) {
  switch (mode) {
    case hue: return set_lum(set_sat(s, b), lum(b));
    case saturation: return set_lum(set_sat(b, s), lum(b));
    case color: return set_lum(s, lum(b));
    case luminosity: return set_lum(b, lum(s));
    default: return {{separable(mode, b[0], s[0]), separable(mode, b[1], s[1]), separable(mode, b[2], s[2])}};
  }
}

std::array<double, 2> porter_duff(BlendMode mode, double ab, double as) {
  switch (mode) {
    case clear: return {0, 0};
    case copy: return {1, 0};
    case destination: return {0, 1};
    case destination_over: return {1 - ab, 1};
    case source_in: return {ab, 0};
    case destination_in: return {0, as};
    case source_out: return {1 - ab, 0};
    case destination_out: return {0, 1 - as};
    case source_atop: return {ab, 1 - as};
    case destination_atop: return {1 - ab, as};
    case exclusive_or: return {1 - ab, 1 - as};
    case plus: return {1, 1};
    default: return {1, 1 - as};
  }
}

/// Dividing makes a full channel exactly 1, which multiplying by a reciprocal may not.
Shade exactly_straight(Shade c) {
  for (int i = 0; i < 3; ++i) c[i] = c.alpha() == 0 ? 0 : c[i] / c.alpha();
  return c;
}

Shade composited(BlendMode mode, const Shade& below, const Shade& source) {
  const Shade s = exactly_straight(source);
  const Shade blended =
      Shade::with_alpha(lerp(s, mixed(mode, exactly_straight(below), s), below.alpha()), source.alpha());
  const auto [fa, fb] = porter_duff(mode, below.alpha(), source.alpha());
  Shade result = blended.premultiplied() * fa + below * fb;
  for (double& value : result) value = std::min(value, 1.0);
  return result;
}

template <class Check>
void for_each_mode(const Check& check) {
  Random random(1);
  const Image below = Image::premultiplied_noise(70, 50, random);
  const Image source = Image::premultiplied_noise(70, 50, random);
  for (int mode = 0; mode < kModes; ++mode) {
    SCOPED_TRACE(testing::Message() << "mode " << mode);
    check(BlendMode(mode), below, source);
  }
}

Frame drawn_on(const Image& below, const Painter& paint) {
  return {below.width, below.height, [&](Canvas& canvas) { paint(canvas.draw_image(below.texture(), 0, 0)); }};
}

TEST_ON_EACH_TARGET(Blend, ImagesAndLayersFollowTheFormulas) {
  for_each_mode([](BlendMode mode, const Image& below, const Image& source) {
    const auto expected = [&](int x, int y) { return composited(mode, below.shade(x, y), source.shade(x, y)); };
    expect_pixels(
        drawn_on(below, [&](Canvas& canvas) { canvas.set_blend_mode(mode).draw_image(source.texture(), 0, 0); }),
        expected, 1);
    expect_pixels(drawn_on(below,
                           [&](Canvas& canvas) {
                             canvas.save_layer({.mode = mode}).draw_image(source.texture(), 0, 0).restore();
                           }),
                  expected, 1);
  });
}

TEST_ON_EACH_TARGET(Blend, ColorsFollowTheFormulas) {
  constexpr Color kColor = 0x99CC6633;  // Premultiplied, it is nearly whole bytes.
  for_each_mode([](BlendMode mode, const Image& below, const Image& /*source*/) {
    const Frame frame =
        drawn_on(below, [&](Canvas& canvas) { canvas.set_blend_mode(mode).set_color(kColor).fill_rect(0, 0, 70, 50); });
    expect_pixels(frame, [&](int x, int y) { return composited(mode, below.shade(x, y), Shade::of(0x997A3D1F)); }, 1);
  });
}

/// As in the HTML canvas, a shape is an image that is transparent outside it, and the clip bounds the result.
TEST_ON_EACH_TARGET(Blend, CoverageScalesTheSourceAndTheClipBoundsTheResult) {
  for_each_mode([](BlendMode mode, const Image& below, const Image& /*source*/) {
    if (mode == clear) return;
    const Frame frame = drawn_on(below, [&](Canvas& canvas) {
      canvas.clip_rect(5, 5, 50, 40).set_blend_mode(mode).set_color(0xFFFF00FF).fill_rect(10, 10, 20.6, 60);
    });
    expect_pixels(
        frame,
        [&](int x, int y) {
          if (x < 5 || x >= 55 || y < 5 || y >= 45) return below.shade(x, y);
          const double share = y < 10 || x < 10 ? 0 : std::clamp(30.6 - x, 0.0, 1.0);
          return composited(mode, below.shade(x, y), Shade::of(0xFFFF00FF) * share);
        },
        1);
  });
}

TEST(Blend, ClearErasesOnlyTheShape) {
  const Frame frame(8, 1,
                    [](Canvas& canvas) { canvas.clear(0xFFFFFFFF).set_blend_mode(clear).fill_rect(2, 0, 2.25, 1); });
  EXPECT_EQ(frame.pixels, (std::vector<uint32_t>{~0U, ~0U, 0, 0, 0xBFBFBFBF, ~0U, ~0U, ~0U}));
}

TEST(Blend, AModeThatKeepsWithinAShapeKeepsWithinAPicture) {
  const Painter shapes = [](Canvas& canvas) {
    canvas.set_color(0xFFFF8000).fill_rect(1, 0, 1.5, 1).fill_rect(5, 0, 1, 1);
  };
  const Picture picture = Picture::record(shapes);
  for (const BlendMode mode : {clear, copy, source_in, source_out, destination_in, destination_atop}) {
    const auto start = [&](Canvas& canvas) -> Canvas& { return canvas.clear(0x800040FF).set_blend_mode(mode, true); };
    const Frame grouped(8, 1, [&](Canvas& canvas) { start(canvas).draw_picture(picture); });
    EXPECT_LE(test::difference(grouped, Frame(8, 1, [&](Canvas& canvas) { shapes(start(canvas)); })), 1) << int(mode);
    for (const int x : {0, 3, 4, 7}) EXPECT_EQ(grouped.at(x, 0), 0x80002080) << int(mode);
  }
}

TEST(Blend, AlphaAppliesToEveryKindOfDraw) {
  const Texture red = Image::flat(4, 4, 0xFFFF0000).texture();
  const Picture picture =
      Picture::record([](Canvas& canvas) { canvas.set_color(0xFFFF0000).fill_rect(0, 0, 4, 4).fill_rect(0, 0, 4, 4); });
  for (const Painter& paint :
       std::vector<Painter>{[](Canvas& canvas) { canvas.set_color(0xFFFF0000).fill_rect(0, 0, 4, 4); },
                            [](Canvas& canvas) {
                              canvas.set_paint(LinearGradient{{0, 0}, {4, 0}, {{0xFFFF0000}}}).fill_circle(2, 2, 9);
                            },
                            [&](Canvas& canvas) { canvas.draw_image(red, 0, 0); },
                            [&](Canvas& canvas) { canvas.draw_image(red, {0, 0, 9, 9}); },
                            [&](Canvas& canvas) { canvas.draw_picture(picture); },
                            [&](Canvas& canvas) { canvas.save_layer().draw_image(red, 0, 0).restore(); }}) {
    EXPECT_EQ(Frame(4, 4, [&](Canvas& canvas) { paint(canvas.set_alpha(0.4)); }).at(1, 1), 0x66660000);
  }
}

TEST(Blend, ASkippedShapeErasesNothing) {
  const auto after = [](double x) {
    return Frame(
               4, 4,
               [&](Canvas& canvas) { canvas.clear(0xFFFF0000).set_blend_mode(BlendMode::copy).fill_rect(x, 0, 1, 1); })
        .ink();
  };
  EXPECT_EQ(after(NAN), 16);
  EXPECT_EQ(after(99), 0);
}

TEST(Blend, ClearErasesAShapeWhateverItsAlpha) {
  const Texture faint = Image::flat(6, 6, 0x50000000).texture();
  for (const Painter& paint : std::vector<Painter>{
           [&](Canvas& canvas) { canvas.draw_nine_patch(faint, {2, 2, 2, 2}, {0.5, 0, 30, 30}); },
           [](Canvas& canvas) { canvas.set_color(0x50000000).scale(1, 1.01).fill_box_shadow(0, 0, 30, 30, 2, 1); }}) {
    EXPECT_EQ(Frame(30, 30, [&](Canvas& canvas) { paint(canvas.clear(0xFF00FF00).set_blend_mode(BlendMode::clear)); })
                  .at(15, 15),
              0);
  }
  const Frame erased(30, 30, [&](Canvas& canvas) {
    canvas.clear(0xFF00FF00)
        .set_blend_mode(BlendMode::clear)
        .draw_nine_patch(faint, {2, 2, 2, 2}, {-0.5, -0.5, 31, 31});
  });
  EXPECT_EQ(erased.ink(), 0) << "the parts leave no seam";
}

}  // namespace
}  // namespace gesso::test
