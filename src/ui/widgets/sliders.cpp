// Widgets that show a number along a bar.

#include <numbers>

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

Semantics::Amount amount_of(const Settings& settings) {
  const double least = settings.number(Prop::least);
  const double most = std::max(settings.number(Prop::most, 1), least);
  return {std::clamp(settings.number(Prop::value), least, most), least, most, settings.number(Prop::step)};
}

double share_of(const Semantics::Amount& amount) {
  return amount.most > amount.least ? (amount.now - amount.least) / (amount.most - amount.least) : 0;
}

class Bar : public Node {
 public:
  using Node::Node;

 protected:
  static constexpr double kUsualWidth = 180;

  /// The track, and the part of it between two shares.
  void paint_bar(Painter& painter, double thickness, double from, double to) const {
    const Box room = mirrored(content_box());
    const Box square = painter.square(center(room), thickness);
    const auto part = [&](double start, double end) {
      return mirrored(
          {std::lerp(room.left, room.right, start), square.top, std::lerp(room.left, room.right, end), square.bottom});
    };
    painter.fill(part(0, 1), with_opacity(painter[ColorRole::outline], 0.3), thickness);
    painter.fill(part(from, to), fill_color(), thickness);
  }

  uint32_t fill_color() const {
    return theme().color(settings.find(Modifier::color)).value_or(theme()[ColorRole::accent]);
  }
};

class Slider final : public Bar {
 public:
  using Bar::Bar;

  bool wants_pointer(Point /*at*/) override { return true; }
  Look look() override { return {.shows_focus = false}; }

  void pointer(const PointerEvent& event) override {
    if (event.button != PointerButton::primary || event.action == PointerAction::release) return Node::pointer(event);
    const Box travel = content_box().grown(-kThumb / 2, 0);
    const double share = std::clamp((event.x - travel.left) / std::max(travel.width(), 1.0), 0.0, 1.0);
    const Semantics::Amount amount = amount_of(settings);
    set_amount(std::lerp(amount.least, amount.most, is_right_to_left() ? 1 - share : share));
  }

  bool key_pressed(const KeyEvent& key) override {
    if (!is_plain(key)) return false;
    const Semantics::Amount amount = amount_of(settings);
    const double range = amount.most - amount.least;
    const double step = amount.step > 0 ? amount.step : range / 100;
    const double change = key.key == "Home"  ? -range
                          : key.key == "End" ? range
                                             : step * (step_along(key, is_right_to_left()) - step_down(key)) -
                                                   std::max(step, range / 10) * step_pages(key);
    if (change != 0) set_amount(amount.now + change);
    return change != 0;
  }

  void set_amount(double wanted) override {
    const Semantics::Amount amount = amount_of(settings);
    if (amount.step > 0) wanted = amount.least + std::round((wanted - amount.least) / amount.step) * amount.step;
    wanted = std::clamp(wanted, amount.least, amount.most);
    if (wanted != amount.now) emit(Prop::on_change, ValueEvent{.value = wanted});
  }

  void describe(Semantics& semantics) override {
    semantics.role = Role::slider;
    semantics.amount = amount_of(settings);
  }

  void paint(Painter& painter) override {
    const Box room = mirrored(content_box());
    const double x = std::lerp(room.left + kThumb / 2, room.right - kThumb / 2, share_of(amount_of(settings)));
    paint_bar(painter, 4, 0, (x - room.left) / std::max(room.width(), 1.0));
    const Box thumb = painter.square(center(mirrored({x, room.top, x, room.bottom})), kThumb);
    painter.fill(painter.inset(thumb, -3), with_opacity(fill_color(), 0.16 * painter.touch_amount()), kThumb);
    painter.fill(thumb, fill_color(), kThumb);
    painter.fill(painter.inset(thumb, 4), painter[ColorRole::surface], kThumb);
    if (painter.has_visible_focus()) painter.focus_ring(thumb, kThumb);
  }

 private:
  static constexpr double kThumb = 18;

  bool takes_focus() override { return true; }
  Point arrange(const Constraints& /*inner*/) override { return {kUsualWidth, 24}; }
};

class Progress final : public Bar {
 public:
  using Bar::Bar;

  void describe(Semantics& semantics) override {
    semantics.role = Role::progress;
    semantics.amount = amount_of(settings);
  }

  void paint(Painter& painter) override {
    if (settings.has(Prop::value)) return paint_bar(painter, kThickness, 0, share_of(amount_of(settings)));
    constexpr uint64_t kPeriod = 1800 * kMillisecond;
    const double start =
        0.35 * (1 - std::cos(2 * std::numbers::pi * static_cast<double>(painter.now() % kPeriod) / kPeriod));
    paint_bar(painter, kThickness, start, start + 0.3);
    painter.repaint_at(painter.now() + 1, bounds());
  }

 private:
  static constexpr double kThickness = 6;

  Point arrange(const Constraints& /*inner*/) override { return {kUsualWidth, kThickness}; }
};

}  // namespace

std::shared_ptr<Node> new_slider(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::slider: return std::make_shared<Slider>(identity);
    case Widget::progress: return std::make_shared<Progress>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
