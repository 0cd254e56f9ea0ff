// The `gesso` command.

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <string>

#include "cli/capture_commands.h"
#include "cli/gen_command.h"
#include "cli/image_commands.h"

using namespace gesso::cli;

namespace {

void print_info() {
  unsetenv("GESSO_CAPTURE");  // It draws nothing, so it has no cause to empty that file.
  gesso::shake_hands();
  std::cout << "version   " << gesso_version() << "\nprotocol  " << GESSO_PROTOCOL_VERSION << "\nschema    " << std::hex
            << GESSO_SCHEMA_HASH << std::dec << "\nsimd      " << gesso_simd_name() << "\nthreads   "
            << gesso_thread_count() << '\n'
            << gesso::backend_report();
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

void add_capture_commands(CLI::App& app, CaptureOptions& options) {
  const auto add = [&](const char* name, const char* purpose, void (*run)(const CaptureOptions&)) {
    CLI::App* command = app.add_subcommand(name, purpose)->callback([&options, run] { run(options); });
    command->add_option("file", options.file, "A file that GESSO_CAPTURE named")->required();
    return command;
  };
  CLI::App* replay = add("replay", "Draw a frame of a capture", replay_capture);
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
  const auto add_backend = [&options](CLI::App* command) {
    command
        ->add_option_function<std::string>(
            "--backend", [&options](const std::string& name) { options.backend = kBackends.at(name); },
            "What draws (default: cpu, or auto in a window)")
        ->check(CLI::IsMember(kBackends));
  };
  add_backend(replay);
  replay->add_option("--frame", options.frame, "Counted from 1 (default: the last)")->check(CLI::NonNegativeNumber);
  add("dump", "List the calls and records of a capture", dump_capture);
  CLI::App* bench = add("bench", "Time the frames of a capture", bench_capture);
  add_backend(bench);
  bench->add_option("--frame", options.frame, "Counted from 1 (default: all)")->check(CLI::NonNegativeNumber);
  bench->add_option("--threads", options.threads, "The most that may draw (default: all)")
      ->check(CLI::NonNegativeNumber);
  bench->add_option("--seconds", options.seconds, "How long to repeat for")->capture_default_str();
}

void add_gen_command(CLI::App& app, GenOptions& options) {
  CLI::App& command =
      *app.add_subcommand("gen", "Write the code for messages of your own; with no folder, only check them");
  command.add_option("schema", options.schema, "A TOML file")->required()->check(CLI::ExistingFile);
  command.add_option("--cpp", options.folders.cpp, "The folder for NAME.hpp and NAME_exports.cpp");
  command.add_option("--java", options.folders.java, "The root of the sources, for Java and Kotlin");
  command.add_option("--csharp", options.folders.csharp, "The folder for Name.cs");
  command.add_option("--rust", options.folders.rust, "The folder for NAME.rs");
  command.callback([&options] { generate_messages(options); });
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
  CaptureOptions capture_options;
  add_capture_commands(app, capture_options);
  GenOptions gen_options;
  add_gen_command(app, gen_options);
  CLI11_PARSE(app, argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  return 0;
} catch (const std::exception& error) {
  std::cerr << "gesso: " << error.what() << '\n';
  return 1;
}
