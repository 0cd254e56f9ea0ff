// A scene of the benchmark, in the text format that docs/performance.md describes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace bench {

/// One line of a scene, or one step of an outline.
struct Command {
  char letter;
  uint32_t color;
  std::array<double, 6> n;

  size_t path() const { return static_cast<size_t>(n[0]); }
  size_t text() const { return static_cast<size_t>(n[3]); }
  double opacity() const { return (color >> 24) / 255.0; }

  /// Of a gradient, at even steps.
  std::array<uint32_t, 3> colors() const { return {color, static_cast<uint32_t>(n[5]), color}; }
};

using Outline = std::vector<Command>;

/// A square of premultiplied BGRA.
struct Image {
  explicit Image(const std::filesystem::path& file);

  std::vector<uint8_t> bytes;
  int side;
};

/// The content is scaled, turned and then moved.
struct Placing {
  double x = 0;
  double y = 0;
  double radians = 0;
  double scale = 1;
};

struct Scene {
  explicit Scene(const std::filesystem::path& file);

  std::filesystem::path font;
  std::vector<std::string> texts;
  Image sprite;
  Image photo;  // Opaque.
  int width = 1920;
  int height = 1080;
  Placing placing;
  uint32_t background = 0;
  std::vector<Command> content;
  std::vector<Outline> outlines;
};

}  // namespace bench
