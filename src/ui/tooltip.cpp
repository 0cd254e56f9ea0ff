#include "ui/tooltip.h"

#include "ui/painter.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr uint64_t kDelay = 550 * kMillisecond;
constexpr Point kPadding{9, 5};
constexpr double kGap = 6;

}  // namespace

Tooltip::Tooltip(Tree& tree) : tree_(tree), text_(tree.paragraphs) {}

void Tooltip::point_at(Node* node) {
  node = nearest(node, [](const Node& each) { return !each.settings.text(Modifier::tooltip).empty(); });
  if (node == owner_.get() && (node != nullptr || box_.is_empty())) return;
  hide();
  owner_ = node;
  if (node != nullptr) due_ = 0;
}

void Tooltip::hide() {
  tree_.repaints.add(box_.is_empty() ? box_ : box_.grown(1));
  box_ = {};
  due_ = kNever;
}

void Tooltip::advance() {
  if (due_ == 0) due_ = tree_.now() + kDelay;
  if (due_ > tree_.now() && box_.is_empty()) return;
  due_ = kNever;
  const Node* owner = owner_.get();
  if (owner == nullptr) return;
  const Box room = tree_.root().bounds().grown(-4);
  const bool has_new_text = text_.set_text(owner->settings.text(Modifier::tooltip));
  text_.set_style(TextBlock::Style::of(tree_.theme, tree_.theme.type(TypeRole::caption)));
  text_.set_width(text_.layout(std::clamp(room.width() - 2 * kPadding.x, 1.0, 300.0)).x);
  const Point size = text_.size() + kPadding * 2;
  const Box anchor = owner->visible_part(owner->bounds()).grown(kGap);
  const Point corner{center(anchor).x - size.x / 2,
                     anchor.bottom + size.y <= room.bottom ? anchor.bottom : anchor.top - size.y};
  const Box box = box_at(larger(smaller(corner, Point{room.right, room.bottom} - size), corner_of(room)), size);
  if (box == box_ && !has_new_text) return;
  hide();
  box_ = box;
  tree_.repaints.add(box_.grown(1));
}

void Tooltip::paint(Painter& painter) {
  if (box_.is_empty()) return;
  painter.fill(box_, painter[ColorRole::text], 6);
  text_.paint(painter, corner_of(box_) + kPadding, painter[ColorRole::surface]);
}

}  // namespace gesso::engine
