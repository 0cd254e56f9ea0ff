#pragma once

#include "cli/resources.h"
#include "gesso/surface.hpp"

namespace gesso::cli {

/// Where the frames of a capture are.
struct CaptureIndex {
  explicit CaptureIndex(std::filesystem::path file);

  size_t frame_count() const { return frame_ends.size(); }

  std::filesystem::path path;
  std::vector<uint32_t> earlier{0};  // By the number of a draw.
  std::vector<uint32_t> frame_ends;  // Numbers of draws.
  bool is_cut_short = false;
};

struct PlayOptions {
  std::optional<size_t> only;  // A frame to give alone.
  int threads = 0;
  Backend backend = Backend::cpu;
  bool gives_batches = false;  // In place of pixels, where one batch makes a whole frame.
};

/// Goes through the frames of a capture once, making its calls again.
class Player {
 public:
  Player(const CaptureIndex& index, const PlayOptions& options);

  /// It lasts until the next one is asked for.
  struct Frame {
    size_t number;  // From 1.
    int width;
    int height;
    const Surface* pixels;  // Null if there is a batch instead.
    std::span<const std::byte> batch;
    FrameStats stats;  // Of all its batches.
  };

  bool has_next() const { return draws_ < last_; }
  Frame next();

 private:
  struct Target {
    Surface surface;
    PixelFormat format;
    FrameStats stats{};
  };

  Draw read_up_to_draw();
  Target& target_for(const Draw& draw);

  PlayOptions options_;
  uint32_t last_;
  std::vector<bool> is_needed_;  // By a later draw.
  CaptureReader reader_;
  std::optional<Entry> entry_;
  Resources resources_;
  std::map<uint32_t, Target> kept_;
  std::optional<Target> spare_;
  uint32_t draws_ = 0;
  size_t frames_ = 0;
};

}  // namespace gesso::cli
