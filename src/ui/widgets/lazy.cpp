#include "ui/widgets/lazy.h"

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

constexpr double kIndent = 18;
constexpr double kArrowRoom = 26;

class LazyItem final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return Node::is_pressable() || can_select() || settings.has(Prop::expanded); }

  Look look() override {
    // A tile may hide its background.
    const bool is_tile = is_in(Widget::lazy_grid);
    return {.background = is_chosen() ? theme()[ColorRole::accent_subtle] : 0,
            .border = is_chosen() && is_tile ? theme()[ColorRole::accent] : 0,
            .border_width = 2,
            .radius = is_in(Widget::table) ? 0.0
                      : is_tile            ? 10.0
                                           : 7.0,
            .shows_touch = is_pressable() && !is_chosen()};
  }

  void pointer(const PointerEvent& event) override {
    if (event.action != PointerAction::press || owner() == nullptr) return Node::pointer(event);
    const bool is_primary = event.button == PointerButton::primary;
    if (is_primary && settings.has(Prop::expanded) && holds(arrow(), {event.x, event.y}))
      return set_amount(settings.flag(Prop::expanded) ? 0 : 1);
    owner()->select(item_index());
    if (!is_primary || event.clicks != 2) return;
    owner()->emit(Prop::on_activate, ValueEvent{.value = static_cast<double>(item_index())});
    if (settings.has(Prop::expanded)) set_amount(settings.flag(Prop::expanded) ? 0 : 1);
  }

  void activate() override {
    if (owner() != nullptr && tree.pointer.pressed() != this) owner()->select(item_index());
    Node::activate();
  }

  /// Whether it is expanded.
  void set_amount(double amount) override { emit(Prop::on_toggle, ValueEvent{.value = amount}); }

  void describe(Semantics& semantics) override {
    semantics.role = is_in(Widget::table) ? Role::row : is_in(Widget::lazy_tree) ? Role::tree_item : Role::list_item;
    semantics.position = item_index();
    semantics.set_size = owner() != nullptr ? owner()->count() : 0;
    if (can_select()) semantics.selected = is_chosen();
    if (settings.has(Prop::expanded)) semantics.expanded = settings.flag(Prop::expanded);
    if (is_in(Widget::lazy_tree)) semantics.level = settings.index(Prop::depth, 0) + 1;
  }

  void paint(Painter& painter) override {
    if (is_in(Widget::table)) painter.bottom_line(with_opacity(painter[ColorRole::border], 0.7));
    if (settings.has(Prop::expanded))
      painter.icon(settings.flag(Prop::expanded) ? Icon::down : Icon::forward, square_around(center(arrow()), 16),
                   painter[ColorRole::muted]);
    if (is_chosen() && tree.focus.node() == owner() && tree.focus.is_visible())
      painter.outline(bounds(), painter[ColorRole::accent], look().radius, 2);
  }

 private:
  Lazy* owner() const { return dynamic_cast<Lazy*>(container()); }
  bool is_in(Widget kind) const { return container() != nullptr && container()->widget == kind; }
  bool can_select() const {
    return owner() != nullptr && (owner()->settings.has(Prop::on_select) || owner()->settings.has(Prop::on_activate));
  }
  int item_index() const { return settings.index(Prop::index); }
  bool is_chosen() const {
    return owner() != nullptr && item_index() >= 0 && owner()->settings.index(Prop::selected) == item_index();
  }
  double indent() const { return kIndent * std::max(settings.index(Prop::depth), 0); }
  Box arrow() const { return mirrored({indent(), 0, indent() + kArrowRoom, size().y}); }
  bool takes_focus() override { return false; }

  Insets usual_padding(const Constraints& /*own*/) override {
    if (is_in(Widget::lazy_tree)) return {indent() + kArrowRoom, 5, 14, 5};
    return is_in(Widget::table) ? Insets::of(0, 7) : is_in(Widget::lazy_grid) ? Insets::of(4, 4) : Insets{10, 6, 14, 6};
  }

  Point arrange(const Constraints& inner) override {
    const std::optional<Point> cells = owner() != nullptr ? owner()->arrange_cells(*this, inner) : std::nullopt;
    return cells ? *cells : Node::arrange(inner);
  }
};

}  // namespace

