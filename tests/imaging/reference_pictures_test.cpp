// Rows of small tiles that show the imaging model. docs/imaging.md has them as its illustrations.

#include "support/reference_picture.h"

namespace gesso::test {
namespace {

constexpr int kTile = 96;
constexpr Color kBlue = 0xFF2274A5;
constexpr Color kOrange = 0xFFE4572E;
constexpr Color kYellow = 0xFFF3C13A;

void expect_tiles(const std::string& name, const std::vector<Painter>& tiles) {
  constexpr size_t kInARow = 7;
  expect_picture(
      name, kTile * int(std::min(tiles.size(), kInARow)), kTile * int((tiles.size() - 1) / kInARow + 1),
      [&](Canvas& canvas) {
        for (size_t i = 0; i < tiles.size(); ++i) {
          const size_t row = i / kInARow;
          canvas.draw_picture(Picture::record([&](Canvas& tile) {
            tiles[i](tile.translate(double(i % kInARow * kTile), double(row * kTile)).clip_rect(4, 4, 88, 88));
          }));
        }
      });
}

Path star() { return Path::from_svg("M48 8 73 85 8 37H88L23 85Z"); }

Texture badge(int side) {
  Surface surface(side, side);
  surface.draw([&](Canvas& canvas) {
    canvas.scale(side / 96.0).set_color(kBlue).fill_round_rect(0, 0, 96, 96, 24).set_color(kYellow).fill_path(star());
  });
  return surface.snapshot();
}

Painter filled(const auto& paint) {
  return [=](Canvas& canvas) { canvas.set_paint(paint).fill_rect(0, 0, kTile, kTile); };
}

void stripes(Canvas& canvas) {
  filled(LinearGradient{{0, 0}, {8, 8}, {{kBlue, kBlue, kYellow, kYellow}, {0, 0.45, 0.55, 1}, Spread::reflect}})(
      canvas);
}
void star_on_disc(Canvas& canvas) {
  canvas.set_color(kBlue).fill_circle(48, 50, 28).set_color(kOrange).fill_path(star());
}

TEST(ReferencePicture, Paints) {
  const auto ramp = [](Spread spread) { return Ramp{.colors = {kBlue, kYellow, kOrange}, .spread = spread}; };
  expect_tiles("paints",
               {filled(LinearGradient{{20, 20}, {76, 76}, ramp(Spread::pad)}),
                filled(LinearGradient{{0, 0}, {30, 0}, ramp(Spread::repeat)}),
                filled(RadialGradient{{48, 48}, 0, {48, 48}, 24, ramp(Spread::reflect)}),
                filled(RadialGradient{{24, 70}, 6, {62, 36}, 22, ramp(Spread::pad)}),
                filled(SweepGradient{{48, 48}, ramp(Spread::none), 0.8 * std::numbers::pi, 1.4 * std::numbers::pi}),
                filled(Pattern{.texture = badge(30), .matrix = {0.96, 0.28, -0.28, 0.96, 0, 0}}), [&](Canvas& canvas) {
                  canvas.set_paint(SweepGradient{{48, 48}, ramp(Spread::pad)})
                      .set_stroke({.width = 14})
                      .stroke_circle(48, 48, 32);
                }});
}

TEST(ReferencePicture, ClipsAndMasks) {
  expect_tiles(
      "clips",
      {[](Canvas& canvas) { stripes(canvas.clip_round_rect(8, 8, 80, 80, 24)); },
       [](Canvas& canvas) { stripes(canvas.clip_path(star(), FillRule::even_odd)); },
       [](Canvas& canvas) {
         stripes(canvas.clip_round_rect(4, 4, 88, 88, 44).clip_path(star(), FillRule::nonzero, ClipMode::difference));
       },
       [](Canvas& canvas) { star_on_disc(canvas.set_alpha(0.5)); },
       [](Canvas& canvas) { star_on_disc(canvas.save_layer({.opacity = 0.5})); },
       [](Canvas& canvas) {
         stripes(canvas.save_layer());
         filled(RadialGradient{{48, 48}, 15, {48, 48}, 44, {{0xFF000000, 0}}})(canvas.begin_mask());
       },
       [](Canvas& canvas) {
         stripes(canvas.save_layer());
         canvas.begin_luminance_mask().clear(0xFF303030).set_color(~0U).fill_path(star());
       }});
}

TEST(ReferencePicture, BlendModes) {
  std::vector<Painter> tiles;
  for (int mode = 0; mode <= int(BlendMode::luminosity); ++mode) {
    tiles.emplace_back([=](Canvas& canvas) {
      canvas.clear(0xFFEEEEEE).save_layer().set_color(0xFF3A8FC8).fill_rect(12, 12, 50, 50);
      canvas.set_blend_mode(BlendMode(mode)).set_color(0xFFE88A2E).fill_circle(58, 58, 28);
    });
  }
  expect_tiles("blend_modes", tiles);
}

TEST(ReferencePicture, Effects) {
  const std::vector<float> gray{0.21F, 0.72F, 0.07F, 0, 0, 0.21F, 0.72F, 0.07F, 0, 0,
                                0.21F, 0.72F, 0.07F, 0, 0, 0,     0,     0,     1, 0};
  expect_tiles(
      "effects",
      {[](Canvas& canvas) { star_on_disc(canvas.save_layer({.blur = 3})); },
       [](Canvas& canvas) { star_on_disc(canvas.save_layer({.shadow = {{2, 4}, 2.5, 0x90000000}})); },
       [&](Canvas& canvas) { star_on_disc(canvas.save_layer({.color_matrix = gray})); },
       [](Canvas& canvas) {
         canvas.set_color(0x80000000)
             .fill_box_shadow(20, 27, 56, 48, 10, 5)
             .set_color(~0U)
             .fill_round_rect(20, 22, 56, 48, 10);
       },
       [](Canvas& canvas) {
         star_on_disc(canvas);
         canvas.clip_round_rect(8, 46, 80, 42, 12).blur_backdrop(6).set_color(0x30808080).fill_rect(0, 0, kTile, kTile);
       }});
}

TEST(ReferencePicture, Images) {
  const auto enlarged = [](Sampling sampling) {
    return [=](Canvas& canvas) { canvas.set_sampling(sampling).draw_image(badge(11), {4, 4, 88, 88}); };
  };
  expect_tiles(
      "images",
      {enlarged(Sampling::nearest), enlarged(Sampling::bilinear), enlarged(Sampling::bicubic),
       [](Canvas& canvas) { canvas.translate(48, 48).rotate(0.4).draw_image(badge(700), {-34, -34, 68, 68}); },
       [](Canvas& canvas) { canvas.set_tint(0xFFFF80FF).draw_image(badge(96), {24, 0, 48, 48}, {4, 4, 88, 88}); },
       [](Canvas& canvas) { canvas.draw_nine_patch(badge(40), {18, 18, 4, 4}, {4, 22, 88, 52}); },
       [](Canvas& canvas) {
         const std::array<Sprite, 3> sprites{{{0, 0, 32, 32, 6, 6, 32, 32, 0},
                                              {0, 0, 32, 32, 50.5, 12.5, 32, 32, 0},
                                              {0, 0, 32, 32, 28, 48, 36, 36, 0.7F}}};
         canvas.draw_sprites(badge(32), sprites, std::array<Color, 3>{~0U, 0x80FFFFFF, 0xFF80FFFF});
       }});
}

}  // namespace
}  // namespace gesso::test
