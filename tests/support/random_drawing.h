// Seeded drawing of every kind, for comparing two ways to the same pixels.
#pragma once

#include "support/image.h"

namespace gesso::test {

class RandomDrawing {
 public:
  static constexpr int kWidth = 300;
  static constexpr int kHeight = 170;

  /// With `is_smooth`, nothing is drawn whose pixels jump with the last bit of a number.
  explicit RandomDrawing(bool is_smooth, bool reads_back = true) : is_smooth_(is_smooth), reads_back_(reads_back) {}

  /// Draws one small thing, and leaves the state as it was.
  void draw(Canvas& canvas, int seed) const {
    Random random(seed);
    canvas.save().translate(random.real(0, kWidth), random.real(0, kHeight));
    if (random.coin()) canvas.transform(random.matrix(0));
    draw_part(canvas, random, 0);
    canvas.restore();
  }

  Texture texture = new_texture();

 private:
  static Texture new_texture() {
    return Image(24, 20, [](int x, int y) { return uint32_t(255 - 6 * y) << 24 | x * 10 << 16 | y * 12 << 8 | 0x70; })
        .texture();
  }

  /// Those that are left out magnify a difference in rounding.
  BlendMode mode(Random& random) const {
    const auto any = BlendMode(random.below(int(BlendMode::flip_bits) + 1));
    const bool magnifies = any == BlendMode::color_dodge || any == BlendMode::color_burn || any >= BlendMode::hue;
    return is_smooth_ && magnifies ? BlendMode::multiply : any;
  }

  void draw_part(Canvas& canvas, Random& random, int depth) const {
    const auto draw_inside = [&] {
      for (int i = 0; i < 2; ++i) draw_part(canvas, random, depth + 1);
      canvas.restore();
    };
    const int kind = depth > 1 ? 99 : random.below(16);
    switch (!reads_back_ && (kind == 7 || kind == 8) ? 99 : kind) {
      case 0: canvas.save().clip_round_rect(-20, -15, 45, 35, 9, ClipMode(random.below(2))); return draw_inside();
      case 1: canvas.save().clip_path(Path::from_svg("M0-25 22 20-25 9Z")); return draw_inside();
      case 2: canvas.save_layer({.opacity = random.real(0.3, 1)}); return draw_inside();
      case 3: canvas.save_layer({.blur = random.real(0.5, 7)}); return draw_inside();
      case 4: canvas.save_layer({.shadow = {{4, 5}, random.real(0, 4), random.color()}}); return draw_inside();
      case 5:
        canvas.save().clip_rect(-30, -30, 60, 60).save_layer({.mode = mode(random)});
        draw_inside();
        canvas.restore();
        return;
      case 6:
        draw_part(canvas.save_layer(), random, depth + 1);
        random.coin() ? canvas.begin_mask() : canvas.begin_luminance_mask();
        return draw_inside();
      case 7: canvas.save().clip_round_rect(-25, -20, 50, 40, 6).blur_backdrop(random.real(1, 6)).restore(); return;
      case 8: canvas.copy_area({-20, -20, 40, 30}, random.real(-70, 70), random.real(-30, 30)); return;
      default:
        set_paint(canvas.save().clip_rect(-40, -40, 80, 80), random);
        draw_shape(canvas, random);
        canvas.restore();
    }
  }

  void set_paint(Canvas& canvas, Random& random) const {
    const Ramp ramp{.colors = {random.color(), random.color(), random.color()},
                    .spread = random.coin() ? Spread::pad : Spread::reflect};
    canvas.set_sampling(is_smooth_ ? Sampling(2 * random.below(2)) : Sampling(random.below(3)));
    if (random.below(4) == 0) canvas.set_blend_mode(mode(random));
    switch (random.below(8)) {
      case 0: canvas.set_paint(LinearGradient{{-20, -9}, {15, 9}, ramp}); break;
      case 1: canvas.set_paint(RadialGradient{{random.coin() ? 0.0 : 5.0, 0}, 2, {0, 0}, 25, ramp}); break;
      case 2: canvas.set_paint(Pattern{texture, Spread(random.below(4)), Spread(random.below(4))}); break;
      default: canvas.set_color(random.color() | (random.coin() ? 0xFF000000 : 0));
    }
  }

  void draw_shape(Canvas& canvas, Random& random) const {
    const Point size = random.point(5, 40);
    switch (random.below(10)) {
      case 0: canvas.fill_rect(-30, -20, 2 * size.x, 2 * size.y); break;
      case 1: canvas.fill_circle(0, 0, size.x / 2); break;
      case 2: canvas.set_stroke({.width = 3}).stroke_round_rect(-15, -9, size.x, size.y, 6); break;
      case 3: canvas.fill_polygon(random.points(5, -30, 30), FillRule(random.below(2))); break;
      case 4: canvas.set_stroke(random.stroke(6)).stroke_polyline(random.points(4, -30, 30)); break;
      case 5: canvas.fill_box_shadow(-15, -9, size.x, size.y, random.real(0, 12), random.real(0.5, 6)); break;
      case 6: canvas.set_font(random.real(9, 30)).draw_text(std::to_string(random.below(999)), -20, 0); break;
      case 7: canvas.set_tint(random.coin() ? ~0U : random.color()).draw_image(texture, -9, -9); break;
      case 8: canvas.draw_image(texture, {-20, -20, size.x, size.y}); break;
      default: canvas.fill_round_rect(-20, -20, size.x, size.y, 7);
    }
  }

  bool is_smooth_;
  bool reads_back_;
};

}  // namespace gesso::test
