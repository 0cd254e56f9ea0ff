// Widgets that give a window its structure.

#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/tree.h"
#include "ui/widgets/caption.h"
#include "ui/widgets/flex.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

class Root final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override { semantics.role = Role::window; }
};

class Card final : public Flex {
 public:
  explicit Card(Identity identity) : Flex(identity, {.gap = 12}) {}

  Look look() override {
    return {theme()[ColorRole::surface],
            theme()[ColorRole::border],
            1,
            radius_of(ShapeRole::large),
            1.5,
            {},
            is_pressable()};
  }

  void describe(Semantics& semantics) override { semantics.role = Role::group; }

 private:
  Insets usual_padding(const Constraints& /*own*/) override { return Insets::of(16, 16); }
};

class TopAppBar final : public Flex {
 public:
  explicit TopAppBar(Identity identity) : Flex(identity, {true, 8, Alignment::center, Arrangement::end}) {}

  Look look() override { return {theme()[ColorRole::surface]}; }
  void describe(Semantics& semantics) override { semantics.role = Role::toolbar; }

  void paint(Painter& painter) override {
    if (settings.has(Prop::icon))
      painter.icon(settings.choice(Prop::icon, Icon::menu), mirrored({kMargin, 0, kMargin + 22, size().y}),
                   painter[ColorRole::accent]);
    label().paint_in(painter, mirrored({title_start(), 0, size().x, size().y}), painter.color(), is_right_to_left());
    painter.bottom_line(painter[ColorRole::border]);
  }

 private:
  static constexpr double kMargin = 20;

  double title_start() const { return kMargin + (settings.has(Prop::icon) ? 32 : 0); }

  Insets usual_padding(const Constraints& own) override {
    return {title_start() + measure_label(TypeRole::title, own.most.x * (children.empty() ? 0.8 : 0.5)).x + 16, 10, 16,
            10};
  }

  Point arrange(const Constraints& inner) override {
    return Flex::arrange(inner.between(inner.fit({0, kControlHeight}), inner.most));
  }
};

class Dialog final : public Flex {
 public:
  explicit Dialog(Identity identity) : Flex(identity, {.gap = 16}) {}

  Look look() override { return {theme()[ColorRole::surface], theme()[ColorRole::border], 1, 14, 16}; }
  void describe(Semantics& semantics) override { semantics.role = Role::dialog; }

  void paint(Painter& painter) override {
    label().paint_in(painter, {kMargin, kMargin - 4, size().x - kMargin, kMargin + 20}, painter.color(),
                     is_right_to_left());
  }

  bool key_pressed(const KeyEvent& key) override {
    if (key.key == "Escape") emit(Prop::on_dismiss, ClickEvent{});
    return key.key == "Escape";
  }

 private:
  static constexpr double kMargin = 24;
  static constexpr double kUsualWidth = 420;

  Insets usual_padding(const Constraints& own) override {
    measure_label(TypeRole::title, own.fit({kUsualWidth, 0}).x - 2 * kMargin);
    return {kMargin, kMargin + (text().empty() ? 0 : 30), kMargin, kMargin - 4};
  }

  Point arrange(const Constraints& inner) override {
    const double across = inner.fit({kUsualWidth - padding().total().x, 0}).x;
    return Flex::arrange(inner.between({across, inner.least.y}, {across, inner.most.y}));
  }
};

class Tabs final : public Flex {
 public:
  explicit Tabs(Identity identity) : Flex(identity, {.is_row = true, .gap = 4, .fills_length = true}) {}

  Look look() override { return {.shows_focus = false}; }
  void describe(Semantics& semantics) override { semantics.role = Role::tab_list; }

  Node* active_child() override {
    const auto chosen = static_cast<size_t>(settings.index(Prop::selected));
    return chosen < children.size() ? &children[chosen]->content() : nullptr;
  }

  void paint(Painter& painter) override { painter.bottom_line(painter[ColorRole::border]); }

  void paint_over(Painter& painter) override {
    const Node* tab = active_child();
    if (tab != nullptr && painter.has_visible_focus())
      painter.outline(moved(tab->window_box(), window_corner() * -1).grown(0, -4), painter[ColorRole::accent], 7, 2);
  }

  bool key_pressed(const KeyEvent& key) override {
    const int step = key.key == "Home" ? 1 : key.key == "End" ? -1 : step_along(key, is_right_to_left());
    if (step == 0 || !is_plain(key)) return false;
    const auto count = static_cast<int>(children.size());
    int at = key.key == "Home" ? -1 : key.key == "End" ? 0 : std::min(settings.index(Prop::selected), count);
    for (int tried = 0; tried < count; ++tried) {
      at = (at + step + 2 * count) % count;
      if (!children[at]->content().is_enabled()) continue;
      children[at]->content().activate();
      break;
    }
    return true;
  }

 private:
  bool takes_focus() override { return true; }

  void update() override {
    for (Node* child : children) tree.semantics.note(child->content());
  }
};

class Tab final : public Node {
 public:
  using Node::Node;

  bool is_pressable() const override { return true; }
  Look look() override { return {}; }

  void activate() override {
    if (container() != nullptr)
      container()->emit(Prop::on_select, ValueEvent{.value = static_cast<double>(semantic_index(*this))});
    Node::activate();
  }

  void describe(Semantics& semantics) override {
    semantics.role = Role::tab;
    semantics.selected = is_chosen();
  }

  void paint(Painter& painter) override {
    const double chosen = painter.eased(Fade::value, is_chosen() ? 1 : 0);
    const uint32_t color = mixed(painter[ColorRole::muted], painter[ColorRole::accent], chosen);
    painter.fill(bounds().grown(0, -4), with_opacity(painter.color(), 0.06 * painter.touch_amount()), 7);
    paint_caption(*this, painter, color);
    painter.fill({8, size().y - 2, size().x - 8, size().y}, with_opacity(painter[ColorRole::accent], chosen), 1);
  }

 private:
  bool is_chosen() { return container() != nullptr && container()->active_child() == this; }
  bool takes_focus() override { return false; }
  Insets usual_padding(const Constraints& /*own*/) override { return Insets::of(12, 11); }
  Point arrange(const Constraints& inner) override { return fit_or_clip(inner, measure_caption(*this, inner.most.x)); }
};

}  // namespace

std::shared_ptr<Node> new_frame(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::window: return std::make_shared<Root>(identity);
    case Widget::card: return std::make_shared<Card>(identity);
    case Widget::top_app_bar: return std::make_shared<TopAppBar>(identity);
    case Widget::dialog: return std::make_shared<Dialog>(identity);
    case Widget::tabs: return std::make_shared<Tabs>(identity);
    case Widget::tab: return std::make_shared<Tab>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
