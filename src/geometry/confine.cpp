#include "geometry/confine.h"

#include "geometry/curves.h"

namespace gesso::engine {
namespace {

class Confiner {
 public:
  Confiner(const Box& view, const Box& guard, PathBuilder& out) : view_(view), guard_(guard), out_(out) {}

  void begin(Point start, bool /*closed*/) {
    out_.move_to(clamped(start));
    detour_sides_ = 0;
  }

  template <class Curve>
  void segment(const Curve& curve) {
    const auto near = [&](const Curve& piece) {
      piece.add_to(out_);
      detour_sides_ = 0;
    };
    split_at_view(curve, view_, guard_, near, [&](const Curve& piece, unsigned sides) { detour(piece.end, sides); });
  }

  void end(bool closed) {
    if (closed) out_.close();
  }

 private:
  Point clamped(Point point) const {
    return {std::clamp(point.x, guard_.left, guard_.right), std::clamp(point.y, guard_.top, guard_.bottom)};
  }

  /// Hidden pieces that follow each other beyond one side become one line.
  void detour(Point to, unsigned sides) {
    if ((detour_sides_ & sides) != 0) {
      out_.move_last_point(clamped(to));
      detour_sides_ &= sides;
    } else {
      out_.line_to(clamped(to));
      detour_sides_ = sides;
    }
  }

  Box view_;
  Box guard_;
  PathBuilder& out_;
  unsigned detour_sides_ = 0;
};

}  // namespace

void confine(const PathView& path, const Transform& transform, const Box& view, const Box& guard, bool close_all,
             PathBuilder& out) {
  Confiner confiner(view, guard, out);
  visit_contours(path, transform, confiner, close_all);
}

}  // namespace gesso::engine
