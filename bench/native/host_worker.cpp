// The frames of HostTable.java, from C++.

#include <chrono>
#include <iostream>

#include "gesso/gesso.hpp"

int main() try {
  using namespace gesso;
  std::vector<std::string> labels(100);
  for (size_t i = 0; i < labels.size(); ++i) labels[i] = "Label " + std::to_string(i);
  const Texture tile({std::vector(1024, std::byte{0x80}), 16, 16, 64, PixelFormat::bgra_premultiplied});
  PathBuilder steps;
  const auto paint = [&](Canvas& canvas, char kind, int side, int count) {
    canvas.clear(0xFFFFFFFF);
    for (int i = 0; i < count; ++i) {
      const double x = (i * 37) & (side - 1);
      const double y = ((i * 91) >> 5) & (side - 1);
      canvas.set_color(0xFF000000 | i * 40503U);
      if (kind == 'r') canvas.fill_rect(x, y, 4, 4);
      if (kind == 'l')
        canvas.fill_round_rect(x, y, 70, 18, 4).set_color(0xFFFFFFFF).draw_text(labels[i % 100], x + 4, y + 14);
      if (kind == 'i') canvas.draw_image(tile, x, y);
      if (kind != 'p') continue;
      steps.reset().move_to(x, y);
      for (int step = 1; step <= 16; ++step) steps.line_to(x + 2 * step, y + step * i % 9);
      canvas.stroke_path(steps);
    }
  };
  std::string kind;
  for (int side = 0, count = 0, frames = 0; std::cin >> kind >> side >> count >> frames;) {
    Surface surface(side, side);
    surface.set_threads(1);
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame)
      surface.draw([&](Canvas& canvas) { paint(canvas, kind[0], side, count); });
    const std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - start;
    std::cout << taken.count() << ' ' << surface.encode().size() << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
