// The `gesso` command.

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <string>

#include "cli/capture_commands.h"
#include "cli/gen_command.h"
#include "gesso/gesso.hpp"

namespace {

void print_info() {
  unsetenv("GESSO_CAPTURE");  // It draws nothing, so it has no cause to empty that file.
  gesso::shake_hands();
  std::cout << "version   " << gesso_version() << "\nprotocol  " << GESSO_PROTOCOL_VERSION << "\nschema    " << std::hex
            << GESSO_SCHEMA_HASH << std::dec << "\nsimd      " << gesso_simd_name() << "\nthreads   "
            << gesso_thread_count() << '\n'
            << gesso::backend_report();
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

struct ConvertOptions {
  std::filesystem::path from;
  std::filesystem::path to;
  int width = 0;
  int quality = gesso::Encoding{}.quality;
  bool lossless = false;
};

gesso::ImageFormat format_of(const ConvertOptions& options) {
  const std::string ending = CLI::detail::to_lower(options.to.extension().string());
  if (ending == ".png") return gesso::ImageFormat::png;
  if (ending == ".webp") return options.lossless ? gesso::ImageFormat::webp_lossless : gesso::ImageFormat::webp;
  if (ending != ".jpg" && ending != ".jpeg")
    throw std::runtime_error(options.to.string() + " does not end in .png, .jpg, .jpeg or .webp");
  if (options.lossless) throw std::runtime_error("JPEG cannot be lossless");
  return gesso::ImageFormat::jpeg;
}

void convert(const ConvertOptions& options) {
  const gesso::Encoding encoding{format_of(options), options.quality};
  const auto image = gesso::Texture::read(options.from);
  if (options.width == 0) return image.write(options.to, encoding);
  const double width = options.width;
  const double height = std::max(std::round(width * image.height() / image.width()), 1.0);
  gesso::Surface surface(options.width, static_cast<int>(height));
  surface.draw([&](gesso::Canvas& canvas) {
    canvas.set_sampling(gesso::Sampling::bicubic).draw_image(image, {0, 0, width, height});
  });
  surface.write(options.to, encoding);
}

void add_convert_command(CLI::App& app, ConvertOptions& options) {
  CLI::App& command = *app.add_subcommand("convert", "Read a PNG, JPEG or WebP file, and write it upright in sRGB");
  command.add_option("from", options.from, "The file to read")->required();
  command.add_option("to", options.to, "The file to write; its ending gives the format")->required();
  command.add_option("--width", options.width, "Resize to this many pixels")
      ->check(CLI::Range(1, GESSO_MAX_TARGET_SIDE));
  command.add_option("--quality", options.quality, "From 0 to 100")->capture_default_str();
  command.add_flag("--lossless", options.lossless, "For WebP");
  command.callback([&options] { convert(options); });
}

struct TextOptions {
  std::string text;
  std::string png;
  std::string font;
  double size = 32;
  double width = INFINITY;
};

/// What looks like the name of a file is read as one, so that a mistake in it is an error and not some other font.
gesso::Font font_of(const std::string& name) {
  const std::string ending = CLI::detail::to_lower(std::filesystem::path(name).extension().string());
  const bool is_file =
      name.contains('/') || ending == ".ttf" || ending == ".otf" || ending == ".ttc" || ending.starts_with(".woff");
  return is_file ? gesso::Font::read(name) : gesso::Font::named(name);
}

void draw_text(const TextOptions& options) {
  const gesso::Paragraph paragraph(
      {.text = options.text, .style = {font_of(options.font), options.size}, .max_width = options.width});
  const gesso::TextMetrics metrics = paragraph.metrics();
  const gesso::Bounds ink = paragraph.outline().bounds();
  const double margin = std::ceil(options.size / 4);
  const gesso::Point corner{
      std::floor(std::min(metrics.left, ink.left == ink.right ? metrics.left : ink.left)) - margin,
      std::floor(std::min(0.0, ink.top)) - margin};
  const auto pixels = [&](double length) { return static_cast<int>(std::min(std::ceil(length + margin), 1e9)); };
  gesso::Surface surface(pixels(std::max(metrics.left + metrics.width, ink.right) - corner.x),
                         pixels(std::max(metrics.height, ink.bottom) - corner.y), gesso::PixelFormat::bgra_opaque);
  surface.draw(
      [&](gesso::Canvas& canvas) { canvas.clear(0xFFFFFFFF).draw_paragraph(paragraph, -corner.x, -corner.y); });
  surface.write_png(options.png);

  const gesso::GlyphCounts counts = paragraph.counts();
  std::cout << options.png << ": " << surface.width() << 'x' << surface.height() << " pixels\n";
  for (int i = 0; i < counts.fonts; ++i) std::cout << "font: " << paragraph.font(i).family() << '\n';
  if (counts.missing > 0) std::cerr << "gesso: no installed font has " << counts.missing << " of the characters\n";
}

void add_text_command(CLI::App& app, TextOptions& options) {
  CLI::App& command =
      *app.add_subcommand("text", "Draw a string on a picture that fits it, and say which fonts it used");
  command.add_option("string", options.text, "In UTF-8")->required();
  command.add_option("--png", options.png, "The file to write")->required();
  command.add_option("--font", options.font, "A family or a file (default: the built-in font)");
  command.add_option("--size", options.size, "In pixels")->capture_default_str()->check(CLI::PositiveNumber);
  command.add_option("--width", options.width, "Wrap at this many pixels")->check(CLI::PositiveNumber);
  command.callback([&options] { draw_text(options); });
}

void add_capture_commands(CLI::App& app, gesso::cli::CaptureOptions& options) {
  const auto add = [&](const char* name, const char* purpose, void (*run)(const gesso::cli::CaptureOptions&)) {
    CLI::App* command = app.add_subcommand(name, purpose)->callback([&options, run] { run(options); });
    command->add_option("file", options.file, "A file that GESSO_CAPTURE named")->required();
    return command;
  };
  CLI::App* replay = add("replay", "Draw a frame of a capture", gesso::cli::replay_capture);
  replay->add_option("--png", options.png, "The file to write");
  replay->add_flag("--window", options.in_window, "Play it in a window");
  replay->add_option("--frames", options.frames, "Present this many in a window, looping, and end")
      ->check(CLI::PositiveNumber);
  replay->add_option("--time-limit", options.time_limit, "Seconds for --png (default: 4, or 4 for each MB)")
      ->check(CLI::Range(0.001, 1e6));
  static const std::map<std::string, gesso::Backend> kBackends{{"auto", gesso::Backend::automatic},
                                                               {"vulkan", gesso::Backend::vulkan},
                                                               {"opengl", gesso::Backend::opengl},
                                                               {"cpu", gesso::Backend::cpu}};
  replay
      ->add_option_function<std::string>(
          "--backend", [&options](const std::string& name) { options.backend = kBackends.at(name); },
          "What draws (default: cpu for a file, auto for a window)")
      ->check(CLI::IsMember(kBackends));
  replay->add_option("--frame", options.frame, "Counted from 1 (default: the last)")->check(CLI::NonNegativeNumber);
  add("dump", "List the calls and records of a capture", gesso::cli::dump_capture);
  CLI::App* bench = add("bench", "Time the frames of a capture", gesso::cli::bench_capture);
  bench->add_option("--frame", options.frame, "Counted from 1 (default: all)")->check(CLI::NonNegativeNumber);
  bench->add_option("--threads", options.threads, "The most that may draw (default: all)")
      ->check(CLI::NonNegativeNumber);
  bench->add_option("--seconds", options.seconds, "How long to repeat for")->capture_default_str();
}

void add_gen_command(CLI::App& app, gesso::cli::GenOptions& options) {
  CLI::App& command =
      *app.add_subcommand("gen", "Write the code for messages of your own; with no folder, only check them");
  command.add_option("schema", options.schema, "A TOML file")->required()->check(CLI::ExistingFile);
  command.add_option("--cpp", options.folders.cpp, "The folder for NAME.hpp and NAME_exports.cpp");
  command.add_option("--java", options.folders.java, "The root of the sources, for Java and Kotlin");
  command.add_option("--csharp", options.folders.csharp, "The folder for Name.cs");
  command.add_option("--rust", options.folders.rust, "The folder for NAME.rs");
  command.callback([&options] { gesso::cli::generate_messages(options); });
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Gesso, a 2D rendering engine", "gesso");
  app.set_version_flag("--version", std::string("gesso ") + gesso_version());
  app.require_subcommand(1);
  app.add_subcommand("info", "Print the version, instruction set, thread count and back ends")->callback(print_info);
  PathOptions path_options;
  add_path_command(app, path_options);
  ConvertOptions convert_options;
  add_convert_command(app, convert_options);
  TextOptions text_options;
  add_text_command(app, text_options);
  gesso::cli::CaptureOptions capture_options;
  add_capture_commands(app, capture_options);
  gesso::cli::GenOptions gen_options;
  add_gen_command(app, gen_options);
  CLI11_PARSE(app, argc, argv);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "gesso: " << error.what() << '\n';
  return 1;
}
