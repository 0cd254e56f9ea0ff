#include "geometry/path.h"

#include "base/error.h"

namespace gesso::engine {
namespace {

void check_point_count(size_t count) { check_limit(count, GESSO_MAX_PATH_POINTS, "", "points in a path"); }

}  // namespace

PathView PathView::copy_into(Arena& arena) const {
  PathView copy = *this;
  copy.contours = arena.keep_all(contours);
  copy.segments = arena.keep_all(segments);
  copy.points = arena.keep_all(points);
  return copy;
}

void PathBuilder::clear() {
  points_.clear();
  segments_.clear();
  contours_.clear();
  position_ = {};
  has_position_ = in_contour_ = just_closed_ = saw_non_finite_ = false;
}

void PathBuilder::move_to(Point to) {
  end_contour(false);
  position_ = start_ = to;
  has_position_ = true;
  just_closed_ = false;
}

void PathBuilder::start_segment(Point fallback_start) {
  check_point_count(points_.size() + 1);
  if (in_contour_) return;
  if (!has_position_) move_to(fallback_start);
  points_.push_back(position_);
  in_contour_ = true;
  just_closed_ = false;
}

void PathBuilder::line_to(Point to) {
  if (!has_position_) {
    move_to(to);
    return;
  }
  start_segment(to);
  segments_.push_back(Segment::line);
  points_.push_back(to);
  position_ = to;
}

void PathBuilder::quad_to(Point control, Point to) {
  const Point from = has_position_ ? position_ : control;
  cubic_to(from + (control - from) * (2.0 / 3), to + (control - to) * (2.0 / 3), to);
}

void PathBuilder::cubic_to(Point first_control, Point second_control, Point to) {
  start_segment(first_control);
  segments_.push_back(Segment::cubic);
  Point* added = points_.extend(3);
  added[0] = first_control;
  added[1] = second_control;
  added[2] = position_ = to;
}

void PathBuilder::close() {
  if (!has_position_ || just_closed_) return;
  if (!in_contour_) line_to(position_);  // SVG gives a closed point its caps.
  end_contour(true);
  position_ = start_;
  just_closed_ = true;
}

Point* PathBuilder::add_polyline(size_t count) {
  check_point_count(points_.size() + count);
  move_to({});
  in_contour_ = true;
  std::fill_n(segments_.extend(count - 1), count - 1, Segment::line);
  return points_.extend(count);
}

Point* PathBuilder::add_segments(std::span<const Segment> segments, size_t count) {
  start_segment(position_);
  check_point_count(points_.size() + count);
  segments_.append(segments);
  return points_.extend(count);
}

void PathBuilder::end_contour(bool closed) {
  if (!in_contour_) return;
  contours_.push_back({static_cast<uint32_t>(points_.size()), static_cast<uint32_t>(segments_.size()), closed});
  in_contour_ = false;
}

PathView PathBuilder::finish() {
  end_contour(false);
  check_point_count(points_.size());
  Box bounds = kNoBox<double>;
  bool has_nan = false;
  for (const Point point : points_) {
    bounds = bounds.united({point.x, point.y, point.x, point.y});
    has_nan |= std::isunordered(point.x, point.y);
  }
  const bool is_finite = !saw_non_finite_ && !has_nan && (points_.empty() || bounds.is_finite());
  return {points_, segments_, contours_, bounds, is_finite};
}

}  // namespace gesso::engine
