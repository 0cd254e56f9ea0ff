// A program to capture. Usage: capture-subject FOLDER [FONT]
//
// It saves its frames as 1.png to 4.png. With a font file it also draws with that, and with the system's fonts.

#include <iostream>
#include <numeric>

#include "gesso/gesso.hpp"

using namespace gesso;

namespace {

constexpr int kWidth = 120;
constexpr int kHeight = 80;

std::vector<uint32_t> ramp_of(size_t count, uint32_t first) {
  std::vector<uint32_t> pixels(count);
  std::ranges::iota(pixels, first);
  return pixels;
}

void draw_resources(Surface& surface, const char* font_file) {
  const std::vector<uint32_t> pixels = ramp_of(256, 0xFFC04000);
  Texture texture({std::as_bytes(std::span(pixels)), 8, 16, 64});
  const Texture decoded = Texture::decode(texture.encode());
  const Path triangle = Path::from_svg("M0 0H20V20Z");
  const Font bold = Font::built_in().with_weight(700);
  const Paragraph paragraph({.text = "Bold", .style = {bold, 14}});
  const Picture picture = Picture::record(
      [&](Canvas& canvas) { canvas.set_color(0xFF008000).fill_path(triangle).draw_image(decoded, 22, 0); });
  surface.draw([&](Canvas& canvas) {
    canvas.clear(0xFFFFFFFF).draw_picture(picture).draw_image(texture, 34, 0);
    texture.upload({std::as_bytes(std::span(pixels)).subspan(800), 4, 4}, 2, 2);
    canvas.draw_image(texture, 46, 0).draw_paragraph(paragraph, 60, 0).set_font(12).draw_text("Two\nlines", 2, 36);
    canvas.translate(40, 24)
        .fill_path(triangle.stroke_outline({.width = 2}))
        .translate(25, 0)
        .fill_path(paragraph.outline());
    if (font_file == nullptr) return;
    canvas.set_font(Font::read(font_file), 12).draw_text("File", -60, 46);
    canvas.set_font(Font::named("serif").with_weight(700), 12).draw_text("Serif שלום 😀", -30, 46);
  });
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path folder = argv[1];
  Surface first(kWidth, kHeight);
  draw_resources(first, argc > 2 ? argv[2] : nullptr);
  first.write_png(folder / "1.png");

  // Another target comes between two frames of the first. It starts with pixels of its own, and takes two batches.
  std::vector<uint32_t> pixels = ramp_of(size_t{kWidth} * kHeight, 0x80102000);
  const std::span bytes(reinterpret_cast<uint8_t*>(pixels.data()), 4 * pixels.size());
  for (const int part : {0, 1}) {
    Canvas canvas;
    canvas.set_color(0x80FF0000).fill_circle(40 + 20 * part, 40, 20);
    check(gesso_draw_on_pixels(bytes.data(), bytes.size(), kWidth - 9, kHeight, 4 * kWidth,
                               GESSO_PIXEL_FORMAT_RGBA_STRAIGHT, 1, part, canvas.batch().data(), canvas.batch().size(),
                               nullptr));
  }
  Surface(bytes, kWidth - 9, kHeight, 4 * kWidth, PixelFormat::rgba_straight).write_png(folder / "2.png");

  first.draw([](Canvas& canvas) { canvas.set_color(0x400000FF).fill_rect(10, 10, 90, 30); });
  first.write_png(folder / "3.png");

  first.pixels()[0] = 0;
  first.draw([](Canvas& canvas) { canvas.stroke_line(0, 79, 120, 60); });
  first.write_png(folder / "4.png");
  std::_Exit(0);  // As in a crash, nothing is closed or flushed.
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
