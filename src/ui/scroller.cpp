#include "ui/scroller.h"

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr double kBarWidth = 12;
constexpr double kShortestThumb = 32;
constexpr double kLine = 40;

}  // namespace

void Scroller::lay_out(Point content, Point view, Point offset, double top) {
  const Point range = larger(content - view, {});
  // A host that only asks for a size must not move anything.
  if (!owner_.tree.is_probing) offset = larger(smaller(offset, range), {});
  if (range != range_ || offset != offset_) owner_.repaint();
  offset_ = offset;
  range_ = range;
  view_ = view;
  top_ = top;
}

bool Scroller::scroll_to(Point offset) {
  offset = larger(smaller(offset, range_), {});
  if (std::exchange(offset_, offset) == offset) return false;
  owner_.request_layout();
  owner_.repaint();
  return true;
}

Point Scroller::revealing(const Box& box, Point view, Point offset) {
  const Point start = corner_of(box);
  const Point end = Point{box.right, box.bottom} - view;
  // A box that is larger than the view only has to fill it.
  return larger(smaller(offset, larger(start, end)), smaller(start, end));
}

Point Scroller::reveal(const Box& box) {
  const Point before = offset_;
  const Point inside = corner_of(owner_.mirrored(owner_.content_box())) + Point{0, top_};
  scroll_to(revealing(moved(owner_.mirrored(box), offset_ - inside), view_, offset_));
  return {(before.x - offset_.x) * (owner_.is_right_to_left() ? -1 : 1), before.y - offset_.y};
}

bool Scroller::key_pressed(const KeyEvent& key) {
  if (key.alt || key.meta) return false;
  if (key.key == "Home" || key.key == "End") return scroll_to({offset_.x, key.key == "End" ? range_.y : 0});
  return scroll_by(
      {kLine * step_along(key, owner_.is_right_to_left()), kLine * step_down(key) + 0.9 * view_.y * step_pages(key)});
}

Box Scroller::track(Side side) const {
  const Point size = owner_.size();
  return side == &Point::y ? Box{size.x - kBarWidth, top_ + 2, size.x, size.y - 2}
                           : Box{2, size.y - kBarWidth, size.x - kBarWidth, size.y};
}

Box Scroller::thumb(Side side) const {
  Point corner = corner_of(track(side));
  Point size = size_of(track(side));
  const double room = size.*side;
  size.*side = std::min(std::max(room * view_.*side / (view_.*side + range_.*side), kShortestThumb), room / 1.1);
  corner.*side += (room - size.*side) * offset_.*side / range_.*side;
  return box_at(corner, size);
}

Scroller::Side Scroller::bar_at(Point at) const {
  for (const Side side : {&Point::y, &Point::x}) {
    if (range_.*side > 0 && holds(owner_.mirrored(track(side)), at)) return side;
  }
  return nullptr;
}

void Scroller::pointer(const PointerEvent& event) {
  const Point at = corner_of(owner_.mirrored(box_at({event.x, event.y}, {})));
  const bool only_hovers = event.action == PointerAction::move && event.button == PointerButton::none;
  if (event.action == PointerAction::release || only_hovers) dragged_ = nullptr;
  if (event.action == PointerAction::press) dragged_ = bar_at({event.x, event.y});
  if (dragged_ == nullptr || !(range_.*dragged_ > 0)) return;
  const Box handle = thumb(dragged_);
  if (event.action == PointerAction::press)
    grip_ = holds(handle, at) ? at.*dragged_ - corner_of(handle).*dragged_ : size_of(handle).*dragged_ / 2;
  const double travel = (size_of(track(dragged_)) - size_of(handle)).*dragged_;
  Point offset = offset_;
  offset.*dragged_ = range_.*dragged_ * ((at - corner_of(track(dragged_))).*dragged_ - grip_) / std::max(travel, 1.0);
  scroll_to(offset);
}

void Scroller::paint(Painter& painter) const {
  const bool is_touched = owner_.tree.pointer.bar_owner() == &owner_;
  for (const Side side : {&Point::y, &Point::x}) {
    if (range_.*side > 0) {
      painter.fill(
          owner_.mirrored(moved(thumb(side).grown(is_touched ? -2 : -3.5), is_touched          ? Point{}
                                                                           : side == &Point::y ? Point{1.5, 0}
                                                                                               : Point{0, 1.5})),
          with_opacity(painter[ColorRole::text], is_touched ? 0.45 : 0.24), kBarWidth);
    }
  }
}

}  // namespace gesso::engine
