// Widgets that are pressed.

#include "ui/keys.h"
#include "ui/menus.h"
#include "ui/widgets/caption.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

class Button final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return true; }
  void describe(Semantics& semantics) override { semantics.role = Role::button; }
  void paint(Painter& painter) override { paint_caption(*this, painter, painter.color()); }

  void activate() override {
    toggle_popup(*this);
    Node::activate();
  }

  Look look() override {
    const Theme& colors = theme();
    const Emphasis emphasis = settings.choice(Prop::emphasis, Emphasis::normal);
    Look look{.radius = radius_of(ShapeRole::medium), .shows_touch = true};
    if (emphasis == Emphasis::quiet) return look;
    if (emphasis == Emphasis::normal) {
      look.background = colors[colors.is_dark() ? ColorRole::subtle : ColorRole::surface];
      look.border = colors.control_border();
      look.color = colors[ColorRole::text];
    } else {
      look.background = colors[emphasis == Emphasis::primary ? ColorRole::accent : ColorRole::danger];
      look.color = emphasis == Emphasis::primary ? colors[ColorRole::on_accent] : colors[ColorRole::surface];
    }
    return look;
  }

 private:
  Insets usual_padding(const Constraints& own) override {
    const Insets usual = Insets::of(text().empty() ? 8 : 14, std::clamp((own.most.y - 20) / 2, 0.0, 7.0));
    return {usual.start - (icon_room(*this) > kIconSize ? 3 : 0), usual.top, usual.end, usual.bottom};
  }

  Point arrange(const Constraints& inner) override { return fit_or_clip(inner, measure_caption(*this, inner.most.x)); }
};

/// A checkbox, a radio button or a switch. It shows what the host says, and only asks for a change.
class Toggle final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return true; }
  Look look() override { return {.shows_focus = false}; }

  void activate() override {
    if (widget != Widget::radio_button || !is_checked())
      emit(Prop::on_toggle, ValueEvent{.value = is_checked() ? 0.0 : 1.0});
    Node::activate();
  }

  bool key_pressed(const KeyEvent& key) override {
    const int step = step_down(key) + step_along(key, is_right_to_left());
    if (widget != Widget::radio_button || step == 0 || !is_plain(key) || container() == nullptr)
      return Node::key_pressed(key);
    const std::vector<Node*>& siblings = container()->children;
    for (size_t tried = 1; tried < siblings.size(); ++tried) {
      Node& other = siblings[(semantic_index(*this) + siblings.size() + step * tried) % siblings.size()]->content();
      if (other.widget != widget || !other.is_enabled()) continue;
      tree.focus.request(other);
      other.activate();
      break;
    }
    return true;
  }

  void describe(Semantics& semantics) override {
    semantics.role = widget == Widget::checkbox       ? Role::checkbox
                     : widget == Widget::radio_button ? Role::radio_button
                                                      : Role::toggle_switch;
    semantics.checked = is_checked();
  }

  void paint(Painter& painter) override {
    const Box room = mirrored(content_box());
    const double top = center(room).y - label().size().y / 2;
    const Box mark = mirrored({room.left, top, room.left + mark_width(), top + kLine});
    const double on = painter.eased(Fade::value, is_checked() ? 1 : 0);
    const double touch = 0.1 * painter.touch_amount();
    const uint32_t accent = mixed(painter[ColorRole::accent], painter[ColorRole::text], touch);
    const Box drawn = widget == Widget::toggle_switch ? paint_switch(painter, mark, on, touch, accent)
                                                      : paint_mark(painter, mark, on, touch, accent);
    if (painter.has_visible_focus()) painter.focus_ring(drawn, radius());
    label().paint_in(painter, mirrored({room.left + label_start(), room.top, room.right, room.bottom}), painter.color(),
                     is_right_to_left());
  }

 private:
  static constexpr double kLine = 20;

  bool is_checked() const { return settings.flag(Prop::checked); }
  double mark_width() const { return widget == Widget::toggle_switch ? 36 : 18; }
  double label_start() const { return mark_width() + (text().empty() ? 0 : 9); }
  double radius() const { return widget == Widget::checkbox ? 5 : kLine / 2; }
  Insets usual_padding(const Constraints& /*own*/) override { return Insets::of(0, 2); }

  Point arrange(const Constraints& inner) override {
    label().set_style(TextBlock::Style::of(theme(), theme().type(TypeRole::body)));
    label().set_width(label().layout(std::max(inner.most.x - label_start(), 0.0)).x);
    return fit_or_clip(inner, label().size() + Point{label_start(), 0});
  }

  Box paint_mark(Painter& painter, const Box& mark, double on, double touch, uint32_t accent) const {
    const Box box = painter.square(center(mark), 18);
    painter.fill(box, mixed(mixed(painter[ColorRole::surface], painter[ColorRole::text], touch / 2), accent, on),
                 radius());
    painter.outline(box, with_opacity(mixed(painter[ColorRole::outline], painter[ColorRole::text], 2 * touch), 1 - on),
                    radius());
    const uint32_t ink = with_opacity(painter[ColorRole::on_accent], on);
    widget == Widget::checkbox ? painter.icon(Icon::check, painter.inset(box, 2), ink, 1.7)
                               : painter.fill(painter.inset(box, 5), ink, kLine);
    return box;
  }

  Box paint_switch(Painter& painter, const Box& mark, double on, double touch, uint32_t accent) const {
    const Box end = painter.square({mark.left + kLine / 2, center(mark).y}, kLine);
    const Box track{end.left, end.top, end.left + painter.whole(mark.width()), end.bottom};
    painter.fill(track, mixed(mixed(painter[ColorRole::outline], painter[ColorRole::text], touch), accent, on), kLine);
    const double along = (track.width() - end.width()) * (is_right_to_left() ? 1 - on : on);
    painter.fill(moved(painter.inset(end, 3), {painter.whole(along), 0}),
                 mixed(kWhite, painter[ColorRole::on_accent], on), kLine);
    return track;
  }
};

