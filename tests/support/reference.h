// A slow rasterizer that shares nothing with the engine. It cuts polygons along 256 lines in each row of pixels.
#pragma once

#include <vector>

#include "gesso/gesso.hpp"

namespace gesso::reference {

using Polygon = std::vector<Point>;
using Polygons = std::vector<Polygon>;

/// What is known about one pixel. Shares run from 0 to 1.
struct Sample {
  double inside = 0;   // The share that the fill rule calls inside.
  double winding = 0;  // The mean winding number.
  int least_winding = 1 << 30;
  int most_winding = -(1 << 30);

  /// Whether edges cross or overlap here, so that the pixel holds more than two neighboring winding numbers.
  bool has_crossing() const { return most_winding - least_winding > 1; }
};

/// Row by row.
std::vector<Sample> rasterize(const Polygons& polygons, FillRule rule, int width, int height);

/// Whether the center of each pixel is inside, row by row.
std::vector<bool> sample_centers(const Polygons& polygons, FillRule rule, int width, int height);

Polygons mapped(Polygons polygons, const Matrix& matrix);

/// The points of an arc after its start, in fine steps.
void add_arc(Polygon& points, Point center, Point radii, double start, double sweep);

/// The points of a Bézier curve of any degree after its start, in fine steps.
void add_curve(Polygon& points, const Polygon& controls);

Polygon rect(double x, double y, double width, double height);
Polygon round_rect(double x, double y, double width, double height, double radius);
Polygon ellipse(Point center, Point radii);

struct Polyline {
  Polygon points;
  bool closed = false;
  bool smooth = false;  // It stands for a curve, so its joins are round.
};

/// Convex pieces, all clockwise, whose union is the stroke as the HTML canvas specifies it.
Polygons stroke(const Polyline& line, const Stroke& pen);

}  // namespace gesso::reference
