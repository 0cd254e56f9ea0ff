#include "scene/paint_source.h"

#include <algorithm>

namespace gesso::engine {

Ramp make_ramp(std::span<ColorStop> stops, Spread spread, bool dithers, Arena& arena) {
  if (!std::ranges::is_sorted(stops, {}, &ColorStop::offset)) std::ranges::stable_sort(stops, {}, &ColorStop::offset);
  const size_t room = stops.size() + 1;
  auto* starts = arena.allocate<float>(room);
  auto* scales = arena.allocate<float>(room);
  auto* from_colors = arena.allocate<uint32_t>(room);
  auto* to_colors = arena.allocate<uint32_t>(room);
  int count = 0;
  const auto add = [&](double start, double scale, uint32_t from, uint32_t to) {
    starts[count] = static_cast<float>(start);
    scales[count] = static_cast<float>(scale);
    from_colors[count] = from;
    to_colors[count++] = to;
  };
  constexpr double kShortest = 1e-9;
  const auto is_step = [&](size_t after) {
    return after + 1 == stops.size() || stops[after + 1].offset - stops[after].offset < kShortest;
  };

  // A segment holds its colors past its ends, so the first and last stops need their own only beside a sudden step.
  if (is_step(0)) add(0, 0, stops.front().color, stops.front().color);
  for (size_t i = 0; i < stops.size(); ++i) {
    if (!is_step(i))
      add(stops[i].offset, 1 / (stops[i + 1].offset - stops[i].offset), stops[i].color, stops[i + 1].color);
  }
  if (to_colors[count - 1] != stops.back().color) add(stops.back().offset, 0, stops.back().color, stops.back().color);
  const bool is_opaque = std::ranges::all_of(stops, [](ColorStop stop) { return stop.color >= 0xFF000000; });
  return {count, starts, scales, from_colors, to_colors, spread, dithers, is_opaque && spread != Spread::none};
}

PaintSource linear_gradient(Point from, Point to, const Ramp& ramp, Arena& arena) {
  const Point along = to - from;
  return {{along.x, along.y, -along.y, along.x, from.x, from.y}, arena.make<Gradient>(GradientKind::linear, ramp)};
}

PaintSource radial_gradient(Point from, double from_radius, Point to, double to_radius, const Ramp& ramp,
                            Arena& arena) {
  // In this unit the numbers are near 1, whatever the user's are.
  const double unit = length(to - from) + std::abs(to_radius - from_radius);
  Gradient gradient{from == to ? GradientKind::concentric : GradientKind::two_circles, ramp,
                    static_cast<float>(from_radius / unit), static_cast<float>((to_radius - from_radius) / unit),
                    (to - from) * (1 / unit)};
  if (gradient.kind == GradientKind::two_circles) gradient.ramp.is_opaque = false;  // Some points may be on no circle.
  return {{unit, 0, 0, unit, from.x, from.y}, arena.keep(gradient)};
}

PaintSource sweep_gradient(Point center, double start, double sweep, const Ramp& ramp, Arena& arena) {
  const Transform direction = Transform::scaling(1, sweep == 0 ? 0 : sweep / std::abs(sweep));
  return {Transform::translation(center) * Transform::rotation(start) * direction,
          arena.make<Gradient>(GradientKind::sweep, ramp, 0.0F, static_cast<float>(std::abs(sweep)))};
}

}  // namespace gesso::engine
