// Paths in double precision. Inside the engine they have only lines and cubics.
#pragma once

#include <cstdint>
#include <span>

#include "base/arena.h"
#include "base/pod_vector.h"
#include "geometry/box.h"

namespace gesso::engine {

/// The value is the number of points that the segment adds.
enum class Segment : uint8_t { line = 1, cubic = 3 };

/// A first point and at least one segment. It ends where the next begins, in the path's points and segments.
struct Contour {
  uint32_t point_end;
  uint32_t segment_end;
  bool closed;
};

/// A finished path that something else owns. Its points are followed by kSlackBytes that may be read.
struct PathView {
  std::span<const Point> points;
  std::span<const Segment> segments;
  std::span<const Contour> contours;
  Box bounds;  // Of the points, control points included.
  bool is_finite;

  bool has_curves() const { return points.size() != segments.size() + contours.size(); }
  size_t bytes() const {
    return points.size_bytes() + round_up(segments.size_bytes(), Arena::kAlignment) +
           round_up(contours.size_bytes(), Arena::kAlignment);
  }

  /// The copy starts at its contours.
  PathView copy_into(Arena& arena) const;
};

class PathBuilder {
 public:
  void clear();

  void move_to(Point to);

  /// As on an HTML canvas, a segment that has no start begins at its own first point.
  void line_to(Point to);
  void quad_to(Point control, Point to);
  void cubic_to(Point first_control, Point second_control, Point to);
  void close();

  /// Adds a contour of `count` points, at least 2, and returns them to be filled in.
  Point* add_polyline(size_t count);

  /// Goes on from the position. Their `count` points are returned to be filled in, and the last given to
  /// `move_last_point`.
  Point* add_segments(std::span<const Segment> segments, size_t count);

  /// Moves the end of the segment that was added last.
  void move_last_point(Point to) { points_.back() = position_ = to; }

  /// Records that some input was NaN or infinite, where that did not end up in a point.
  void mark_not_finite() { saw_non_finite_ = true; }

  bool has_position() const { return has_position_; }
  Point position() const { return position_; }

  /// Valid until the next change.
  PathView finish();

  size_t reserved_bytes() const { return reserved_bytes_of(points_, segments_, contours_); }

 private:
  void start_segment(Point fallback_start);
  void end_contour(bool closed);

  PodVector<Point> points_;
  PodVector<Segment> segments_;
  PodVector<Contour> contours_;
  Point position_{};
  Point start_{};
  bool has_position_ = false;
  bool in_contour_ = false;
  bool just_closed_ = false;
  bool saw_non_finite_ = false;
};

}  // namespace gesso::engine
