#include "text/glyph_raster.h"

#include "base/per_thread.h"
#include "geometry/outliner.h"

namespace gesso::engine {
namespace {

constexpr double kLargestMask = 512;

// Up to this size, the tops of letters are moved to the edges of pixels.
constexpr double kLargestFitted = 36;

/// Stretches heights above the baseline so that those of lower case and capitals are whole. Widths do not change, so
/// neither does layout.
class HeightFitter {
 public:
  HeightFitter(const Face& face, double size) : low_(face.x_height * size), high_(face.cap_height * size) {
    is_used_ = size <= kLargestFitted && low_ >= 3 && high_ >= low_ + 1;
    fitted_low_ = std::round(low_);
    fitted_high_ = std::max(std::round(high_), fitted_low_ + 1);
  }

  double operator()(double height) const {
    if (!is_used_ || height <= 0) return height;
    if (height >= high_) return height + fitted_high_ - high_;
    return height <= low_ ? height * fitted_low_ / low_
                          : std::lerp(fitted_low_, fitted_high_, (height - low_) / (high_ - low_));
  }

 private:
  double low_;
  double high_;
  double fitted_low_;
  double fitted_high_;
  bool is_used_;
};

/// Raises partial coverage by up to a quarter of 30%.
uint8_t boosted(uint8_t coverage) {
  return static_cast<uint8_t>(coverage + (30 * coverage * (255 - coverage) + 12750) / 25500);
}

struct Scratch {
  Arena points;
  Outliner outliner;
  CoverageScratch coverage;
  std::vector<PodVector<uint8_t>> bands;
};

/// A band's quads are laid out as a mask's are, but for their number of rows.
void copy_runs(std::span<const Run> runs, const Scratch& scratch, const MaskWriter& mask) {
  const int rows = band_rows();
  const int height = mask.finished->height;
  for (const Run& run : runs) {
    const auto* quads = reinterpret_cast<const uint32_t*>(scratch.bands[run.band].data() + run.offset);
    const int top = run.band * rows;
    const int count = std::min(rows, height - top);
    const int first = run.x / kQuadColumns;
    for (int quad = first; quad < std::min<int>(run.end() / kQuadColumns, mask.finished->quads); ++quad) {
      const bool is_span = quad - first >= run.quads;
      const uint32_t* from = quads + static_cast<ptrdiff_t>(std::min(quad - first, run.quads - 1)) * rows;
      uint32_t* to = reinterpret_cast<uint32_t*>(mask.bytes.data()) + static_cast<ptrdiff_t>(quad) * height + top;
      for (int row = 0; row < count; ++row) to[row] = is_span ? (from[row] >> 24) * 0x01010101 : from[row];
    }
  }
}

}  // namespace

const GlyphMask* rasterize_glyph(const Face& face, const PathView& outline, const GlyphMasks::Key& key, Point shift,
                                 Arena& arena) {
  static constexpr uint32_t kNoWords = 0;
  if (outline.points.empty() || !outline.is_finite) return arena.make<GlyphMask>(&kNoWords);
  auto& scratch = per_thread<Scratch>();
  scratch.points.clear();
  const std::span points(scratch.points.allocate<Point>(outline.points.size()), outline.points.size());
  const HeightFitter fit(face, key.is_upright() ? key.a : 0);
  const Transform placing = Transform{key.a, key.b, key.c, key.d} * face.placing({}, 1);
  PathView path = outline;
  path.points = points;
  path.bounds = kNoBox<double>;
  for (size_t i = 0; i < points.size(); ++i) {
    const Point at = placing.map_vector(outline.points[i]);
    points[i] = Point{at.x, -fit(-at.y)} + shift;
    path.bounds = path.bounds.united(box_around(points[i], points[i]));
  }
  if (!Box{}.grown(kLargestMask / 2).contains(path.bounds)) return arena.make<GlyphMask>();

  // What reaches a hair into a row or a column is not worth its width. Turned text must match its outlines.
  const Box ink = path.bounds.grown(key.is_upright() ? -0.02 : kBulge);
  const Point corner{std::floor(ink.left), std::floor(ink.top)};
  const PixelBox area = Box{0, 0, std::ceil(ink.right) - corner.x, std::ceil(ink.bottom) - corner.y}.as<int>();
  if (area.is_empty()) return arena.make<GlyphMask>(&kNoWords);
  spend_work(3000 + 50.0 * static_cast<double>(points.size()) + 5.0 * area.right * area.bottom);
  scratch.bands.resize(std::max<size_t>(scratch.bands.size(), area.bottom / band_rows() + 1));
  for (PodVector<uint8_t>& band : scratch.bands) band.clear();
  const Lines lines = scratch.outliner.fill(path, Transform::translation(corner * -1), area.as<double>());
  const std::span<const Run> runs = compute_coverage(
      lines, area, {FillRule::nonzero, key.tone != GlyphMasks::Tone::aliased}, scratch.coverage, scratch.bands);

  const MaskWriter mask(static_cast<int>(corner.x), static_cast<int>(corner.y), area.right, area.bottom, arena);
  copy_runs(runs, scratch, mask);
  if (key.tone == GlyphMasks::Tone::light) std::ranges::transform(mask.bytes, mask.bytes.begin(), boosted);
  return mask.finished;
}

MaskWriter::MaskWriter(int left, int top, int width, int height, Arena& arena) {
  const int quads = height == 0 ? 0 : (width + kQuadColumns - 1) / kQuadColumns;
  const size_t size = static_cast<size_t>(quads) * height * kQuadColumns;
  bytes = {arena.allocate<uint8_t>(kVectorBytes + size) + kVectorBytes, size};
  std::ranges::fill(bytes, 0);
  static std::atomic<uint32_t> last_id = 0;
  finished = arena.make<GlyphMask>(reinterpret_cast<const uint32_t*>(bytes.data()), static_cast<int16_t>(left),
                                   static_cast<int16_t>(top), static_cast<uint16_t>(quads),
                                   static_cast<uint16_t>(height), ++last_id);
}

}  // namespace gesso::engine
