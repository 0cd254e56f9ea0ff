// Lines to coverage, for a whole band of rows at once.
//
// A band is as many rows as a vector has 32-bit lanes, so one vector is one column of it. Each line adds its signed
// area to the columns that it crosses; a running sum from left to right is then the winding of every pixel. Only the
// columns that lines touched are visited, and between them coverage cannot change.
#pragma once

#include <cstdint>
#include <span>

#include "base/pod_vector.h"
#include "geometry/box.h"
#include "geometry/lines.h"

namespace gesso::engine {

/// Rows in a band, on the target in use.
int band_rows();

/// Columns in a quad. A quad is one vector of coverage: a lane for each row, and in it a byte for each column.
inline constexpr int kQuadColumns = 4;

/// How far right of its area a run may reach. Coverage there is zero.
inline constexpr int kRunOverhang = 2 * kQuadColumns;

/// Words of a band's coverage to prefetch ahead. It is used in order, but in bursts too short for the hardware to see.
inline constexpr int kCoverageAhead = 256;

/// Neighboring quads of one band, followed by `span` columns that repeat the last.
struct Run {
  uint32_t offset;  // Of the first quad in the band's bytes.
  uint16_t band;
  uint16_t x;
  uint16_t quads;
  uint16_t span;

  int end() const { return x + quads * kQuadColumns + span; }
};

struct CoverageMode {
  FillRule rule = FillRule::nonzero;
  bool antialias = true;
};

/// The scratch memory of one thread.
struct CoverageScratch {
  PodVector<float> cells;    // Zero between calls.
  PodVector<uint8_t> marks;  // One for each quad of cells. Zero between calls.
  PodVector<Run> runs;

  size_t reserved_bytes() const { return reserved_bytes_of(cells, marks, runs); }
};

/// Finds the coverage of `lines` inside `area`. Appends its quads to `band_bytes`, which has an element for each band
/// of the target, and returns the runs from top to bottom and left to right. They last until the next call.
std::span<const Run> compute_coverage(const Lines& lines, const PixelBox& area, CoverageMode mode,
                                      CoverageScratch& scratch, std::span<PodVector<uint8_t>> band_bytes);

}  // namespace gesso::engine
