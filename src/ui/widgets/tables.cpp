// A lazy list whose items are rows of cells.

#include <ranges>

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"
#include "ui/widgets/lazy.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

constexpr double kCellMargin = 12;
constexpr double kHeaderHeight = 36;

class Column final : public Node {
 public:
  using Node::Node;

  double wanted_width() const { return dragged_.value_or(settings.number(Prop::cell_width, 140)); }

  /// How much of a cell's spare width goes before it.
  double share() const { return left_share(settings.choice(Prop::text_align, TextAlign::start), 0); }

  bool is_pressable() const override {
    return Node::is_pressable() || (table() != nullptr && table()->settings.has(Prop::on_sort));
  }
  bool wants_pointer(Point at) override { return is_pressable() || is_on_edge(at); }
  Cursor cursor(Point at) override { return is_resizing_ || is_on_edge(at) ? Cursor::resize_across : Cursor::arrow; }
  void activate() override {
    if (table() != nullptr)
      table()->emit(Prop::on_sort, ValueEvent{.value = static_cast<double>(semantic_index(*this))});
    Node::activate();
  }

  void pointer(const PointerEvent& event) override {
    const double x = mirrored(box_at({event.x, 0}, {})).left;
    if (event.action == PointerAction::press) {
      is_resizing_ = is_on_edge({event.x, event.y});
      grip_ = size().x - x;
    }
    // No release comes while it is disabled.
    if (event.action == PointerAction::move && event.button == PointerButton::none) is_resizing_ = false;
    if (!is_resizing_) return Node::pointer(event);
    if (event.action == PointerAction::move) set_amount(x + grip_);
    if (event.action == PointerAction::release) is_resizing_ = false;
  }

  bool key_pressed(const KeyEvent& key) override {
    const int step = step_along(key, is_right_to_left());
    if (step != 0) set_amount(size().x + 10 * step);
    return step != 0 || Node::key_pressed(key);
  }

  /// Its width.
  void set_amount(double amount) override {
    dragged_ = std::clamp(amount, 3 * kCellMargin, 1e4);
    update();
  }

  void describe(Semantics& semantics) override { semantics.role = Role::column_header; }

  void paint(Painter& painter) override {
    const Box room = mirrored(content_box());
    const double start = room.left + (room.width() - label().size().x) * share();
    const bool is_sorted =
        table() != nullptr && table()->settings.index(Prop::sort_column) == static_cast<int>(semantic_index(*this));
    const uint32_t color = is_sorted ? painter.color() : painter[ColorRole::muted];
    label().paint_in(painter, mirrored({start, 0, size().x, size().y}), color, is_right_to_left());
    const double x = share() == 1 ? start - 11 : start + label().size().x + 11;
    if (is_sorted)
      painter.icon(table()->settings.flag(Prop::sort_descending) ? Icon::down : Icon::up,
                   square_around(center(mirrored({x, 0, x, size().y})), 14), color, 1.3);
  }

 private:
  Node* table() const { return container() != nullptr ? container()->container() : nullptr; }
  bool is_on_edge(Point at) const { return holds(mirrored({size().x - 8, 0, size().x, size().y}), at); }
  bool takes_focus() override { return true; }

  void update() override {
    if (container() != nullptr && container()->widget == Widget::table_header) container()->settings_changed(false);
  }

  Insets usual_padding(const Constraints& /*own*/) override { return Insets::of(kCellMargin, 0); }
  Point arrange(const Constraints& inner) override {
    return fit_or_clip(inner, measure_label(TypeRole::label, inner.most.x));
  }

  std::optional<double> dragged_;
  bool is_resizing_ = false;
  double grip_ = 0;
};

struct ColumnPlace {
  bool operator==(const ColumnPlace&) const = default;

  double start;
  double width;
  double share;
};

class Header final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override { semantics.role = Role::row; }

  void paint(Painter& painter) override {
    painter.bottom_line(theme().control_border());
    for (const ColumnPlace& place : places(0) | std::views::drop(1)) {
      const double x = padding().start + place.start;
      painter.fill(mirrored({x - painter.hairline(), 10, x, size().y - 10}), theme().control_border());
    }
  }

  /// The last column takes what the others leave.
  std::vector<ColumnPlace> places(double least_width) const {
    std::vector<ColumnPlace> result;
    double x = 0;
    for (Node* child : children) {
      const auto* column = dynamic_cast<const Column*>(&child->content());
      result.push_back({x, column != nullptr ? column->wanted_width() : 0, column != nullptr ? column->share() : 0});
      x += result.back().width;
    }
    if (!result.empty()) result.back().width += std::max(least_width - x, 0.0);
    return result;
  }

 private:
  void update() override {
    if (container() != nullptr) container()->request_layout();
    repaint();
  }

  Point arrange(const Constraints& inner) override {
    const std::vector<ColumnPlace> all = places(inner.least.x);
    for (Node* child : children) {
      if (child->takes_room()) child->measure(inner.exactly({all[child->index].width, kHeaderHeight}));
      child->place({all[child->index].start, 0});
    }
    return {0, kHeaderHeight};
  }
};

class Table final : public Lazy {
 public:
  using Lazy::Lazy;

  std::optional<Point> arrange_cells(Node& item, const Constraints& inner) override {
    double height = 0;
    const auto cells = std::views::zip(item.children, places_) |
                       std::views::filter([](const auto& cell) { return std::get<0>(cell)->takes_room(); }) |
                       std::ranges::to<std::vector>();
    for (const auto& [cell, place] : cells)
      height = std::max(height, cell->measure(inner.between({}, {place.width - 2 * kCellMargin, INFINITY})).y);
    for (const auto& [cell, place] : cells) {
      const Point spare = Point{place.width - 2 * kCellMargin, height} - cell->size();
      cell->place({place.start + kCellMargin + spare.x * place.share, spare.y / 2});
    }
    return Point{0, height};
  }

 private:
  Header* header() const { return children.empty() ? nullptr : dynamic_cast<Header*>(children.front()); }

  Point arrange_header(const Constraints& inner, double width) override {
    const std::vector<ColumnPlace> places = header() != nullptr ? header()->places(width) : std::vector<ColumnPlace>();
    if (std::exchange(places_, places) != places) {
      for (Node* child : children) child->content().request_layout();
      repaint();
    }
    if (places.empty()) return {width, 0};
    return header()->measure(inner.exactly({places.back().start + places.back().width, kHeaderHeight}));
  }

  std::vector<ColumnPlace> places_;
};

}  // namespace

std::shared_ptr<Node> new_table(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::table: return std::make_shared<Table>(identity);
    case Widget::table_header: return std::make_shared<Header>(identity);
    case Widget::table_column: return std::make_shared<Column>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
