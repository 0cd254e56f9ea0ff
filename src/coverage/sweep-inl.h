// Sums a grid's marked cells from left to right into runs of coverage, and leaves the grid zero again.
#if defined(GESSO_COVERAGE_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_COVERAGE_SWEEP_INL_H
#undef GESSO_COVERAGE_SWEEP_INL_H
#else
#define GESSO_COVERAGE_SWEEP_INL_H
#endif

#include <hwy/cache_control.h>

#include <bit>
#include <cstring>

#include "base/lanes-inl.h"
#include "coverage/coverage.h"
#include "coverage/grid.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

template <FillRule kRule>
HWY_INLINE Words coverage_of(Floats winding) {
  if (kRule == FillRule::even_odd) {
    const Floats pairs = hn::Round(winding * splat(0.5F / kFullCoverage));
    winding = hn::NegMulAdd(pairs, splat(2 * kFullCoverage), winding);
  }
  return round_to_low_byte(hn::Min(hn::Abs(winding), splat(kFullCoverage)));
}

template <FillRule kRule>
HWY_INLINE Words sweep_quad(float* HWY_RESTRICT cells, Floats& winding) {
  Words columns[kQuadColumns];
  HWY_UNROLL(4)
  for (Words& column : columns) {
    winding += hn::Load(kF32, cells);
    hn::Store(splat(0), kF32, cells);
    column = coverage_of<kRule>(winding);
    cells += kLanes;
  }
  return hn::Or3(hn::OrAnd(hn::ShiftLeft<8>(columns[1]), columns[0], hn::Set(kU32, 0xFF)),
                 hn::ShiftLeft<16>(columns[2]), hn::ShiftLeft<24>(columns[3]));
}

/// A bit for each of up to 64 marks.
HWY_INLINE uint64_t marked_quads(const uint8_t* marks, int count) {
  uint64_t bits = 0;
  for (int i = 0; i < count; i += 4 * kLanes) {
    bits |= hn::BitsFromMask(kU8, hn::LoadU(kU8, marks + i) != hn::Zero(kU8)) << i;
  }
  return bits & (~uint64_t{0} >> (64 - count));
}

/// Needs room in `bytes` and at `runs` for every quad of the band. Returns the end of the runs.
template <FillRule kRule>
HWY_INLINE Run* sweep_band(const Grid& grid, int band, PodVector<uint8_t>& bytes, Run* runs) {
  const int quads = grid.stride / kQuadColumns;
  const uint8_t* marks = grid.marks + static_cast<size_t>(band) * quads;
  float* cells = grid.cells + static_cast<size_t>(band) * grid.stride * kLanes;
  auto* const base = reinterpret_cast<uint32_t*>(bytes.data());
  auto* out = reinterpret_cast<uint32_t*>(bytes.end());
  Floats winding = splat(0);
  bool has_span = false;
  for (int group = 0; group < quads; group += 64) {
    uint64_t bits = marked_quads(marks + group, std::min(quads - group, 64));
    while (bits != 0) {
      const int skipped = std::countr_zero(bits);
      const int count = std::countr_one(bits >> skipped);
      bits &= bits + (uint64_t{1} << skipped);
      const int column = (group + skipped) * kQuadColumns;
      const int x = grid.area.left + column;
      if (has_span) runs[-1].span = static_cast<uint16_t>(x - runs[-1].end());
      *runs++ = {static_cast<uint32_t>((out - base) * sizeof *out), static_cast<uint16_t>(grid.first_band + band),
                 static_cast<uint16_t>(x), static_cast<uint16_t>(count), 0};
      float* quad_cells = cells + static_cast<size_t>(column) * kLanes;
      Words quad = hn::Zero(kU32);
      HWY_UNROLL(1)
      for (int i = 0; i < count; ++i, quad_cells += size_t{kQuadColumns} * kLanes, out += kLanes) {
        quad = sweep_quad<kRule>(quad_cells, winding);
        hn::Store(quad, kU32, out);
        hwy::Prefetch(out + kCoverageAhead);
      }
      has_span = !hn::AllTrue(kU32, hn::ShiftRight<24>(quad) == hn::Zero(kU32));
    }
  }
  bytes.set_end(reinterpret_cast<uint8_t*>(out));
  return runs;
}

/// Reserves all that `sweep` may write, as it does not check for room.
HWY_INLINE void reserve_sweep(const Grid& grid, PodVector<Run>& runs, std::span<PodVector<uint8_t>> band_bytes) {
  runs.room_for(static_cast<size_t>(grid.band_count) * grid.stride / kQuadColumns);
  for (PodVector<uint8_t>& bytes : band_bytes.subspan(grid.first_band, grid.band_count)) {
    bytes.room_for(static_cast<size_t>(grid.stride) * kLanes);
  }
}

template <FillRule kRule>
HWY_INLINE void sweep(const Grid& grid, PodVector<Run>& runs, std::span<PodVector<uint8_t>> band_bytes) {
  Run* end = runs.end();
  for (int band = 0; band < grid.band_count; ++band) {
    end = sweep_band<kRule>(grid, band, band_bytes[grid.first_band + band], end);
  }
  runs.set_end(end);
  const int marks = grid.band_count * grid.stride / kQuadColumns;
  for (int i = 0; i < marks; i += 4 * kLanes) hn::Store(hn::Zero(kU8), kU8, grid.marks + i);
}

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
