// The `gesso` command.

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <string>

#include "gesso/gesso.hpp"

namespace {

void print_info() {
  gesso::check(gesso_handshake(GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH, GESSO_LOOP_MODE_EMBEDDER));
  std::cout << "version   " << gesso_version() << "\nprotocol  " << GESSO_PROTOCOL_VERSION << "\nschema    " << std::hex
            << GESSO_SCHEMA_HASH << std::dec << "\nsimd      " << gesso_simd_name() << "\nthreads   "
            << gesso_thread_count() << '\n';
}

struct PathOptions {
  std::string data;
  std::string png;
  int width = 512;
  int height = 512;
  double scale = 1;
  double stroke = 0;
  bool even_odd = false;
};

void draw_path(const PathOptions& options) {
  const auto path = gesso::Path::from_svg(options.data);
  gesso::Surface surface(options.width, options.height, gesso::PixelFormat::bgra_opaque);
  const gesso::FrameStats stats = surface.draw([&](gesso::Canvas& canvas) {
    canvas.clear(0xFFFFFFFF).scale(options.scale);
    if (options.stroke > 0) {
      canvas.set_stroke({.width = options.stroke}).stroke_path(path);
    } else {
      canvas.fill_path(path, options.even_odd ? gesso::FillRule::even_odd : gesso::FillRule::nonzero);
    }
  });
  if (stats.skipped_shapes > 0) throw std::runtime_error("the path is not finite at this scale");
  surface.write_png(options.png);
}

void add_path_command(CLI::App& app, PathOptions& options) {
  CLI::App& command = *app.add_subcommand("path", "Draw SVG path data in black on white");
  command.option_defaults()->always_capture_default();
  command.add_option("data", options.data, "The d attribute of an SVG path")->required();
  command.add_option("--png", options.png, "The file to write")->required();
  command.add_option("--width", options.width, "In pixels");
  command.add_option("--height", options.height, "In pixels");
  command.add_option("--scale", options.scale, "Pixels to a unit");
  command.add_option("--stroke", options.stroke, "Stroke this wide instead of filling")->check(CLI::NonNegativeNumber);
  command.add_flag("--even-odd", options.even_odd, "Fill by the even-odd rule");
  command.callback([&options] { draw_path(options); });
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Gesso, a 2D rendering engine", "gesso");
  app.set_version_flag("--version", std::string("gesso ") + gesso_version());
  app.require_subcommand(1);
  app.add_subcommand("info", "Print the version, instruction set and thread count")->callback(print_info);
  PathOptions path_options;
  add_path_command(app, path_options);
  CLI11_PARSE(app, argc, argv);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "gesso: " << error.what() << '\n';
  return 1;
}
