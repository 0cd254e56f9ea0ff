#include "scene/path_data.h"

#include <array>

#include "geometry/shapes.h"
#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

class Values {
 public:
  explicit Values(std::span<const std::byte> bytes) : message_(bytes) {}

  size_t unused() const { return (message_.size() - offset_) / sizeof(double); }
  double number() { return next<double>(); }
  Point point() { return next<Point>(); }

  void copy_points(uint32_t count, Point* out) {
    message_.copy(wire::List<wire::Point>{static_cast<uint32_t>(take(count * sizeof(Point))), count}, out);
  }

 private:
  /// Returns their offset.
  size_t take(size_t bytes) {
    if (message_.size() - offset_ < bytes) refuse(Status::invalid_argument, "values", "the verbs need more values");
    return std::exchange(offset_, offset_ + bytes);
  }

  template <class T>
  T next() {
    return message_.read<T>(take(sizeof(T)), "values");
  }

  Message message_;
  size_t offset_ = 0;
};

void add_verb(PathBuilder& path, PathVerb verb, Values& values) {
  const Point first = verb == PathVerb::close ? Point{} : values.point();
  switch (verb) {
    case PathVerb::move_to: return path.move_to(first);
    case PathVerb::line_to: return path.line_to(first);
    case PathVerb::quad_to: return path.quad_to(first, values.point());
    case PathVerb::close: return path.close();
    case PathVerb::rect: return add_rect(path, first, values.point());
    case PathVerb::ellipse: return add_ellipse(path, first, values.point());
    case PathVerb::cubic_to: {
      const Point second = values.point();
      return path.cubic_to(first, second, values.point());
    }
    case PathVerb::arc_to: {
      const double rotation = values.number();
      const bool large = values.number() != 0;
      const bool clockwise = values.number() != 0;
      return add_arc_to(path, first, rotation, large, clockwise, values.point());
    }
    case PathVerb::arc: {
      const Point radii = values.point();
      const double start = values.number();
      return add_arc(path, first, radii, start, values.number());
    }
    case PathVerb::round_rect: {
      const Point size = values.point();
      const Point opposite = first + size;
      if (!all_finite(opposite.x, opposite.y)) path.mark_not_finite();
      return add_round_rect(path, first, size, values.number());
    }
  }
}

/// Adds the lines and cubics from `first` on with one copy, as their order would defeat branch prediction. Returns how
/// many there were.
size_t add_segments(PathBuilder& path, const Message& verbs, size_t first, Values& values) {
  std::array<Segment, 256> segments;
  const size_t most = path.has_position() ? std::min(verbs.size() - first, segments.size()) : 0;
  size_t count = 0;
  uint32_t point_count = 0;
  for (; count < most; ++count) {
    const auto verb = static_cast<PathVerb>(verbs.read<uint8_t>(first + count, "verbs"));
    const int points = static_cast<int>(verb == PathVerb::line_to) + 3 * static_cast<int>(verb == PathVerb::cubic_to);
    if (points == 0) break;
    segments[count] = static_cast<Segment>(points);
    point_count += points;
  }
  if (count == 0) return 0;
  Point* points = path.add_segments(std::span(segments).first(count), point_count);
  values.copy_points(point_count, points);
  path.move_last_point(points[point_count - 1]);
  return count;
}

}  // namespace

void add_path_data(PathBuilder& path, std::span<const std::byte> verbs, std::span<const std::byte> values) {
  check_limit(verbs.size(), GESSO_MAX_PATH_POINTS, "verbs", "steps in a path");
  const Message verb_reader(verbs);
  Values value_reader(values);
  for (size_t i = 0; i < verbs.size(); ++i) {
    add_verb(path, verb_reader.read<PathVerb>(i, "verbs"), value_reader);
    i += add_segments(path, verb_reader, i + 1, value_reader);
  }
  if (value_reader.unused() > 0) {
    refuse(Status::invalid_argument, "values", "{} values are left after the last verb", value_reader.unused());
  }
}

}  // namespace gesso::engine