std::shared_ptr<Node> new_lazy(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::lazy_list:
    case Widget::lazy_grid:
    case Widget::lazy_tree: return std::make_shared<Lazy>(identity);
    case Widget::item: return std::make_shared<LazyItem>(identity);
    default: return nullptr;
  }
}

Box Lazy::viewport(const Node& child) const {
  return {0, child.widget == Widget::table_header || header_height_ == 0 ? 0 : padding().top + header_height_, size().x,
          size().y};
}

std::vector<Node*> Lazy::items() const {
  std::vector<Node*> found;
  std::ranges::copy_if(children, std::back_inserter(found),
                       [](Node* child) { return child->takes_room() && child->widget != Widget::table_header; });
  return found;
}

Node* Lazy::active_child() {
  const int chosen = settings.index(Prop::selected);
  const auto found =
      std::ranges::find_if(children, [&](Node* child) { return chosen >= 0 && index_of(*child) == chosen; });
  return found == children.end() ? nullptr : &(*found)->content();
}

void Lazy::update() {
  for (Node* item : {std::exchange(chosen_, active_child()).get(), active_child()}) {
    if (item != nullptr) tree.semantics.note(*item);
  }
}

void Lazy::describe(Semantics& semantics) {
  semantics.role = widget == Widget::table ? Role::table : widget == Widget::lazy_tree ? Role::tree : Role::list;
}

void Lazy::select(int item) {
  if (item < 0 || item >= count()) return;
  if (item != settings.index(Prop::selected)) emit(Prop::on_select, ValueEvent{.value = static_cast<double>(item)});
  reveal_item(item);
}

void Lazy::reveal_item(int item) {
  to_reveal_ = item;
  request_layout();
}

bool Lazy::step_in_tree(int step) {
  Node* item = active_child();
  if (item == nullptr) return false;
  const bool is_open = item->settings.flag(Prop::expanded);
  if (item->settings.has(Prop::expanded) && is_open != (step > 0)) {
    item->set_amount(step > 0 ? 1 : 0);
  } else if (step < 0 || is_open) {
    select(step < 0 ? item->settings.index(Prop::parent_index) : index_of(*item) + 1);
  }
  return true;
}

bool Lazy::key_pressed(const KeyEvent& key) {
  if (!settings.has(Prop::on_select) || tree.focus.node() != this || key.alt || count() == 0) return false;
  const int64_t chosen = settings.index(Prop::selected);
  if (is_enter(key) && chosen >= 0 && chosen < count()) {
    emit(Prop::on_activate, ValueEvent{.value = static_cast<double>(chosen)});
    if (active_child() != nullptr) active_child()->activate();
    return true;
  }
  const int along = step_along(key, is_right_to_left());
  if (along != 0 && widget == Widget::lazy_tree) return step_in_tree(along);
  const double top = scroller_.offset().y;
  const auto page =
      std::max<int64_t>(static_cast<int64_t>(extents_.row_at(top + scroller_.view().y) - extents_.row_at(top)) - 1, 1);
  const int64_t step = key.key == "Home" ? -count()
                       : key.key == "End"
                           ? count()
                           : (columns_ > 1 ? along : 0) + (step_down(key) + page * step_pages(key)) * columns_;
  // The list may have shrunk past what is chosen.
  const int64_t from = std::min<int64_t>(chosen, count());
  if (step != 0)
    select(static_cast<int>(std::clamp<int64_t>(from < 0 && key.key != "End" ? 0 : from + step, 0, count() - 1)));
  return step != 0;
}