class Dropdown final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return true; }
  void activate() override {
    toggle_popup(*this);
    Node::activate();
  }

  Look look() override {
    return {theme()[ColorRole::surface],
            theme().control_border(),
            1,
            radius_of(ShapeRole::medium),
            0,
            theme()[ColorRole::text],
            true};
  }

  bool key_pressed(const KeyEvent& key) override {
    // Alt and an arrow opens one on every desktop.
    return step_down(key) != 0 && !key.control && !key.meta ? toggle_popup(*this) : Node::key_pressed(key);
  }

  void describe(Semantics& semantics) override {
    semantics.role = Role::dropdown;
    semantics.choice = chosen() != nullptr ? chosen()->text() : "";
    semantics.name = settings.has(Prop::placeholder) ? settings.text(Prop::placeholder) : semantics.choice;
  }

  void paint(Painter& painter) override {
    const Box room = content_box();
    shown_.paint_in(painter, room, has_choice_ ? painter.color() : painter[ColorRole::muted], is_right_to_left());
    painter.icon(Icon::down, square_around(center(mirrored({size().x - 34, 0, size().x - 2, size().y})), 16),
                 painter[ColorRole::muted]);
  }

 private:
  bool shows_floating_children() const override { return true; }
  const Node* chosen() const { return chosen_item(*this); }

  Insets usual_padding(const Constraints& /*own*/) override { return {11, 7, 34, 7}; }

  Point arrange(const Constraints& inner) override {
    const Node* item = chosen();
    has_choice_ = item != nullptr;
    const std::string_view text = has_choice_ ? item->text() : settings.text(Prop::placeholder);
    if (shown_.set_text(text)) repaint();
    // It keeps one width, whatever is chosen.
    const double width = inner.fit({135, 0}).x;
    return fit_or_clip(inner, {width, shown_.layout_line(theme(), TypeRole::body, width).y});
  }

  TextBlock shown_{tree.paragraphs};
  bool has_choice_ = false;
};

}  // namespace

std::shared_ptr<Node> new_button(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::button: return std::make_shared<Button>(identity);
    case Widget::checkbox:
    case Widget::radio_button:
    case Widget::toggle_switch: return std::make_shared<Toggle>(identity);
    case Widget::dropdown: return std::make_shared<Dropdown>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
