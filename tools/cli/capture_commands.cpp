#include "cli/capture_commands.h"

#include <chrono>
#include <cstdlib>
#include <format>
#include <iostream>
#include <print>

#include "cli/deadline.h"
#include "cli/dump.h"
#include "cli/replay_window.h"

namespace gesso::cli {
namespace {

/// Puts the file's name before any failure.
template <class Read>
void reading(const CaptureOptions& options, const Read& read) {
  // The variable is often still set to this very file, which the engine would empty.
  unsetenv("GESSO_CAPTURE");
  try {
    read();
  } catch (const std::exception& error) {
    throw std::runtime_error(options.file.string() + ": " + error.what());
  }
}

CaptureIndex index_of(const CaptureOptions& options) {
  CaptureIndex index(options.file);
  if (index.is_cut_short)
    std::cerr << "gesso: " << options.file.string() << " is cut short after frame " << index.frame_count() << '\n';
  return index;
}

/// Off screen the CPU draws, unless the option or the variable says otherwise.
Backend offscreen_backend(const CaptureOptions& options) {
  const char* variable = std::getenv("GESSO_BACKEND");
  return options.backend.value_or(variable == nullptr || *variable == '\0' ? Backend::cpu : Backend::automatic);
}

/// The engine bounds each call, but a small file can hold very many, or a huge image.
Deadline deadline_of(const CaptureOptions& options) {
  constexpr double kSecondsPerMegabyte = 4;
  std::error_code missing;
  const auto bytes = static_cast<double>(std::filesystem::file_size(options.file, missing));
  const double seconds = options.time_limit.value_or(kSecondsPerMegabyte * (missing ? 1 : std::max(bytes / 1e6, 1.0)));
  return {std::chrono::duration<double>(seconds),
          std::format("gesso: {}: it takes over {:.3g} s to replay; --time-limit allows more\n", options.file.string(),
                      seconds)};
}

struct Timings {
  std::string what;
  std::vector<double> milliseconds;
};

}  // namespace

void replay_capture(const CaptureOptions& options) {
  const bool in_window = options.in_window || options.frames;
  if (options.png.empty() && !in_window) throw std::runtime_error("replay needs --png FILE or --window");
  reading(options, [&] {
    std::optional<Deadline> deadline = deadline_of(options);
    const CaptureIndex index = index_of(options);
    if (!options.png.empty()) {
      Player player(index, {options.frame.value_or(index.frame_count()), options.threads, offscreen_backend(options)});
      const Player::Frame frame = player.next();
      frame.pixels->write_png(options.png);
      std::println("{}: frame {} of {}, {}x{} pixels", options.png.string(), frame.number, index.frame_count(),
                   frame.width, frame.height);
    }
    deadline.reset();
    if (in_window)
      replay_in_window(index, {.only = options.frame, .gives_batches = true},
                       options.backend.value_or(Backend::automatic), options.frames);
  });
}

void dump_capture(const CaptureOptions& options) {
  reading(options, [&] {
    CaptureReader reader(options.file);
    dump(reader, std::cout);
    if (reader.is_cut_short()) std::cout << "the file is cut short here\n";
  });
}

void bench_capture(const CaptureOptions& options) {
  reading(options, [&] {
    const CaptureIndex index = index_of(options);
    std::map<size_t, Timings> frames;
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(options.seconds);
    constexpr int kFewestRuns = 3;
    int runs = 0;
    for (; runs < kFewestRuns || std::chrono::steady_clock::now() < end; ++runs) {
      for (Player player(index, {options.frame, options.threads, offscreen_backend(options)}); player.has_next();) {
        const Player::Frame frame = player.next();
        Timings& timings = frames[frame.number];
        timings.what = std::format("{:>11} {:9}", std::format("{}x{}", frame.width, frame.height), frame.stats.records);
        timings.milliseconds.push_back(static_cast<double>(frame.stats.nanoseconds) / 1e6);
      }
    }
    std::cout << "frame      pixels   records  first ms median ms   best ms\n";
    for (auto& [number, timings] : frames) {
      std::vector<double>& times = timings.milliseconds;
      const double first = times.front();
      std::ranges::sort(times);
      std::println("{:5} {} {:9.3f} {:9.3f} {:9.3f}", number, timings.what, first, times[times.size() / 2],
                   times.front());
    }
    const int threads = options.threads == 0 ? gesso_thread_count() : std::min(options.threads, gesso_thread_count());
    std::println("{} runs with {}; threads: {}", runs, gesso_simd_name(), threads);
  });
}

}  // namespace gesso::cli
