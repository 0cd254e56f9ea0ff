#include "geometry/stroke_outline.h"

#include <algorithm>
#include <vector>

#include "geometry/outliner.h"

namespace gesso::engine {
namespace {

// The stroker is accurate to a fraction of a pixel, so it is shown the path this many pixels large,
constexpr double kPathPixels = 4096;

// or larger, up to what floats can hold, if the pen would be thinner than this.
constexpr double kPenPixels = 32;
constexpr double kMostPixels = 65536;
constexpr double kThinnestRadius = kMostPixels / 2e6;

// Of sorting an edge and finding it again.
constexpr double kEdgeWork = 400;

struct Edge {
  std::pair<float, float> from;
  std::pair<float, float> to;
  bool is_used = false;
};

}  // namespace

void add_stroke_outline(const PathView& path, const Pen& pen, PathBuilder& out) {
  if (path.points.empty() || pen.width == 0) return;
  const double size = std::max(path.bounds.width(), path.bounds.height()) + pen.width;
  const double scale = std::clamp(kPenPixels / pen.width, kPathPixels / size, kMostPixels / size);
  const Transform to_pixels = Transform::scaling(scale, scale) * Transform::translation(Point{} - center(path.bounds));
  Pen in_units = pen;
  in_units.in_pixels = false;
  const PlacedPen placed(in_units, to_pixels);
  if (!to_pixels.is_finite() || !std::isnormal(placed.radius) || !std::isnormal(to_pixels.determinant())) {
    refuse(Status::invalid_argument, "path", "it is too large or too small to be stroked");
  }
  if (placed.radius < kThinnestRadius)
    refuse(Status::limit_exceeded, "width", "{} is under a millionth of the path's size", pen.width);
  Outliner outliner;
  const Lines lines = outliner.stroke(path, to_pixels, placed, Box{}.grown(kMostPixels));

  // The lines come in no order, but each ends exactly where another starts. Any way of chaining them winds alike.
  spend_work(kEdgeWork * static_cast<double>(lines.count));
  std::vector<Edge> edges;
  for (size_t i = 0; i < lines.count; ++i) {
    const Edge edge{{lines.x0[i], lines.y0[i]}, {lines.x1[i], lines.y1[i]}};
    if (all_finite(lines.x0[i], lines.y0[i], lines.x1[i], lines.y1[i]) && edge.from != edge.to) edges.push_back(edge);
  }
  std::ranges::sort(edges, {}, &Edge::from);
  const Transform back = to_pixels.inverse();
  const auto in_path = [&](std::pair<float, float> at) { return back.map(Point{at.first, at.second}); };
  for (auto start = edges.begin(); start != edges.end(); ++start) {
    if (start->is_used) continue;
    out.move_to(in_path(start->from));
    for (auto edge = start; edge != edges.end();) {
      edge->is_used = true;
      if (edge->to == start->from) break;
      out.line_to(in_path(edge->to));
      // Those that leave one point are used in order.
      const auto next = std::ranges::equal_range(edges, edge->to, {}, &Edge::from);
      edge = std::ranges::partition_point(next, &Edge::is_used);
      if (edge == next.end()) break;
    }
    out.close();
  }
}

}  // namespace gesso::engine
