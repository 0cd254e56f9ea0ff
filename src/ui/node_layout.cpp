// Layout is one pass of constraints down and sizes up. A node keeps its answer until it, or what it is told, changes.
// A change inside it stops at the first ancestor whose size holds.

#include "ui/tree.h"

namespace gesso::engine {
namespace {

// Focus rings and the edges of glyphs lie this far outside a node.
constexpr double kOverhang = 4;

// Children are passed over this many at a time, so drawing a few of a great many costs little.
constexpr size_t kChunk = 128;

constexpr Point kNowhere{INFINITY, INFINITY};

struct SideNames {
  Modifier exact;
  Modifier least;
  Modifier most;
  Modifier fill;
};

void narrow(const Settings& settings, SideNames names, double& least, double& most) {
  most = std::clamp(settings.number(names.most, INFINITY), least, most);
  least = std::clamp(settings.number(names.least), least, most);
  if (settings.has(names.exact)) least = most = std::clamp(settings.number(names.exact), least, most);
  if (settings.flag(names.fill) && std::isfinite(most)) least = most;
}

}  // namespace

Constraints Node::own_constraints(const Constraints& given) const {
  using enum Modifier;
  Constraints own = given;
  narrow(settings, {width, min_width, max_width, fill_width}, own.least.x, own.most.x);
  narrow(settings, {height, min_height, max_height, fill_height}, own.least.y, own.most.y);
  if (const double ratio = settings.number(aspect_ratio); ratio > 1e-9) {
    const double widest = std::min(own.most.x, own.most.y * ratio);
    const double across = std::max(own.least.x, std::isinf(widest) ? own.least.y * ratio : widest);
    own.least = own.most = own.fit({across, across / ratio});
  }
  const TextDirection way = settings.choice(direction, TextDirection::automatic);
  if (way != TextDirection::automatic) own.is_right_to_left = way == TextDirection::right_to_left;
  if (!can_mirror()) own.is_right_to_left = false;
  return own;
}

Insets Node::own_padding(const Constraints& own) {
  using enum Modifier;
  const Insets usual = usual_padding(own);
  const auto side = [&](Modifier one, Modifier pair, double otherwise) {
    return settings.number(one, settings.number(pair, settings.number(Modifier::padding, otherwise)));
  };
  return {side(padding_start, padding_x, usual.start), side(padding_top, padding_y, usual.top),
          side(padding_end, padding_x, usual.end), side(padding_bottom, padding_y, usual.bottom)};
}

Point Node::measure(const Constraints& given) {
  if (!is_stale_ && given == given_ && measure_stale_children()) return size_;
  forget_stale_children();
  is_stale_ = true;  // Until it is done, in case that fails.
  // Its own text may be cut or wrapped anew, though its size holds.
  if (std::exchange(given_, given).most.x != given.most.x && label_ != nullptr) repaint();
  const Constraints own = own_constraints(given);
  if (std::exchange(is_right_to_left_, own.is_right_to_left) != own.is_right_to_left) repaint();
  const bool used_to_clip = std::exchange(clips_, settings.flag(Modifier::clip));
  const Point old_inside = size_ - padding_.total();
  padding_ = own_padding(own);
  // A child that the widget then has no place for gets no room.
  for (Node* child : children) child->place(tree.is_probing ? child->position_ : kNowhere);
  const Point around = padding_.total();
  const Point size = own.fit(arrange(own.between(own.least - around, own.most - around)) + around);
  is_stale_ = false;
  if (std::exchange(size_, size) != size || clips_ != used_to_clip) repaint();
  if (const Point inside = size - around; inside != old_inside)
    emit(Modifier::on_size, WidgetSizeEvent{.width = std::max(inside.x, 0.0), .height = std::max(inside.y, 0.0)});

  const double shadow = settings.number(Modifier::shadow, look().shadow);
  reach_ = bounds().grown(kOverhang + 3 * shadow + settings.number(Prop::font_size) / 4);
  chunk_reaches_.assign(children.size() > kChunk ? (children.size() + kChunk - 1) / kChunk : 0, kNoBox<double>);
  for (Node* child : children) {
    if (!child->takes_room()) continue;
    if (child->position_ == kNowhere) {
      child->measure(own.exactly({}));
      child->place({});
    }
    settle(*child);
  }
  return size_;
}

/// Returns false if one has changed in a way that matters to the others.
bool Node::measure_stale_children() {
  if (stale_children_.empty()) return true;
  const std::vector<Node*> stale = stale_children_;
  forget_stale_children();
  return std::ranges::all_of(stale, [&](Node* child) {
    if (!child->takes_room()) return !shows_floating_children();
    const Point old_size = child->size_;
    if (child->measure(child->given_) != old_size && !absorb(*child, old_size)) return false;
    settle(*child);
    return true;
  });
}

void Node::forget_stale_children() {
  for (Node* child : stale_children_) child->is_listed_as_stale_ = false;
  stale_children_.clear();
}

void Node::settle(Node& child) {
  const Point offset{child.settings.number(Modifier::offset_x), child.settings.number(Modifier::offset_y)};
  const Point start = child.position_ + offset + Point{padding_.start, padding_.top};
  const Point corner = corner_of(mirrored(box_at(start, child.size_)));
  if (std::exchange(child.corner_, corner) != corner) tree.repaints.add(child);
  const Box reach = moved(child.reach_, corner).intersection(viewport(child));
  if (reach.is_empty()) return;
  if (!clips_) reach_ = reach_.united(reach);
  if (!chunk_reaches_.empty())
    chunk_reaches_[child.index / kChunk] = chunk_reaches_[child.index / kChunk].united(reach);
}

void Node::float_at(Point corner) {
  if (std::exchange(corner_, corner) != corner) repaint();
}

void Node::request_layout() {
  is_stale_ = true;
  for (Node* node = this; node->parent != nullptr; node = node->parent) {
    if (!node->is_listed_as_stale_) node->parent->stale_children_.push_back(node);
    node->is_listed_as_stale_ = true;
  }
  tree.request_layout();
}

/// Each child gets all the room, as suits a component.
Point Node::arrange(const Constraints& inner) {
  Point size{};
  for (Node* child : children) {
    if (!child->takes_room()) continue;
    size = larger(size, child->measure(inner));
    child->place({});
  }
  return size;
}

Point Node::fit_or_clip(const Constraints& inner, Point wanted) {
  constexpr double kSlack = 0.01;
  clips_ |= wanted.x > inner.most.x + kSlack || wanted.y > inner.most.y + kSlack;
  return inner.fit(wanted);
}

Box Node::mirrored(const Box& box) const {
  return is_right_to_left_ ? Box{size_.x - box.right, box.top, size_.x - box.left, box.bottom} : box;
}

Point Node::window_corner() const {
  return floats() || parent == nullptr ? corner_ : corner_ + parent->window_corner();
}

Box Node::visible_part(const Box& box) const {
  const Box above = moved(box, corner_);
  if (floats() || parent == nullptr) return above;
  const Box shown =
      above.intersection(parent->viewport(*this)).intersection(parent->clips_ ? parent->bounds() : kEverywhere);
  return shown.is_empty() ? Box{} : parent->visible_part(shown);
}

void Node::each_child_near(const Box& box, const std::function<void(Node&)>& visit) const {
  const auto visit_all = [&](std::span<Node* const> some) {
    for (Node* child : some) {
      if (touch(moved(child->reach_, child->corner_), box) && child->takes_room()) visit(*child);
    }
  };
  if (chunk_reaches_.empty()) visit_all(children);
  for (size_t chunk = 0; chunk < chunk_reaches_.size() && chunk * kChunk < children.size(); ++chunk) {
    if (touch(chunk_reaches_[chunk], box))
      visit_all(std::span(children).subspan(chunk * kChunk, std::min(kChunk, children.size() - chunk * kChunk)));
  }
}

}  // namespace gesso::engine
