#pragma once

#include <cstdint>

#include "geometry/box.h"

namespace gesso::engine {

/// Full coverage in a cell. Summing in the units of the result saves a multiplication for each column.
inline constexpr float kFullCoverage = 255;

/// The accumulators of some neighboring bands. A cell is one column of one band; it holds the difference in winding
/// from the column to its left.
struct Grid {
  float* cells;
  uint8_t* marks;
  int stride;  // Cells in a band: whole quads, and enough for the overhang.
  int first_band;
  int band_count;
  PixelBox area;  // The pixels inside these bands whose coverage is wanted.
};

}  // namespace gesso::engine
