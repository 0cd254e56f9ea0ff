#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "gesso/handle.hpp"
#include "gesso/stroke.hpp"

namespace gesso {

using wire::Bounds;
using wire::PathPosition;

/// An outline.
class Path : public Resource {
 public:
  /// Parses the `d` attribute of an SVG path.
  static Path from_svg(std::string_view data) { return Path(Handle(gesso_path_from_svg, data.data(), data.size())); }

  /// Of the curves, not of their control points.
  Bounds bounds() const { return ask<Bounds, gesso_bounds>(gesso_path_bounds, handle()); }

  /// Whether filling would cover the point. The edge counts as inside.
  bool contains(double x, double y, FillRule rule = FillRule::nonzero) const {
    return ask<uint32_t>(gesso_path_contains, handle(), x, y, static_cast<gesso_fill_rule>(rule)) != 0;
  }

  double length() const { return ask<double>(gesso_path_length, handle()); }

  /// The distance is held between the ends of the path.
  PathPosition position_at(double distance) const {
    return ask<PathPosition, gesso_path_position>(gesso_path_position_at, handle(), distance);
  }

  /// The path that fills as this one strokes.
  Path stroke_outline(const Stroke& stroke) const {
    Encoder pen;
    pen.finish_with(stroke.encode(pen));
    return Path(Handle(gesso_path_stroke_outline, handle(), pen.bytes().data(), pen.bytes().size()));
  }

 private:
  friend class Paragraph;
  friend class PathBuilder;

  explicit Path(Handle handle) : Resource(std::move(handle)) {}
};

/// Collects the steps of a path. Draw it directly if it changes every frame, or `build` it once if it does not.
/// Angles are radians, clockwise from the x axis.
class PathBuilder {
 public:
  PathBuilder& move_to(double x, double y) { return add(PathVerb::move_to, {x, y}); }
  PathBuilder& line_to(double x, double y) { return add(PathVerb::line_to, {x, y}); }
  PathBuilder& quad_to(double cx, double cy, double x, double y) { return add(PathVerb::quad_to, {cx, cy, x, y}); }

  PathBuilder& cubic_to(double cx1, double cy1, double cx2, double cy2, double x, double y) {
    return add(PathVerb::cubic_to, {cx1, cy1, cx2, cy2, x, y});
  }

  /// SVG's arc to (x, y): of the four that fit, the flags choose the larger or smaller and the direction.
  PathBuilder& arc_to(double radius_x, double radius_y, double rotation, bool large, bool clockwise, double x,
                      double y) {
    return add(PathVerb::arc_to, {radius_x, radius_y, rotation, large ? 1.0 : 0.0, clockwise ? 1.0 : 0.0, x, y});
  }

  /// An arc around (x, y), joined by a line to what came before. A negative sweep runs counterclockwise.
  PathBuilder& arc(double x, double y, double radius_x, double radius_y, double start, double sweep) {
    return add(PathVerb::arc, {x, y, radius_x, radius_y, start, sweep});
  }

  PathBuilder& close() { return add(PathVerb::close, {}); }
  PathBuilder& rect(double x, double y, double width, double height) {
    return add(PathVerb::rect, {x, y, width, height});
  }

  PathBuilder& round_rect(double x, double y, double width, double height, double radius) {
    return add(PathVerb::round_rect, {x, y, width, height, radius});
  }

  PathBuilder& ellipse(double x, double y, double radius_x, double radius_y) {
    return add(PathVerb::ellipse, {x, y, radius_x, radius_y});
  }

  PathBuilder& circle(double x, double y, double radius) { return ellipse(x, y, radius, radius); }

  /// Forgets the steps and keeps the memory.
  PathBuilder& reset() {
    verbs_.clear();
    values_.clear();
    return *this;
  }

  Path build() const {
    const auto* verbs = reinterpret_cast<const gesso_path_verb*>(verbs_.data());
    return Path(Handle(gesso_path_create, verbs, verbs_.size(), values_.data(), values_.size()));
  }

 private:
  friend class Canvas;

  PathBuilder& add(PathVerb verb, std::initializer_list<double> values) {
    values_.insert(values_.end(), values);
    verbs_.push_back(verb);
    return *this;
  }

  std::vector<PathVerb> verbs_;
  std::vector<double> values_;
};

}  // namespace gesso
