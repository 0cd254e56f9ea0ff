#include "ui/widgets/flex.h"

namespace gesso::engine {
namespace {

/// The room before the first child, and between each two.
std::pair<double, double> spread(Arrangement arrangement, double spare, double count) {
  switch (arrangement) {
    case Arrangement::start: break;
    case Arrangement::center: return {spare / 2, 0};
    case Arrangement::end: return {spare, 0};
    case Arrangement::space_between: return {0, spare / std::max(count - 1, 1.0)};
    case Arrangement::space_around: return {spare / count / 2, spare / count};
    case Arrangement::space_evenly: return {spare / (count + 1), spare / (count + 1)};
  }
  return {0, 0};
}

}  // namespace

Alignment Flex::alignment_of(Node& child) const {
  return child.content().settings.choice(manner_.is_row ? Modifier::align_y : Modifier::align_x,
                                         settings.choice(Prop::align_items, manner_.alignment));
}

double Flex::weight_of(Node& child) const {
  const Node& shown = child.content();
  const bool is_spring =
      shown.widget == Widget::spacer && !shown.settings.has(manner_.is_row ? Modifier::width : Modifier::height);
  return shown.settings.number(Modifier::weight, is_spring ? 1 : 0);
}

void Flex::place_at(Node& child, double along) const {
  child.place(turned({along, (breadth_ - turned(child.size()).y) * share_before(alignment_of(child))}));
}

Point Flex::arrange(const Constraints& inner) {
  const Point most = turned(inner.most);
  const double gap = settings.number(Prop::gap, manner_.gap);
  const Arrangement arrangement = settings.choice(Prop::arrange, manner_.arrangement);
  std::vector<Node*> placed;
  std::ranges::copy_if(children, std::back_inserter(placed), &Node::takes_room);

  Point used{placed.empty() ? 0 : gap * static_cast<double>(placed.size() - 1), 0};
  const auto measure_child = [&](Node& child, double least, double longest) {
    const bool stretches = alignment_of(child) == Alignment::stretch && std::isfinite(most.y);
    const Point size =
        turned(child.measure(inner.between(turned({least, stretches ? most.y : 0}), turned({longest, most.y}))));
    used = {used.x + size.x, std::max(used.y, size.y)};
  };
  // With no bound there is nothing to share out, so weights do not count.
  const auto weight = [&](Node& child) { return std::isfinite(most.x) ? weight_of(child) : 0; };
  double weights = 0;
  for (Node* child : placed) {
    weights += weight(*child);
    if (weight(*child) == 0) measure_child(*child, 0, most.x - used.x);
  }
  const double left = std::max(most.x - used.x, 0.0);
  for (Node* child : placed) {
    if (weights > 0 && weight(*child) > 0)
      measure_child(*child, left * (weight(*child) / weights), left * (weight(*child) / weights));
  }

  const bool fills = (manner_.fills_length || arrangement != Arrangement::start) && std::isfinite(most.x);
  const Point size = turned(fit_or_clip(inner, turned({fills ? std::max(most.x, used.x) : used.x, used.y})));
  breadth_ = size.y;
  least_breadth_ = turned(inner.least).y;
  auto [along, extra] = spread(arrangement, std::max(size.x - used.x, 0.0), static_cast<double>(placed.size()));
  for (Node* child : placed) {
    place_at(*child, along);
    along += turned(child->size()).x + gap + extra;
  }
  return turned(size);
}

bool Flex::absorb(Node& child, Point old_size) {
  const Point before = turned(old_size);
  const Point after = turned(child.size());
  if (before.x != after.x || !keeps_extent(before.y, after.y, breadth_, least_breadth_)) return false;
  place_at(child, turned(position_of(child)).x);
  return true;
}

}  // namespace gesso::engine
