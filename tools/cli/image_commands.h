// The commands that write one picture.
#pragma once

#include <cmath>
#include <filesystem>
#include <string>

#include "gesso/gesso.hpp"

namespace gesso::cli {

struct PathOptions {
  std::string data;
  std::string png;
  int width = 512;
  int height = 512;
  double scale = 1;
  double stroke = 0;
  bool even_odd = false;
};

struct ConvertOptions {
  std::filesystem::path from;
  std::filesystem::path to;
  int width = 0;
  int quality = Encoding{}.quality;
  bool lossless = false;
};

struct TextOptions {
  std::string text;
  std::string png;
  std::string font;
  double size = 32;
  double width = INFINITY;
};

void draw_path(const PathOptions& options);
void convert(const ConvertOptions& options);
void draw_text(const TextOptions& options);

}  // namespace gesso::cli
