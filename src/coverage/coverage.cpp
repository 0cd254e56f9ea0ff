#include "coverage/coverage.h"

#include "base/simd.h"
#include "coverage/grid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "coverage/coverage.cpp"
#include <hwy/foreach_target.h>

#include "coverage/accumulate-inl.h"
#include "coverage/sweep-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {
namespace {

// A larger shape is done a few bands at a time, so that its cells stay in the second-level cache.
constexpr int kGridCells = (512 << 10) / (kLanes * sizeof(float));

int band_rows() { return kLanes; }

std::span<const Run> compute_coverage(const Lines& lines, const PixelBox& area, CoverageMode mode,
                                      CoverageScratch& scratch, std::span<PodVector<uint8_t>> band_bytes) try {
  const int stride = (area.width() + kRunOverhang) / kQuadColumns * kQuadColumns;
  const int first_band = area.top / kLanes;
  const int end_band = (area.bottom + kLanes - 1) / kLanes;
  const bool fits = (end_band - first_band) * stride <= kGridCells;
  const int bands_at_once = fits ? end_band - first_band : std::max(kGridCells / stride, 1);
  const size_t cells = static_cast<size_t>(bands_at_once) * stride;
  scratch.cells.grow_zeroed(cells * kLanes);
  scratch.marks.grow_zeroed(cells / kQuadColumns);
  scratch.runs.clear();

  for (int band = first_band; band < end_band; band += bands_at_once) {
    const int count = std::min(bands_at_once, end_band - band);
    const PixelBox rows{area.left, band * kLanes, area.right, (band + count) * kLanes};
    const Grid grid{scratch.cells.data(), scratch.marks.data(), stride, band, count, area.intersection(rows)};
    reserve_sweep(grid, scratch.runs, band_bytes);
    spend_work(static_cast<double>(lines.count) / 2 + static_cast<double>(cells) / 16);
    if (mode.antialias) {
      Accumulator<true>(grid).add(lines);
    } else {
      Accumulator<false>(grid).add(lines);
    }
    if (mode.rule == FillRule::nonzero) {
      sweep<FillRule::nonzero>(grid, scratch.runs, band_bytes);
    } else {
      sweep<FillRule::even_odd>(grid, scratch.runs, band_bytes);
    }
  }
  return scratch.runs;
} catch (...) {
  // They are no longer zero.
  scratch.cells.clear();
  scratch.marks.clear();
  throw;
}

}  // namespace
}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gesso::engine {

int band_rows() { return GESSO_DISPATCH(band_rows)(); }

std::span<const Run> compute_coverage(const Lines& lines, const PixelBox& area, CoverageMode mode,
                                      CoverageScratch& scratch, std::span<PodVector<uint8_t>> band_bytes) {
  return GESSO_DISPATCH(compute_coverage)(lines, area, mode, scratch, band_bytes);
}

}  // namespace gesso::engine
#endif
