#include "ui/pointer.h"

#include <array>
#include <ranges>

#include "ui/menus.h"
#include "ui/scroller.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr double kNotch = 56;

constexpr std::array kArrangers{Widget::component, Widget::row, Widget::column,
                                Widget::flow_row,  Widget::box, Widget::spacer};

/// The last child that has something there wins. A box that only arranges others lets the pointer through.
Node* deepest_in(Node& node, Point at) {
  const bool is_inside = holds(node.bounds(), at);
  if (!is_inside && node.clips()) return nullptr;
  Node* found = nullptr;
  node.each_child_near(square_around(at, 1e-3), [&](Node& child) {
    Node* inner = holds(node.viewport(child), at) ? deepest_in(child, at - child.corner()) : nullptr;
    if (inner != nullptr) found = inner;
  });
  if (found != nullptr || !is_inside) return found;
  const bool only_arranges = std::ranges::contains(kArrangers, node.widget) && !node.wants_pointer(at) &&
                             node.popup() == nullptr &&
                             std::ranges::none_of(std::array{Modifier::background, Modifier::tooltip, Modifier::cursor,
                                                             Modifier::on_wheel, Modifier::focusable},
                                                  [&](Modifier name) { return node.settings.has(name); });
  return only_arranges ? nullptr : &node;
}

/// A drag can outlast this, when the host disables the node or opens a dialog over it.
bool takes_input(const Node& node) {
  const Node* layer = node.layer();
  return node.is_enabled() && layer != nullptr &&
         (layer->widget == Widget::popup || layer == &node.tree.overlays.scope());
}

}  // namespace

Node* Pointer::deepest() const {
  if (!at_) return nullptr;
  for (Node* layer : tree_.overlays.layers() | std::views::reverse) {
    Node* found = deepest_in(*layer, *at_ - layer->corner());
    if (found == nullptr && layer->widget == Widget::popup) continue;
    // With a menu open, only its bar is live beneath it.
    const Node* bar = tree_.overlays.open_bar();
    const bool is_in_bar = found != nullptr && bar != nullptr && found->is_inside(*bar);
    return layer->widget == Widget::popup || !tree_.overlays.has_popup() || is_in_bar ? found : nullptr;
  }
  return nullptr;
}

void Pointer::look_again() {
  Node* under = deepest();
  const bool is_dragging = held_ != PointerButton::none;
  if (!is_dragging) {
    Node* bar = nearest(
        under, [&](Node& node) { return node.scroller() != nullptr && node.scroller()->has_bar_at(within(node)); });
    for (Node* changed : {bar, bar_owner()}) {
      if (changed != nullptr && bar != bar_owner()) changed->repaint();
    }
    bar_owner_ = bar;
    tree_.tooltip.point_at(under);
  }
  Node* target = nearest(under, [&](Node& node) { return node.wants_pointer(within(node)); });
  if (target != nullptr && (!target->is_enabled() || bar_owner() != nullptr || (is_dragging && target != pressed())))
    target = nullptr;
  if (Node* old = hovered(); old != target) {
    hovered_ = target;
    for (Node* changed : {old, target}) {
      if (changed == nullptr) continue;
      changed->repaint();
      deliver(*changed, {.action = changed == old ? PointerAction::leave : PointerAction::enter});
    }
  }
  Node* shaping = pressed() != nullptr ? pressed() : target;
  const Node* chooser =
      nearest(shaping != nullptr ? shaping : under, [](Node& node) { return node.settings.has(Modifier::cursor); });
  const Cursor cursor = chooser != nullptr          ? chooser->settings.choice(Modifier::cursor, Cursor::arrow)
                        : shaping != nullptr && at_ ? shaping->cursor(within(*shaping))
                                                    : Cursor::arrow;
  if (std::exchange(cursor_, cursor) != cursor) tree_.shell.set_cursor(cursor);
}

