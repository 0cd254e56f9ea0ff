// Widgets that only give their children room.

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/scroller.h"
#include "ui/tree.h"
#include "ui/widgets/flex.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

class FlowRow final : public Node {
 public:
  using Node::Node;

 private:
  Point arrange(const Constraints& inner) override {
    const double gap = settings.number(Prop::gap);
    std::vector<Node*> line;
    Point size{0, -gap};
    double x = 0;
    const auto end_line = [&] {
      double height = 0;
      for (const Node* child : line) height = std::max(height, child->size().y);
      for (Node* child : std::exchange(line, {})) {
        const Alignment alignment =
            child->content().settings.choice(Modifier::align_y, settings.choice(Prop::align_items, Alignment::center));
        child->place({position_of(*child).x, size.y + gap + (height - child->size().y) * share_before(alignment)});
      }
      size = {std::max(size.x, x - gap), size.y + gap + height};
      x = 0;
    };
    for (Node* child : children) {
      if (!child->takes_room()) continue;
      const double width = child->measure(inner.between({}, {inner.most.x, INFINITY})).x;
      if (!line.empty() && x + width > inner.most.x) end_line();
      child->place({x, 0});
      line.push_back(child);
      x += width + gap;
    }
    end_line();
    return fit_or_clip(inner, size);
  }
};

/// The box widget.
class Stack final : public Node {
 public:
  using Node::Node;

 private:
  Alignment alignment_of(Node& child, Modifier name) const {
    return child.content().settings.choice(name, settings.choice(Prop::align_items, Alignment::start));
  }

  void align(Node& child) const {
    const Point spare = extent_ - child.size();
    child.place({spare.x * share_before(alignment_of(child, Modifier::align_x)),
                 spare.y * share_before(alignment_of(child, Modifier::align_y))});
  }

  Point arrange(const Constraints& inner) override {
    const Point all = inner.fill({});
    extent_ = least_ = inner.least;
    for (Node* child : children) {
      const auto stretches = [&](Modifier name) { return alignment_of(*child, name) == Alignment::stretch ? 1 : 0; };
      if (child->takes_room())
        extent_ = larger(
            extent_, child->measure(inner.between(
                         {all.x * stretches(Modifier::align_x), all.y * stretches(Modifier::align_y)}, inner.most)));
    }
    for (Node* child : children) align(*child);
    return extent_;
  }

  bool absorb(Node& child, Point old_size) override {
    align(child);
    return keeps_extent(old_size.x, child.size().x, extent_.x, least_.x) &&
           keeps_extent(old_size.y, child.size().y, extent_.y, least_.y);
  }

  Point extent_{};
  Point least_{};
};

class ScrollArea final : public Node {
 public:
  using Node::Node;

  Scroller* scroller() override { return &scroller_; }
  Box viewport(const Node& /*child*/) const override { return bounds(); }
  void paint_over(Painter& painter) override { scroller_.paint(painter); }
  void describe(Semantics& semantics) override { semantics.role = Role::scroll_area; }

 private:
  bool takes_focus() override { return scroller_.can_scroll(); }

  Point arrange(const Constraints& inner) override {
    const Axis axis = settings.choice(Prop::axis, Axis::vertical);
    const Point most{axis == Axis::vertical ? inner.most.x : INFINITY,
                     axis == Axis::horizontal ? inner.most.y : INFINITY};
    const Point content = Node::arrange(inner.between({inner.fill({}).x, inner.least.y}, most));
    const Point view = inner.fit(content);
    scroller_.lay_out(content, view, scroller_.offset());
    for (Node* child : children) child->place(scroller_.offset() * -1);
    return view;
  }

  Scroller scroller_{*this};
};

class SplitPane final : public Node {
 public:
  using Node::Node;

  bool wants_pointer(Point at) override { return holds(handle(), at); }
  Cursor cursor(Point /*at*/) override { return is_row() ? Cursor::resize_across : Cursor::resize_down; }
  Look look() override { return {.shows_focus = false}; }
  Box viewport(const Node& child) const override { return box_at(child.corner(), child.size()); }

