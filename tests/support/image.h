// Pixels for textures to be made from and compared with.
#pragma once

#include "support/random.h"
#include "support/shade.h"

namespace gesso::test {

struct Image {
  Image(int columns, int rows, const std::function<uint32_t(int, int)>& color,
        PixelFormat layout = PixelFormat::bgra_straight)
      : width(columns), height(rows), format(layout), pixels(size_t(columns) * rows) {
    for (size_t i = 0; i < pixels.size(); ++i) pixels[i] = color(int(i % width), int(i / width));
  }

  /// The straight colors of a texture or surface.
  template <class Source>
  static Image of(const Source& source) {
    Image image = flat(source.width(), source.height(), 0);
    source.read_pixels(0, 0, {std::as_writable_bytes(std::span(image.pixels)), image.width, image.height});
    return image;
  }

  static Image flat(int width, int height, Color color) {
    return {width, height, [=](int, int) { return color; }};
  }

  /// `forced` has the bits that every pixel gets, such as those of an opaque alpha.
  static Image noise(int width, int height, Random& random, uint32_t forced = 0) {
    return {width, height, [&](int, int) { return random.color() | forced; }};
  }

  /// Often transparent, opaque, black or saturated, where formulas have their special cases.
  static Image premultiplied_noise(int width, int height, Random& random) {
    const auto up_to = [&](int most) { return random.below(4) == 0 ? most * random.below(2) : random.below(most + 1); };
    const auto color = [&](int, int) {
      const int alpha = up_to(255);
      uint32_t pixel = alpha;
      for (int i = 0; i < 3; ++i) pixel = pixel << 8 | up_to(alpha);
      return pixel;
    };
    return {width, height, color, PixelFormat::bgra_premultiplied};
  }

  uint32_t at(int x, int y) const { return pixels.at(size_t(y) * width + x); }

  /// Premultiplied.
  Shade shade(int x, int y) const {
    return format == PixelFormat::bgra_straight ? Shade::of(at(x, y)).premultiplied() : Shade::of(at(x, y));
  }

  Pixels view() const { return {std::as_bytes(std::span(pixels)), width, height, 4 * width, format}; }
  Texture texture() const { return Texture(view()); }
  bool operator==(const Image&) const = default;

  int width;
  int height;
  PixelFormat format;
  std::vector<uint32_t> pixels;
};

/// For images or frames. They may differ by rounding.
bool look_alike(const auto& a, const auto& b) {
  return a.width == b.width &&
         std::ranges::equal(a.pixels, b.pixels, [](uint32_t x, uint32_t y) { return difference(x, y) <= 2; });
}

}  // namespace gesso::test
