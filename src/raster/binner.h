// The first stage of drawing: items become commands and coverage, sorted by band.
#pragma once

#include <span>
#include <vector>

#include "raster/command.h"
#include "scene/path_coverage.h"

namespace gesso::engine {

/// The bins and scratch memory of one thread.
class Binner {
 public:
  /// Empties the bins.
  void start(int band_count);

  /// The items must last until their commands are painted.
  void add(std::span<const Item> items);

  const PodVector<Command>& commands(int band) const { return commands_[band]; }
  const uint8_t* coverage(int band) const { return coverage_[band].data(); }

  size_t used_bytes() const;
  size_t reserved_bytes() const;

 private:
  Command& add_command(int band, Action action);
  template <class Complete>
  void add_to_bands(const FloatBox& bounds, Action action, const Complete& complete);

  void add_clip(const Item& item);

  int band_count_ = 0;
  int band_shift_ = 0;
  std::vector<PodVector<Command>> commands_;
  std::vector<PodVector<uint8_t>> coverage_;
  PathCoverage paths_;
};

}  // namespace gesso::engine