/// The rows that the first item starts an unbroken run of become known.
void Lazy::measure_rows(const Constraints& cell, size_t rows) {
  const std::vector<Node*> all = items();
  extents_.restart(rows, all.empty() ? 0 : std::max(index_of(*all.front()), 0) / columns_);
  std::vector<double> heights;
  for (Node* item : all) {
    const double height = std::max(item->measure(cell).y, 1.0) + gap();
    const auto row = static_cast<size_t>(std::max(index_of(*item), 0) / columns_);
    if (row >= rows) continue;
    if (row - extents_.first_known() == heights.size()) heights.push_back(0);
    if (row - extents_.first_known() < heights.size())
      heights[row - extents_.first_known()] = std::max(heights[row - extents_.first_known()], height);
  }
  for (const double height : heights) extents_.add(height);
  extents_.estimate(settings.number(Prop::row_height));
}

/// Returns whether it had to ask. It asks for more than it needs, so that it seldom does.
bool Lazy::request_rows(double view_height) {
  constexpr int64_t kMostItems = GESSO_MAX_CHILDREN / 2;
  const auto first = static_cast<int64_t>(extents_.row_at(scroller_.offset().y));
  const auto end = static_cast<int64_t>(extents_.row_at(scroller_.offset().y + view_height)) + 1;
  const auto range = [&](int64_t margin) {
    const int64_t from = std::clamp<int64_t>((first - margin) * columns_, 0, count());
    return std::pair<int, int>(from, std::min({(end + margin) * columns_, from + kMostItems, int64_t{count()}}));
  };
  const std::pair<int, int> needed = range(1);
  const std::pair<int, int> wanted = range(std::max<int64_t>((end - first) / 4, 2) + 1);
  const bool has_enough = requested_ && requested_->first <= needed.first && requested_->second >= needed.second &&
                          requested_->second <= count() && requested_->first % columns_ == 0;
  if (has_enough || requested_ == wanted || !settings.has(Prop::on_range)) return false;
  requested_ = wanted;
  emit(Prop::on_range, RangeEvent{.first = wanted.first, .end = wanted.second});
  return true;
}

Point Lazy::arrange(const Constraints& inner) {
  const Point size = inner.fill({320, 320});
  if (tree.is_probing) return size;
  const Point header = arrange_header(inner, size.x);
  header_height_ = header.y;
  const Point view{size.x, std::max(size.y - header.y, 0.0)};

  Extents::Anchor anchor = extents_.anchor_at(scroller_.offset().y);
  const double fitting = (size.x + gap()) / (std::max(settings.number(Prop::cell_width, 120), 1.0) + gap());
  const int columns = widget == Widget::lazy_grid ? static_cast<int>(std::clamp(fitting, 1.0, 4096.0)) : 1;
  anchor.row = anchor.row * std::exchange(columns_, columns) / columns;
  const size_t rows = (static_cast<size_t>(count()) + columns - 1) / columns;
  // The end moves as guesses give way to measured heights.
  const bool stays_at_end = scroller_.offset().y > 0 && scroller_.is_at_end() && rows == extents_.count();
  const double width = (header.x + gap()) / columns - gap();
  measure_rows(inner.as_wide_as(width), rows);

  const Point content{header.x, std::max(extents_.total() - gap(), 0.0)};
  Point offset{scroller_.offset().x, stays_at_end ? content.y : extents_.y_of(anchor)};
  const size_t wanted = std::min<size_t>(to_reveal_.value_or(0) / columns, rows);
  if (to_reveal_)
    offset.y = Scroller::revealing({0, extents_.top(wanted), 0, extents_.top(wanted + 1) - gap()}, view, offset).y;
  scroller_.lay_out(content, view, offset, header.y);
  if (!request_rows(view.y)) to_reveal_.reset();

  if (header.y > 0) children.front()->place({-scroller_.offset().x, 0});
  for (Node* child : items()) {
    const int item = std::max(index_of(*child), 0);
    const Point at{item % columns * (width + gap()), header.y + extents_.top(item / columns)};
    child->place(at - scroller_.offset());
  }
  return size;
}

}  // namespace gesso::engine