void Pointer::deliver(Node& node, PointerEvent event) {
  const Point at = at_ ? within(node) : Point{-1, -1};
  const Point inside = at - corner_of(node.content_box());
  event.x = at.x;
  event.y = at.y;
  node.emit(Modifier::on_pointer, WidgetPointerEvent{0, 0, event.action, inside.x, inside.y, event.button, event.clicks,
                                                     event.shift, event.control, event.alt, event.meta});
  // The host hears that its drag is over, but that is no click.
  if (event.action == PointerAction::release && !takes_input(node)) return;
  const bool is_for_bar = &node == bar_owner() && node.scroller() != nullptr && event.action != PointerAction::leave;
  is_for_bar ? node.scroller()->pointer(event) : node.pointer(event);
}

void Pointer::handle(const PointerEvent& event) {
  if (!all_finite(event.x, event.y)) return;
  const bool is_dragging = held_ != PointerButton::none;
  if (event.action != PointerAction::leave) at_ = {event.x, event.y};
  if (event.action == PointerAction::leave && !is_dragging) at_.reset();
  look_again();
  if (event.action == PointerAction::press && !is_dragging) return press(event);
  if (event.action == PointerAction::enter || event.action == PointerAction::leave) return;

  Node* target = !is_dragging ? hovered() : bar_owner() != nullptr ? bar_owner() : pressed();
  PointerEvent told = event;
  if (event.action == PointerAction::move) told.button = held_;
  const bool ends_drag = event.action == PointerAction::release && event.button == held_;
  const bool slid_to_item = !is_dragging && target != nullptr && target->widget == Widget::menu_item &&
                            target->layer() == tree_.overlays.top_popup() && has_slid_;
  has_slid_ = event.action == PointerAction::move;
  if (target != nullptr &&
      (ends_drag || (takes_input(*target) && (event.action == PointerAction::move || slid_to_item))))
    deliver(*target, told);
  if (!ends_drag) return;
  if (pressed() != nullptr) pressed()->repaint();
  pressed_ = {};
  held_ = PointerButton::none;
  look_again();
}

void Pointer::press(const PointerEvent& event) {
  has_slid_ = false;
  tree_.tooltip.hide();
  tree_.focus.set_visible(false);
  Node* under = deepest();
  if (under == nullptr) return tree_.overlays.close_popups();
  if (!under->is_enabled()) return;
  Node* target = bar_owner() != nullptr ? bar_owner() : hovered();
  const bool is_in_menu = target != nullptr && target->widget == Widget::menu_item;
  Node* taker = nearest(
      under, [&](Node& node) { return node.is_focusable() && (node.widget != Widget::split_pane || &node == target); });
  if (taker != nullptr && !is_in_menu && bar_owner() == nullptr) tree_.focus.set(taker);
  if (target != nullptr) deliver(*target, event);

  if (event.button == PointerButton::secondary && open_context_menu(*under, {event.x, event.y})) return;
  // What opened a menu lets go, so that the pointer can slide on to an item.
  if (tree_.overlays.has_popup() && (target == nullptr || target->layer() != tree_.overlays.top_popup())) return;
  held_ = event.button;
  pressed_ = hovered();
  if (pressed() != nullptr) pressed()->repaint();
}

void Pointer::handle(const WheelEvent& event) {
  if (!all_finite(event.x, event.y, event.across, event.down)) return;
  at_ = {event.x, event.y};
  tree_.tooltip.hide();
  nearest(deepest(), [&](Node& node) {
    if (node.settings.has(Modifier::on_wheel) && node.is_enabled()) {
      const Point at = within(node) - corner_of(node.content_box());
      node.emit(Modifier::on_wheel, WidgetWheelEvent{0, 0, at.x, at.y, event.across, event.down, event.shift,
                                                     event.control, event.alt, event.meta});
      return true;
    }
    const Point notches = event.shift ? Point{event.down, event.across}
                                      : Point{event.across * (node.is_right_to_left() ? -1 : 1), event.down};
    return node.scroller() != nullptr && node.scroller()->scroll_by(notches * kNotch);
  });
}

}  // namespace gesso::engine
