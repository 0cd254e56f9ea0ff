// What menus are made of. ui/menus.h says how they behave.

#include "ui/editor.h"
#include "ui/menus.h"
#include "ui/painter.h"
#include "ui/scroller.h"
#include "ui/tree.h"
#include "ui/widgets/flex.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

class MenuBar final : public Flex {
 public:
  explicit MenuBar(Identity identity)
      : Flex(identity, {.is_row = true, .alignment = Alignment::center, .fills_length = true}) {}

  Look look() override { return {theme()[ColorRole::surface]}; }
  void describe(Semantics& semantics) override { semantics.role = Role::menu_bar; }

  void paint(Painter& painter) override { painter.bottom_line(painter[ColorRole::border]); }

 private:
  Insets usual_padding(const Constraints& /*own*/) override { return {8, 3, 8, 4}; }
};

class Popup final : public Node {
 public:
  using Node::Node;

  Scroller* scroller() override { return &scroller_; }
  Box viewport(const Node& /*child*/) const override { return bounds().grown(-1); }
  void paint_over(Painter& painter) override { scroller_.paint(painter); }
  void describe(Semantics& semantics) override { semantics.role = Role::menu; }

  Look look() override {
    const uint32_t fill = mixed(theme()[ColorRole::surface], theme()[ColorRole::subtle], theme().is_dark() ? 0.6 : 0);
    return {fill, mixed(theme()[ColorRole::border], theme().control_border(), 0.5), 1, 10, 8};
  }

 private:
  Insets usual_padding(const Constraints& /*own*/) override { return Insets::of(5, 5); }
  void update() override { width_.reset(); }

  double widest_item(const Constraints& inner) {
    double width = inner.fit({150, 0}).x;
    for (Node* child : children) {
      if (child->content().widget == Widget::menu_item)
        width = std::max(width, child->measure(inner.between({}, {inner.most.x, INFINITY})).x);
    }
    return width;
  }

  Point arrange(const Constraints& inner) override {
    const auto has_changed = [](Node* child) { return child->needs_layout() && child->takes_room(); };
    // Finding the width measures each item twice, so scrolling does without.
    if (std::exchange(inner_, inner) != inner || std::ranges::any_of(children, has_changed)) width_.reset();
    if (!width_) width_ = widest_item(inner);
    Point content{*width_, 0};
    std::vector<double> tops;
    for (Node* child : children) {
      tops.push_back(content.y);
      if (child->takes_room()) content.y += child->measure(inner.as_wide_as(content.x)).y;
    }
    scroller_.lay_out(content, inner.fit(content), scroller_.offset());
    for (Node* child : children) child->place({0, tops[child->index] - scroller_.offset().y});
    return content;
  }

  Scroller scroller_{*this};
  Constraints inner_;
  std::optional<double> width_;
};

class MenuItem final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return true; }

  Look look() override {
    const bool is_lit = tree.overlays.highlighted() == this || (popup() != nullptr && tree.overlays.is_open(*popup()));
    return {.background = is_lit ? with_opacity(theme()[ColorRole::text], 0.08) : 0,
            .radius = 6,
            .shows_touch = is_title()};
  }

  void pointer(const PointerEvent& event) override {
    Overlays& overlays = tree.overlays;
    const bool is_open = popup() != nullptr && overlays.is_open(*popup());
    const bool has_come =
        event.action == PointerAction::move && (is_title() ? overlays.has_popup() : overlays.highlighted() != this);
    if (has_come && !is_open) popup() != nullptr ? overlays.open(*popup()) : overlays.close_beyond(*this);
    if (has_come && !is_title()) overlays.highlight(this);
    if (event.action == PointerAction::press && is_title()) toggle_popup(*this);
    if (event.action == PointerAction::release && popup() == nullptr && holds(bounds(), {event.x, event.y})) activate();
  }

  void activate() override {
    if (toggle_popup(*this) || !can_choose(*this)) return;
    tree.overlays.close_popups();
    if (Node* chooser = dropdown()) {
      const std::vector<Node*> items = menu_items(*container());
      chooser->emit(Prop::on_select,
                    ValueEvent{.value = static_cast<double>(std::ranges::find(items, this) - items.begin())});
    }
    if (settings.has(Prop::command)) tree.focus.editor()->run(settings.choice(Prop::command, EditCommand::copy));
    Node::activate();
  }

  void describe(Semantics& semantics) override {
    semantics.role = Role::menu_item;
    semantics.shortcut = settings.text(Prop::shortcut);
    semantics.is_enabled = can_choose(*this);
    semantics.selected = tree.overlays.highlighted() == this;
    if (settings.has(Prop::checked) || dropdown() != nullptr) semantics.checked = is_checked();
  }

  void paint(Painter& painter) override {
    const double strength = is_enabled() && !can_choose(*this) ? kDisabledOpacity : 1;
    const uint32_t muted = with_opacity(painter[ColorRole::muted], strength);
    label().paint_in(painter, content_box(), with_opacity(painter.color(), strength), is_right_to_left());
    if (is_title()) return;
    const auto symbol_at = [&](double x) { return square_around(center(mirrored({x, 0, x, size().y})), 16); };
    if (is_checked()) painter.icon(Icon::check, symbol_at(17), painter[ColorRole::accent], 1.3);
    if (!is_checked() && settings.has(Prop::icon))
      painter.icon(settings.choice(Prop::icon, Icon::add), symbol_at(17), muted);
    if (popup() != nullptr) painter.icon(Icon::forward, symbol_at(size().x - 14), muted);
    keys_.paint_in(painter, content_box(), muted, !is_right_to_left());
  }

 private:
  bool is_title() const { return container() == nullptr || container()->widget != Widget::popup; }
  bool takes_focus() override { return false; }
  Insets usual_padding(const Constraints& /*own*/) override {
    return is_title() ? Insets::of(10, 4) : Insets{33, 5, 12, 5};
  }

  Node* dropdown() const {
    Node* holder = is_title() ? nullptr : container()->container();
    return holder != nullptr && holder->widget == Widget::dropdown ? holder : nullptr;
  }

  bool is_checked() const {
    return dropdown() == nullptr ? settings.flag(Prop::checked) : chosen_item(*dropdown()) == this;
  }

  void update() override {
    keys_.set_text(settings.text(Prop::shortcut));
    if (!settings.has(Prop::shortcut) || is_listed_) return;
    tree.shortcuts.emplace_back(this);
    is_listed_ = true;
  }

  Point arrange(const Constraints& inner) override {
    const double keys = keys_.layout_line(theme(), TypeRole::caption, INFINITY).x;
    const double after = is_title() || (keys == 0 && popup() == nullptr) ? 0 : keys + 28;
    return fit_or_clip(inner, measure_label(TypeRole::body, inner.most.x - after) + Point{after, 0});
  }

  TextBlock keys_{tree.paragraphs};
  bool is_listed_ = false;
};

}  // namespace

std::shared_ptr<Node> new_menu(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::menu_bar: return std::make_shared<MenuBar>(identity);
    case Widget::popup: return std::make_shared<Popup>(identity);
    case Widget::menu_item: return std::make_shared<MenuItem>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
