// Leaves this host's batch and pictures for vectors_test.py.

#include <gtest/gtest.h>

#include "gesso/gesso.hpp"
#include "gesso/ui/driver.hpp"

namespace gesso {
namespace {

std::filesystem::path output(const std::string& name) {
  const std::filesystem::path folder = GESSO_BINARY_DIR "/../vectors";
  std::filesystem::create_directories(folder);
  return folder / name;
}

TEST(Vectors, Drawing) {
  const Path path = Path::from_svg("M4 4H40L22 34Z");
  const Color texels[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF};
  const Texture texture({std::as_bytes(std::span(texels)), 2, 2});
  const Font font = Font::built_in().with_weight(700);
  const Paragraph paragraph(
      ParagraphSpec{.text = "Two ", .style = {.size = 12}, .max_width = 40}.add("styles", {font, 12, 0xFFE03131}));
  const Picture picture = Picture::record([](Canvas& to) { to.fill_circle(70, 72, 5); });
  const std::vector<Color> colors{0xFFE03131, 0xFF1C7ED6};
  const Point points[] = {{2, 14}, {20, 24}, {30, 14}};
  PathBuilder steps;
  steps.move_to(2, 2)
      .line_to(12, 2)
      .quad_to(18, 4, 14, 10)
      .cubic_to(12, 16, 8, 12, 6, 16)
      .arc_to(5, 6, 0.5, false, true, 2, 8)
      .close()
      .arc(24, 8, 4, 5, 0, 2)
      .rect(2, 20, 6, 5)
      .round_rect(10, 20, 8, 6, 2)
      .ellipse(26, 22, 4, 3);
  Canvas canvas;
  canvas.keep_last_frame().clear(0xFFFFFFFF).set_pixel_scale(2).set_color(0xFF1C7ED6);
  canvas.fill_rect(2, 2, 10, 6).stroke_rect(16, 2, 10, 6).fill_round_rect(30, 2, 10, 6, 2);
  canvas.stroke_round_rect(44, 2, 10, 6, 3).fill_ellipse(64, 5, 5, 3).stroke_ellipse(78, 5, 5, 3);
  canvas.fill_box_shadow(90, 3, 10, 6, 2, 1.5).set_alpha(0.75).set_snapping(true).set_antialias(false);
  canvas.stroke_line(104, 2, 118, 9).set_antialias(true);
  canvas.set_stroke({.width = 2, .cap = LineCap::round, .join = LineJoin::bevel, .dashes = {3, 4}, .dash_offset = 1});
  canvas.stroke_polyline(points).fill_polygon(points, FillRule::even_odd);
  canvas.fill_rects({{{34, 14, 4, 8}}}, {{0xFFE03131}}).fill_circles({{{46, 18, 4}}});
  canvas.stroke_lines({{{54, 14, 70, 22}}}).save().translate(80, 12).rotate(0.25).scale(1, 0.75);
  canvas.set_paint(LinearGradient{{0, 0}, {30, 0}, {colors, {0.25, 1}, Spread::reflect}});
  canvas.fill_path(steps).stroke_path(steps).restore().save().transform({1, 0, 0.25, 1, 0, 28});
  canvas.clip_rect(0, 0, 36, 30).clip_round_rect(16, 8, 8, 8, 3, ClipMode::difference);
  canvas.set_paint(RadialGradient{{20, 12}, 0, {20, 12}, 16, {colors}}).fill_path(path);
  canvas.stroke_path(path).restore().save().set_transform({1, 0, 0, 1, 40, 28}).clip_path(path);
  canvas.clip_path(steps, FillRule::even_odd, ClipMode::difference);
  canvas.set_paint(SweepGradient{{22, 14}, {colors}}).fill_rect(0, 0, 44, 36).restore();
  canvas.save_layer({.blur = 0.5, .shadow = {{1, 2}, 1.5, 0x80000000}, .opacity = 0.875, .mode = BlendMode::multiply});
  canvas.set_paint(Pattern{texture}).fill_rect(88, 40, 24, 20).begin_mask().fill_circle(100, 50, 11);
  canvas.restore().set_sampling(Sampling::nearest).set_tint(0xFFC0FFFF);
  canvas.draw_image(texture, {2, 66, 10, 12}).draw_image_uv(texture, {1, 0}, {0, 1}, {16, 66, 10, 12});
  canvas.draw_nine_patch(texture, {1, 0, 1, 2}, {30, 66, 10, 12});
  canvas.draw_sprites(texture, {{{0, 0, 2, 1, 44, 66, 10, 12, 0.5}}}).draw_picture(picture);
  canvas.copy_area({2, 66, 10, 12}, 100, 1).blur_backdrop(0.25).set_blend_mode(BlendMode::darken);
  canvas.set_font(font, 12).draw_text("Żółw", 30, 96, TextAlign::center);
  canvas.draw_glyphs({{2U}}, {{{20, 112}}}).draw_paragraph(paragraph, 64, 84);
  std::ofstream(output("cpp.batch"), std::ios::binary)
      .write(reinterpret_cast<const char*>(canvas.batch().data()), std::ssize(canvas.batch()));
  Surface surface(240, 240);
  EXPECT_EQ(surface.submit(canvas).skipped_shapes, 0);
  surface.write_png(output("cpp-drawing.png"));
}

TEST(Vectors, Widgets) {
  using namespace ui;
  Driver driver(240, 240, [] {
    const State<int> count = state(0);
    return column(text(std::to_string(count.get())).type(TypeRole::display),
                  button("Add one", [=] { count.set(count.get() + 1); }), checkbox("Ready", true, [](bool) {}),
                  lazy_list(1000, [](int i) { return text("Row " + std::to_string(i)); }).height(60),
                  canvas([](Canvas& to, double width, double height) {
                    to.fill_circle(width / 2, height / 2, 9);
                  }).height(20))
        .gap(SpaceRole::small)
        .padding(12)
        .background(0xFFFFF3BF);
  });
  driver.click(driver.find("Add one"));
  EXPECT_TRUE(driver.has("1"));
  driver.picture().write_png(output("cpp-widgets.png"));
}

}  // namespace
}  // namespace gesso
