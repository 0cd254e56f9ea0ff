// A scene of the benchmark, in the text format that docs/performance.md describes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace bench {

/// One line of a scene, or one step of an outline.
struct Command {
  char letter;
  uint32_t color;
  std::array<double, 6> n;

  size_t path() const { return static_cast<size_t>(n[0]); }
};

using Outline = std::vector<Command>;

struct Scene {
  explicit Scene(const std::filesystem::path& file);

  int width = 1920;
  int height = 1080;
  uint32_t background = 0;
  std::vector<Command> content;
  std::vector<Outline> outlines;
};

}  // namespace bench
