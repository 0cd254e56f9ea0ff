// `gesso replay`, `gesso dump` and `gesso bench`.
#pragma once

#include <filesystem>
#include <optional>

#include "gesso/wire.hpp"

namespace gesso::cli {

struct CaptureOptions {
  std::filesystem::path file;
  std::optional<size_t> frame;
  std::filesystem::path png;
  bool in_window = false;
  std::optional<size_t> frames;
  std::optional<Backend> backend;
  int threads = 0;
  double seconds = 1;
  std::optional<double> time_limit;
};

void replay_capture(const CaptureOptions& options);
void dump_capture(const CaptureOptions& options);
void bench_capture(const CaptureOptions& options);

}  // namespace gesso::cli
