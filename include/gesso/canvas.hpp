#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "gesso/encoder.hpp"
#include "gesso/path.hpp"

namespace gesso {

using wire::BulkCircle;
using wire::BulkLine;
using wire::BulkRect;
using wire::FrameStats;
using wire::Matrix;
using wire::Point;

/// 0xAARRGGBB, with straight alpha.
using Color = uint32_t;

struct Stroke {
  double width = 1;
  LineCap cap = LineCap::butt;
  LineJoin join = LineJoin::miter;
  double miter_limit = 10;
  std::vector<double> dashes{};  ///< Lengths on and off by turns.
  double dash_offset = 0;
  bool in_pixels = false;  ///< Width and dashes ignore the transform.

  /// One pixel wide at any scale.
  static Stroke hairline() { return {.in_pixels = true}; }
};

/// Records a frame for Surface::submit. docs/drawing.md says what each call draws.
class Canvas {
 public:
  Canvas& save() { return add(wire::Save{}); }
  Canvas& restore() { return add(wire::Restore{}); }
  Canvas& translate(double x, double y) { return add(wire::Translate{x, y}); }
  Canvas& scale(double factor) { return scale(factor, factor); }
  Canvas& scale(double x, double y) { return add(wire::Scale{x, y}); }
  Canvas& rotate(double radians) { return add(wire::Rotate{radians}); }
  Canvas& transform(const Matrix& matrix) { return add(wire::Transform{matrix}); }
  Canvas& set_transform(const Matrix& matrix) { return add(wire::SetTransform{matrix}); }
  Canvas& clip_rect(double x, double y, double width, double height) {
    return add(wire::ClipRect{{x, y, width, height}});
  }

  Canvas& set_color(Color color) { return add(wire::SetColor{color}); }
  Canvas& set_antialias(bool enabled) { return add(wire::SetAntialias{enabled}); }
  Canvas& set_snapping(bool enabled) { return add(wire::SetSnapping{enabled}); }

  Canvas& set_stroke(const Stroke& stroke) {
    return add(wire::SetStroke{stroke.width, stroke.miter_limit, stroke.dash_offset, list<double>(stroke.dashes),
                               stroke.cap, stroke.join, stroke.in_pixels});
  }

  Canvas& clear(Color color) { return add(wire::Clear{color}); }
  Canvas& fill_rect(double x, double y, double width, double height) {
    return add(wire::FillRect{{x, y, width, height}});
  }
  Canvas& stroke_rect(double x, double y, double width, double height) {
    return add(wire::StrokeRect{{x, y, width, height}});
  }

  Canvas& fill_round_rect(double x, double y, double width, double height, double radius) {
    return add(wire::FillRoundRect{{x, y, width, height}, radius});
  }

  Canvas& stroke_round_rect(double x, double y, double width, double height, double radius) {
    return add(wire::StrokeRoundRect{{x, y, width, height}, radius});
  }

  Canvas& fill_circle(double x, double y, double radius) { return fill_ellipse(x, y, radius, radius); }
  Canvas& stroke_circle(double x, double y, double radius) { return stroke_ellipse(x, y, radius, radius); }

  Canvas& fill_ellipse(double x, double y, double radius_x, double radius_y) {
    return add(wire::FillEllipse{{x, y}, radius_x, radius_y});
  }

  Canvas& stroke_ellipse(double x, double y, double radius_x, double radius_y) {
    return add(wire::StrokeEllipse{{x, y}, radius_x, radius_y});
  }

  Canvas& stroke_line(double x0, double y0, double x1, double y1) { return add(wire::StrokeLine{{x0, y0}, {x1, y1}}); }
  Canvas& stroke_polyline(std::span<const Point> points) { return add(wire::StrokePolyline{list(points), false}); }
  Canvas& stroke_polygon(std::span<const Point> points) { return add(wire::StrokePolyline{list(points), true}); }

  Canvas& fill_polygon(std::span<const Point> points, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPolygon{list(points), rule});
  }

  Canvas& fill_path(const Path& path, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPath{retain(path), rule});
  }
  Canvas& stroke_path(const Path& path) { return add(wire::StrokePath{retain(path)}); }

  Canvas& fill_path(const PathBuilder& path, FillRule rule = FillRule::nonzero) {
    return add(wire::FillPathData{list<PathVerb>(path.verbs_), list<double>(path.values_), rule});
  }

  Canvas& stroke_path(const PathBuilder& path) {
    return add(wire::StrokePathData{list<PathVerb>(path.verbs_), list<double>(path.values_)});
  }

  /// In the bulk calls, `colors` has one for each shape, or none for the current color.
  Canvas& fill_rects(std::span<const BulkRect> rects, std::span<const Color> colors = {}) {
    return add(wire::FillRects{list(rects), list(colors)});
  }

  Canvas& fill_circles(std::span<const BulkCircle> circles, std::span<const Color> colors = {}) {
    return add(wire::FillCircles{list(circles), list(colors)});
  }

  Canvas& stroke_lines(std::span<const BulkLine> lines, std::span<const Color> colors = {}) {
    return add(wire::StrokeLines{list(lines), list(colors)});
  }

  /// The records so far, as gesso_surface_submit takes them.
  std::span<const std::byte> batch() const { return encoder_.bytes(); }

  /// Forgets what was recorded and lets go of its paths.
  void reset() {
    encoder_.clear();
    retained_.clear();
  }

 private:
  template <class Record>
  Canvas& add(const Record& record) {
    encoder_.add(record);
    return *this;
  }

  template <class T>
  wire::List<T> list(std::span<const T> elements) {
    return encoder_.list(elements);
  }

  /// Keeps the path alive until the frame is drawn. Its mark saves doing so again for every draw.
  gesso_handle retain(const Path& path) {
    static std::atomic<uint64_t> recordings = 0;
    if (retained_.empty()) recording_ = ++recordings;
    if (path.shared_->last_recording.load(std::memory_order_relaxed) != recording_) {
      retained_.push_back(path);
      path.shared_->last_recording.store(recording_, std::memory_order_relaxed);
    }
    return path.shared_->handle.get();
  }

  Encoder encoder_;
  std::vector<Path> retained_;
  uint64_t recording_ = 0;
};

}  // namespace gesso
