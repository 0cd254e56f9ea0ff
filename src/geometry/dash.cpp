#include "geometry/dash.h"

#include <cmath>

#include "geometry/curves.h"

namespace gesso::engine {
namespace {

// How far a dash's end may slide along a curve, in pixels.
constexpr double kTolerance = 0.05;

// How far past the view dashes are still cut, in pixels.
constexpr double kMargin = 64;

// A dash of no length becomes one of this many pixels, so that its caps know which way to face.
constexpr double kDotLength = 1.0 / 64;

// A dash or gap that ends this many pixels before a segment does, or fewer, runs on to its end. Lengths that should
// match differ by rounding, and a sliver past the dash would get caps or a join.
constexpr double kSlack = 1.0 / 256;

constexpr double kDashWork = 30;

int even_pieces(const Line& /*line*/) { return 1; }

/// Into how many pieces a curve is cut for distance along each to be proportional to the parameter.
int even_pieces(const Cubic& curve) {
  const double bend = std::max(length(curve.start + curve.second_control - curve.first_control * 2),
                               length(curve.first_control + curve.end - curve.second_control * 2));
  return std::max(1, ceil_to_int(std::sqrt(0.75 * bend / kTolerance)));
}

/// A place in the pattern.
class Phase {
 public:
  explicit Phase(const DashPattern& pattern) : pattern_(&pattern), remaining_(pattern.lengths[0]) {}

  bool is_on() const { return index_ % 2 == 0; }
  double remaining() const { return remaining_; }

  /// What is left may be a little below 0.
  void consume(double distance) {
    remaining_ -= distance;
    if (remaining_ < 1e-9 * distance) remaining_ = std::min(remaining_, 0.0);
  }

  void next() {
    index_ = index_ + 1 == pattern_->lengths.size() ? 0 : index_ + 1;
    remaining_ = pattern_->lengths[index_];
  }

  void skip(double distance) {
    spend_work(50 + static_cast<double>(pattern_->lengths.size()));
    distance = std::fmod(distance, pattern_->period);
    if (distance < 0) distance += pattern_->period;
    while (distance > 0 && distance >= remaining_) {
      distance -= remaining_;
      next();
    }
    if (distance > 0) consume(distance);
  }

 private:
  const DashPattern* pattern_;
  size_t index_ = 0;
  double remaining_;
};

/// Adds a path's segments to another's open contour.
struct Appender {
  PathBuilder& out;
  bool continues;

  void begin(Point start, bool /*closed*/) const {
    if (!continues) out.move_to(start);
  }
  void segment(const auto& curve) const { curve.add_to(out); }
  void end(bool /*closed*/) const {}
};

class DashWalker {
 public:
  DashWalker(const DashPattern& pattern, const Box& view, PathBuilder& dashes, PathBuilder& first_dash)
      : pattern_(pattern),
        view_(view),
        dashes_(dashes),
        first_dash_(first_dash),
        start_phase_(pattern),
        phase_(pattern) {
    start_phase_.skip(pattern.offset);
  }

  void begin(Point /*start*/, bool closed) {
    phase_ = start_phase_;
    // The last dash of a closed contour may run on into the first, which therefore waits.
    first_dash_.clear();
    in_first_dash_ = closed && phase_.is_on();
    pen_down_ = false;
  }

  template <class Curve>
  void segment(const Curve& curve) {
    const auto hidden = [&](const Curve& piece, unsigned /*sides*/) {
      lift_pen();
      phase_.skip(measure(piece));
    };
    split_at_view(curve, view_, view_.grown(kMargin), [&](const Curve& piece) { cut(piece); }, hidden);
  }

  void end(bool /*closed*/) {
    const bool is_whole_loop = in_first_dash_ && pen_down_;
    Appender appender{dashes_, pen_down_ && !in_first_dash_};
    visit_contours(first_dash_.finish(), {}, appender);
    if (is_whole_loop) dashes_.close();
  }

 private:
  double measure(const auto& curve) const { return curve.mapped(pattern_.from_pixels).arc_length(2e-3); }

  void lift_pen() { pen_down_ = in_first_dash_ = false; }

  /// Draws the part of `curve` between two parameters. `ends_dash` says that the dash stops there.
  template <class Curve>
  void draw(const Curve& curve, double from, double to, bool ends_dash) {
    PathBuilder& out = in_first_dash_ ? first_dash_ : dashes_;
    const Curve part = curve.part(from, to);
    const Box extent = part.bounds();
    const bool is_dot = ends_dash && !pen_down_ && extent.width() + extent.height() < kDotLength;
    if (is_dot && pattern_.has_caps) {
      const Point direction = curve.direction(from);
      const Point half = direction == Point{} ? direction : direction * (kDotLength / 2 / length(direction));
      out.move_to(part.start - half);
      out.line_to(part.start + half);
    } else if (to > from) {
      if (!pen_down_) out.move_to(part.start);
      part.add_to(out);
      pen_down_ = true;
    }
  }

  template <class Curve>
  void cut(const Curve& curve) {
    const int pieces = even_pieces(curve);
    double dash_start = 0;
    for (int piece = 0; piece < pieces; ++piece) {
      const double size = measure(curve.part(static_cast<double>(piece) / pieces, (piece + 1.0) / pieces));
      spend_work(50 +
                 kDashWork * static_cast<double>(pattern_.lengths.size()) * (size > 0 ? size / pattern_.period : 0));
      double done = 0;
      while (phase_.remaining() < size - done - slack_) {
        done += phase_.remaining();
        const double t = (piece + (done > 0 ? done / size : 0)) / pieces;
        if (phase_.is_on()) draw(curve, dash_start, t, true);
        lift_pen();
        dash_start = t;
        phase_.next();
      }
      phase_.consume(size - done);
    }
    if (phase_.is_on()) draw(curve, dash_start, 1, false);
  }

  const DashPattern& pattern_;
  double slack_ = kSlack / pattern_.from_pixels.inverse().max_scale();
  Box view_;
  PathBuilder& dashes_;
  PathBuilder& first_dash_;
  Phase start_phase_;
  Phase phase_;
  bool in_first_dash_ = false;
  bool pen_down_ = false;
};

}  // namespace

PathView Dasher::dash(const PathView& path, const Transform& transform, const DashPattern& pattern, const Box& view) {
  dashes_.clear();
  DashWalker walker(pattern, view, dashes_, first_dash_);
  visit_contours(path, transform, walker);
  return dashes_.finish();
}

}  // namespace gesso::engine