  void pointer(const PointerEvent& event) override {
    if (event.button != PointerButton::primary || event.action != PointerAction::move) return Node::pointer(event);
    const Point at = corner_of(mirrored(box_at({event.x, event.y}, {}))) - Point{padding().start, padding().top};
    set_amount((turned(at).x - kHandle / 2) / std::max(room_, 1.0));
  }

  bool key_pressed(const KeyEvent& key) override {
    const int step = is_row() ? step_along(key, is_right_to_left()) : step_down(key);
    if (step == 0 || tree.focus.node() != this) return false;
    set_amount(share() + 0.02 * step);
    return true;
  }

  void set_amount(double amount) override {
    dragged_ = std::clamp(amount, 0.0, 1.0);
    emit(Prop::on_change, ValueEvent{.value = *dragged_});
    request_layout();
    repaint();
  }

  void describe(Semantics& semantics) override {
    semantics.role = Role::splitter;
    semantics.amount = {share()};
  }

  void paint(Painter& painter) override {
    const double lit = painter.has_visible_focus() ? 1 : std::min(painter.touch_amount(), 1.0);
    const Point inset = turned({(kHandle - std::lerp(painter.hairline(), 3, lit)) / 2, 0});
    painter.fill(handle().grown(-inset.x, -inset.y),
                 mixed(painter[ColorRole::border], painter[ColorRole::accent], lit));
  }

 private:
  static constexpr double kHandle = 7;
  static constexpr double kShortestPane = 40;

  bool is_row() const { return settings.choice(Prop::axis, Axis::horizontal) != Axis::vertical; }
  Point turned(Point point) const { return is_row() ? point : Point{point.y, point.x}; }
  double share() const { return dragged_.value_or(std::min(given_share_, 1.0)); }
  bool takes_focus() override { return true; }

  Box handle() const {
    return mirrored(box_at(turned({first_, 0}) + Point{padding().start, padding().top},
                           turned({kHandle, turned(size_of(content_box())).y})));
  }

  void update() override {
    if (std::exchange(given_share_, settings.number(Prop::split, 0.5)) != settings.number(Prop::split, 0.5))
      dragged_.reset();
  }

  Point arrange(const Constraints& inner) override {
    const Point size = inner.fill({480, 320});
    room_ = std::max(turned(size).x - kHandle, 0.0);
    const auto shortest = [&](size_t pane) {
      const double wanted =
          pane < children.size()
              ? children[pane]->content().settings.number(is_row() ? Modifier::min_width : Modifier::min_height)
              : 0;
      return std::max(wanted, kShortestPane);
    };
    const double first = std::clamp(std::max(std::min(room_ * share(), room_ - shortest(1)), shortest(0)), 0.0, room_);
    if (std::exchange(first_, first) != first) repaint();
    for (size_t pane = 0; pane < children.size(); ++pane) {
      if (!children[pane]->takes_room()) continue;
      children[pane]->measure(inner.exactly(turned({pane == 0   ? first
                                                    : pane == 1 ? room_ - first
                                                                : 0,
                                                    turned(size).y})));
      children[pane]->place(turned({pane == 0 ? 0 : first + kHandle, 0}));
    }
    return size;
  }

  double given_share_ = 0.5;
  std::optional<double> dragged_;
  double room_ = 0;
  double first_ = 0;
};

}  // namespace

std::shared_ptr<Node> new_container(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::row:
      return std::make_shared<Flex>(identity, Flex::Manner{.is_row = true, .alignment = Alignment::center});
    case Widget::column: return std::make_shared<Flex>(identity, Flex::Manner{});
    case Widget::flow_row: return std::make_shared<FlowRow>(identity);
    case Widget::box: return std::make_shared<Stack>(identity);
    case Widget::scroll_area: return std::make_shared<ScrollArea>(identity);
    case Widget::split_pane: return std::make_shared<SplitPane>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
