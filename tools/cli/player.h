#pragma once

#include <functional>
#include <optional>

#include "cli/capture_reader.h"
#include "gesso/gesso.hpp"

namespace gesso::cli {

/// Draws the frames of a capture, by making its calls again.
class Player {
 public:
  /// Reads through the file once, to find its frames.
  explicit Player(std::filesystem::path path);

  size_t frame_count() const { return frame_ends_.size(); }
  bool is_cut_short() const { return is_cut_short_; }

  struct Frame {
    size_t number;  // From 1.
    const Surface& pixels;
    FrameStats stats;  // Of all its batches.
  };

  /// Draws all frames, or only one and those whose pixels it needs, and shows each that was asked for to `look`.
  void play(std::optional<size_t> only, int threads, const std::function<void(const Frame&)>& look) const;

 private:
  std::filesystem::path path_;
  std::vector<uint32_t> earlier_{0};  // By the number of a draw.
  std::vector<uint32_t> frame_ends_;  // Numbers of draws.
  bool is_cut_short_ = false;
};

}  // namespace gesso::cli
