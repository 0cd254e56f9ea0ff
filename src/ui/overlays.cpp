#include "ui/overlays.h"

#include <ranges>

#include "ui/editor.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

constexpr double kDialogMargin = 24;
constexpr double kPopupMargin = 4;

bool is_opener_shown(const Node& popup) {
  return popup.parent == nullptr || (popup.parent->layer() != nullptr && popup.is_enabled());
}

}  // namespace

std::vector<Node*> Overlays::layers() const {
  std::vector<Node*> layers{&tree_.root()};
  for (const Dialog& dialog : dialogs_) {
    if (dialog.is_open) layers.push_back(dialog.node.get());
  }
  for (const Popup& popup : popups_) layers.push_back(popup.node.get());
  std::erase(layers, nullptr);
  return layers;
}

const Node* Overlays::open_bar() const {
  const Node* title = has_popup() ? first_popup()->container() : nullptr;
  const Node* bar = title != nullptr ? title->container() : nullptr;
  return bar != nullptr && bar->widget == Widget::menu_bar ? bar : nullptr;
}

Node& Overlays::scope() const {
  for (const Dialog& dialog : dialogs_ | std::views::reverse) {
    if (dialog.is_open && dialog.node.get() != nullptr) return *dialog.node.get();
  }
  return tree_.root();
}

bool Overlays::is_open(const Node& overlay) const {
  return std::ranges::any_of(dialogs_,
                             [&](const Dialog& each) { return each.is_open && each.node.get() == &overlay; }) ||
         std::ranges::any_of(popups_, [&](const Popup& each) { return each.node.get() == &overlay; });
}

void Overlays::update() {
  Node* returning = nullptr;
  for (Dialog& dialog : dialogs_ | std::views::reverse) {
    const bool is_joined = dialog.node.get() != nullptr && dialog.node.get()->is_inside(tree_.root());
    if (std::exchange(dialog.is_open, is_joined) == is_joined) continue;
    tree_.repaints.add_everything();
    tree_.request_layout();
    close_popups();
    if (is_joined) {
      tree_.focus.request_first();
      dialog.earlier_focus = tree_.focus.node();
    }
    if (!is_joined && dialog.earlier_focus.get() != nullptr) returning = dialog.earlier_focus.get();
  }
  if (returning != nullptr) return_focus(*returning);
  std::erase_if(dialogs_, [](const Dialog& dialog) { return dialog.node.get() == nullptr; });
  close_popups(
      std::ranges::find_if(
          popups_, [](const Popup& each) { return each.node.get() == nullptr || !is_opener_shown(*each.node.get()); }) -
      popups_.begin());
}

void Overlays::return_focus(Node& earlier) {
  tree_.focus.request_return(&earlier);
  // A dialog that came from the one that has closed will go back there too.
  for (Dialog& dialog : dialogs_) {
    const Node* own = dialog.earlier_focus.get();
    if (dialog.is_open && (own == nullptr || own->layer() == nullptr)) dialog.earlier_focus = &earlier;
  }
}

void Overlays::layout() {
  const Point window = tree_.root().size();
  for (Node* layer : layers()) {
    if (layer->widget != Widget::dialog) continue;
    const Point most = larger(window - Point{2, 2} * kDialogMargin, {});
    const Point size = layer->measure({{}, most, layer->container()->is_right_to_left()});
    layer->float_at({(window.x - size.x) / 2, (window.y - size.y) * 0.42});
  }
  for (const Popup& popup : popups_) {
    if (popup.node.get() != nullptr) place(*popup.node.get(), popup.at);
  }
}

void Overlays::place(Node& popup, std::optional<Point> at) const {
  const Node* holder = popup.container() != nullptr ? popup.container() : tree_.focus.node();
  if (holder == nullptr) holder = &tree_.root();
  const bool is_submenu = holder->container() != nullptr && holder->container()->widget == Widget::popup;
  const bool is_mirrored = holder->is_right_to_left();
  const Box room = tree_.root().bounds().grown(-kPopupMargin);
  const auto flip = [&](const Box& box) {
    return is_mirrored ? Box{room.left + room.right - box.right, box.top, room.left + room.right - box.left, box.bottom}
                       : box;
  };
  const Box anchor = flip(at ? box_at(*at, {}) : holder->window_box().grown(is_submenu ? 3 : 0, is_submenu ? 5 : 3));

  const double below = room.bottom - anchor.bottom;
  const double above = anchor.top - room.top;
  const Point most = larger({room.width(), at || is_submenu ? room.height() : std::max(below, above)}, {});
  const Point size = popup.measure(
      {{std::min(holder->widget == Widget::dropdown ? anchor.width() : 0, most.x), 0}, most, is_mirrored});
  Point corner{anchor.left, size.y <= below || size.y > above ? anchor.bottom : anchor.top - size.y};
  // It never lies under the pointer, where letting go would choose an item.
  if (is_submenu || at) corner.x = anchor.right + size.x <= room.right ? anchor.right : anchor.left - size.x;
  if (is_submenu) corner.y = anchor.top;
  corner = larger(smaller(corner, Point{room.right, room.bottom} - size), corner_of(room));
  popup.float_at(corner_of(flip(box_at(corner, size))));
}

void Overlays::open(Node& popup, std::optional<Point> at) {
  if (Editor* editor = tree_.focus.editor()) editor->finish_composing();
  popup.parent == nullptr ? close_popups() : close_beyond(*popup.parent);
  popups_.push_back({&popup, at});
  popup.repaint();
  if (Node* holder = popup.container()) holder->repaint();
  tree_.tooltip.hide();
  tree_.request_layout();
}

void Overlays::close_beyond(const Node& node) {
  const auto holder = std::ranges::find(popups_, node.layer(), [](const Popup& each) { return each.node.get(); });
  close_popups(holder == popups_.end() ? 0 : holder - popups_.begin() + 1);
}

void Overlays::close_popups(size_t kept) {
  for (; popups_.size() > kept; popups_.pop_back()) {
    Node* popup = popups_.back().node.get();
    if (popup == nullptr) continue;
    popup->repaint();
    if (Node* holder = popup->container()) holder->repaint();
  }
  if (highlighted() != nullptr && highlighted()->layer() == nullptr) highlight(nullptr);
}

void Overlays::highlight(Node* item) {
  if (item == highlighted()) return;
  for (Node* changed : {highlighted(), item}) {
    if (changed != nullptr) changed->repaint();
  }
  highlighted_ = item;
}

}  // namespace gesso::engine
