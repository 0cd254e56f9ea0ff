#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/reference.h"

namespace gesso::reference {
namespace {

constexpr double kQuarter = std::numbers::pi / 2;

Point toward(Point from, double angle, double distance) {
  return {from.x + distance * std::cos(angle), from.y + distance * std::sin(angle)};
}

double heading(Point from, Point to) { return std::atan2(to.y - from.y, to.x - from.x); }
double distance(Point a, Point b) { return std::hypot(b.x - a.x, b.y - a.y); }

Polygon bar(Point from, Point to, double radius) {
  const double left = heading(from, to) - kQuarter;
  return {toward(from, left, radius), toward(to, left, radius), toward(to, left, -radius), toward(from, left, -radius)};
}

Polygon wedge(Point at, double radius, double start, double sweep, LineJoin join, double miter_limit) {
  Polygon piece{at, toward(at, start, radius)};
  if (join == LineJoin::round) {
    add_arc(piece, at, {radius, radius}, start, sweep);
    return piece;
  }
  const double miter = 1 / std::cos(sweep / 2);
  if (join == LineJoin::miter && miter <= miter_limit) piece.push_back(toward(at, start + sweep / 2, radius * miter));
  piece.push_back(toward(at, start + sweep, radius));
  return piece;
}

/// Corners less than 1/512 apart are one corner, as docs/drawing.md says.
Polyline without_repeats(Polyline line) {
  if (line.points.size() == 2) return line;
  const double least = line.smooth ? 1e-9 : 1.0 / 512;
  const auto repeats = std::ranges::unique(line.points, [&](Point a, Point b) { return distance(a, b) < least; });
  line.points.erase(repeats.begin(), repeats.end());
  return line;
}

void add_solid(Polygons& pieces, const Polyline& line, const Stroke& pen) {
  const Polygon& points = line.points;
  const double radius = pen.width / 2;
  const size_t count = points.size();
  const size_t segments = line.closed ? count : count - 1;
  for (size_t i = 0; i < segments; ++i) {
    const Point to = points[(i + 1) % count];
    pieces.push_back(bar(points[i], to, radius));
    if (!line.closed && i + 1 == segments) break;
    const double before = heading(points[i], to);
    const double turn = std::remainder(heading(to, points[(i + 2) % count]) - before, 4 * kQuarter);
    const double start = turn > 0 ? before - kQuarter : before + kQuarter + turn;
    pieces.push_back(
        wedge(to, radius, start, std::abs(turn), line.smooth ? LineJoin::round : pen.join, pen.miter_limit));
  }
  if (line.closed) return;
  for (const auto& [inner, end] : {std::pair{points[1], points[0]}, std::pair{points[count - 2], points[count - 1]}}) {
    const double out = heading(inner, end);
    if (pen.cap == LineCap::square) pieces.push_back(bar(end, toward(end, out, radius), radius));
    if (pen.cap == LineCap::round)
      pieces.push_back(wedge(end, radius, out - kQuarter, 2 * kQuarter, LineJoin::round, 0));
  }
}

/// The pattern has an even number of positive lengths, and the offset is not negative.
std::vector<Polyline> dashes_of(Polyline line, const Stroke& pen) {
  if (line.closed) line.points.push_back(line.points[0]);
  size_t index = 0;
  double left = pen.dashes[0] - pen.dash_offset;
  while (left <= 0) left += pen.dashes[++index % pen.dashes.size()];
  const bool starts_on = index % 2 == 0;

  std::vector<Polyline> dashes;
  Point at = line.points[0];
  if (starts_on) dashes.push_back({{at}, false, line.smooth});
  for (size_t next = 1; next < line.points.size();) {
    const double step = distance(at, line.points[next]);
    const bool switches = left < step;
    at = switches ? toward(at, heading(at, line.points[next]), left) : line.points[next++];
    if (index % 2 == 0) dashes.back().points.push_back(at);
    left = switches ? pen.dashes[++index % pen.dashes.size()] : left - step;
    if (switches && index % 2 == 0) dashes.push_back({{at}, false, line.smooth});
  }
  if (line.closed && starts_on && index % 2 == 0) {
    Polygon& last = dashes.back().points;
    last.pop_back();
    if (dashes.size() == 1) return {{last, true, line.smooth}};
    dashes[0].points.insert(dashes[0].points.begin(), last.begin(), last.end());
    dashes.pop_back();
  }
  return dashes;
}

}  // namespace

Polygons stroke(const Polyline& line, const Stroke& pen) {
  const Polyline whole = without_repeats(line);
  Polygons pieces;
  for (const Polyline& part : pen.dashes.empty() ? std::vector{whole} : dashes_of(whole, pen)) {
    add_solid(pieces, without_repeats(part), pen);
  }
  return pieces;
}

}  // namespace gesso::reference
