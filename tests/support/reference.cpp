#include "support/reference.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gesso::reference {
namespace {

constexpr int kLinesPerRow = 256;

struct Crossing {
  double x;
  int direction;
};

/// Where the edges cross each of `count` level lines that are `1 / per_row` apart, from left to right.
std::vector<std::vector<Crossing>> crossings(const Polygons& polygons, int count, int per_row) {
  std::vector<std::vector<Crossing>> lines(count);
  const auto first_line_from = [&](double y) {
    return int(std::clamp<double>(std::ceil(y * per_row - 0.5), 0, count));
  };
  for (const Polygon& polygon : polygons) {
    for (size_t i = 0; i < polygon.size(); ++i) {
      const Point a = polygon[i];
      const Point b = polygon[(i + 1) % polygon.size()];
      for (int line = first_line_from(std::min(a.y, b.y)); line < first_line_from(std::max(a.y, b.y)); ++line) {
        const double y = (line + 0.5) / per_row;
        lines[line].push_back({a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), b.y < a.y ? 1 : -1});
      }
    }
  }
  for (std::vector<Crossing>& line : lines) std::ranges::sort(line, {}, &Crossing::x);
  return lines;
}

bool is_inside(int winding, FillRule rule) { return rule == FillRule::nonzero ? winding != 0 : winding % 2 != 0; }

}  // namespace

std::vector<Sample> rasterize(const Polygons& polygons, FillRule rule, int width, int height) {
  std::vector<Sample> samples(size_t(width) * height);
  int line_index = 0;
  for (std::vector<Crossing>& line : crossings(polygons, height * kLinesPerRow, kLinesPerRow)) {
    Sample* row = &samples[size_t(line_index++ / kLinesPerRow) * width];
    line.push_back({double(width), 0});
    double left = 0;
    int winding = 0;
    for (const Crossing& crossing : line) {
      const double right = std::clamp<double>(crossing.x, left, width);
      for (int x = int(left); x < right && left < right; ++x) {
        const double share = (std::min(x + 1.0, right) - std::max<double>(x, left)) / kLinesPerRow;
        row[x].inside += is_inside(winding, rule) ? share : 0;
        row[x].winding += winding * share;
        row[x].least_winding = std::min(row[x].least_winding, winding);
        row[x].most_winding = std::max(row[x].most_winding, winding);
      }
      left = right;
      winding += crossing.direction;
    }
  }
  return samples;
}

std::vector<bool> sample_centers(const Polygons& polygons, FillRule rule, int width, int height) {
  std::vector<bool> inside;
  for (const std::vector<Crossing>& line : crossings(polygons, height, 1)) {
    for (int x = 0; x < width; ++x) {
      int winding = 0;
      for (const Crossing& crossing : line) winding += crossing.x <= x + 0.5 ? crossing.direction : 0;
      inside.push_back(is_inside(winding, rule));
    }
  }
  return inside;
}

Polygons mapped(Polygons polygons, const Matrix& matrix) {
  for (Polygon& polygon : polygons) {
    for (Point& p : polygon) {
      p = {matrix.a * p.x + matrix.c * p.y + matrix.e, matrix.b * p.x + matrix.d * p.y + matrix.f};
    }
  }
  return polygons;
}

void add_arc(Polygon& points, Point center, Point radii, double start, double sweep) {
  const int steps = 1 + int(std::abs(sweep) * 60);
  for (int i = 1; i <= steps; ++i) {
    const double angle = start + sweep * i / steps;
    points.push_back({center.x + radii.x * std::cos(angle), center.y + radii.y * std::sin(angle)});
  }
}

void add_curve(Polygon& points, const Polygon& controls) {
  constexpr int kSteps = 300;
  for (int step = 1; step <= kSteps; ++step) {
    // The steps shrink towards the ends, where a stroke needs the true tangent.
    const double t = (1 - std::cos(std::numbers::pi * step / kSteps)) / 2;
    Polygon rest = controls;
    for (; rest.size() > 1; rest.pop_back()) {
      for (size_t i = 0; i + 1 < rest.size(); ++i) {
        rest[i] = {std::lerp(rest[i].x, rest[i + 1].x, t), std::lerp(rest[i].y, rest[i + 1].y, t)};
      }
    }
    points.push_back(rest[0]);
  }
}

Polygon rect(double x, double y, double width, double height) {
  return {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
}

Polygon round_rect(double x, double y, double width, double height, double radius) {
  radius = std::min({radius, width / 2, height / 2});
  Polygon points;
  double angle = std::numbers::pi;
  for (const Point center : rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius)) {
    points.push_back({center.x + radius * std::cos(angle), center.y + radius * std::sin(angle)});
    add_arc(points, center, {radius, radius}, angle, std::numbers::pi / 2);
    angle += std::numbers::pi / 2;
  }
  return points;
}

Polygon ellipse(Point center, Point radii) {
  Polygon points{{center.x + radii.x, center.y}};
  add_arc(points, center, radii, 0, 2 * std::numbers::pi);
  points.pop_back();
  return points;
}

}  // namespace gesso::reference
