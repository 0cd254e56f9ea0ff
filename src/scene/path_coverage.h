#pragma once

#include "geometry/outliner.h"
#include "scene/display_list.h"

namespace gesso::engine {

/// The coverage of paths and clips, for both renderers. It is the scratch memory of one thread.
class PathCoverage {
 public:
  /// Appends the item's quads to the bytes of their bands. The runs last until the next call.
  std::span<const Run> runs_of(const Item& item, std::span<PodVector<uint8_t>> band_bytes) {
    const PathShape& shape = *item.shape;
    const PixelBox area = touched_pixels(item.bounds);
    try {
      const Lines lines = shape.pen == nullptr
                              ? outliner_.fill(shape.path, *shape.transform, area.as<double>())
                              : outliner_.stroke(shape.path, *shape.transform, *shape.pen, area.as<double>());
      const std::span<const Run> runs = compute_coverage(lines, area, shape.mode, scratch_, band_bytes);
      spend_work(work_of(shape, lines, runs));
      return runs;
    } catch (Error& error) {
      error.origin = shape.origin;
      throw;
    }
  }

  size_t reserved_bytes() const { return reserved_bytes_of(outliner_, scratch_); }

 private:
  static double work_of(const PathShape& shape, const Lines& lines, std::span<const Run> runs) {
    size_t edge_columns = 0;
    size_t columns = 0;
    for (const Run& run : runs) {
      edge_columns += run.quads * size_t{kQuadColumns};
      columns += run.end() - run.x;
    }
    const size_t geometry = 100 + 10 * shape.path.points.size() + 4 * lines.count + 20 * runs.size() + 2 * edge_columns;
    return static_cast<double>(geometry) + static_cast<double>(columns * kTypicalRows) * shape.pixel_work;
  }

  // A band with more has wider vectors too, so a column costs about the same.
  static constexpr size_t kTypicalRows = 8;

  Outliner outliner_;
  CoverageScratch scratch_;
};

/// Calls `on_run` with each run of a clip, and `on_gap(band, x, end)` for the rest of its area, in order.
template <class OnRun, class OnGap>
void each_run_and_gap(std::span<const Run> runs, const PixelBox& area, const OnRun& on_run, const OnGap& on_gap) {
  const int rows = band_rows();
  auto run = runs.begin();
  for (int band = area.top / rows; band <= (area.bottom - 1) / rows; ++band) {
    int x = area.left;
    for (; run != runs.end() && run->band == band; x = run++->end()) {
      if (run->x > x) on_gap(band, x, run->x);
      on_run(*run);
    }
    if (area.right > x) on_gap(band, x, area.right);
  }
}

}  // namespace gesso::engine
