// A sheet of caps, joins, dashes, fill rules and clips. Usage: example-cpp FILE.png

#include <gesso/gesso.hpp>
#include <iostream>

namespace {

using gesso::LineCap;
using gesso::LineJoin;

constexpr gesso::Color kBlue = 0xC02274A5;
constexpr gesso::Color kOrange = 0xC0E4572E;
constexpr gesso::Color kInk = 0xFF1D2433;

void draw_joins_and_caps(gesso::Canvas& canvas) {
  const auto zigzag = gesso::Path::from_svg("M25 95 55 35 85 95C100 125 135 90 125 30");
  for (const auto& [cap, join] : {std::pair{LineCap::butt, LineJoin::miter}, std::pair{LineCap::round, LineJoin::round},
                                  std::pair{LineCap::square, LineJoin::bevel}}) {
    canvas.set_color(kBlue).set_stroke({.width = 18, .cap = cap, .join = join}).stroke_path(zigzag);
    canvas.set_color(kInk).set_stroke(gesso::Stroke::hairline()).stroke_path(zigzag).translate(150, 0);
  }
}

void draw_dashes(gesso::Canvas& canvas) {
  canvas.set_color(kOrange).set_stroke({.width = 8, .dashes = {18, 7}}).stroke_round_rect(25, 25, 100, 85, 22);
  canvas.set_stroke({.width = 9, .cap = LineCap::round, .dashes = {0, 14.1}}).stroke_circle(225, 68, 45);
}

void draw_fills(gesso::Canvas& canvas) {
  const auto star = gesso::Path::from_svg("M75 15 107 115 22 53H128L43 115Z");
  canvas.set_color(kBlue).fill_path(star).translate(150, 0).fill_path(star, gesso::FillRule::even_odd);
  canvas.translate(150, 0).set_antialias(false).fill_path(star).set_antialias(true).translate(150, 0);

  canvas.save().translate(75, 68).rotate(0.6).clip_rect(-40, -40, 80, 80).rotate(-0.6).set_color(kOrange);
  for (int radius = 6; radius < 60; radius += 10) canvas.set_stroke({.width = 5}).stroke_circle(0, 0, radius);
  canvas.restore();

  canvas.translate(225, 68).rotate(-0.5).scale(1, 0.3).set_color(kOrange);
  canvas.set_stroke({.width = 22}).stroke_ellipse(0, 0, 45, 110);
}

}  // namespace

int main(int argc, char** argv) try {
  gesso::Surface surface(1500, 540, gesso::PixelFormat::bgra_opaque);
  surface.draw([](gesso::Canvas& canvas) {
    canvas.clear(0xFFFFFFFF).scale(2).save();
    draw_joins_and_caps(canvas);
    draw_dashes(canvas);
    draw_fills(canvas.restore().translate(0, 135));
  });
  surface.write_png(argc > 1 ? argv[1] : "stroke_styles.png");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
