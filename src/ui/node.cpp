#include "ui/node.h"

#include <atomic>

#include "ui/keys.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

std::atomic<uint64_t> last_serial = 0;

}  // namespace

Node::Node(Identity identity) : tree(identity.tree), id(identity.id), widget(identity.widget), serial(++last_serial) {
  if (rule_of(widget).has(Prop::text)) label_ = std::make_unique<TextBlock>(tree.paragraphs);
}

Node::~Node() = default;

/// `moves_it` says that its parent has to place it anew, whatever its size.
void Node::settings_changed(bool moves_it) {
  update();
  request_layout();
  repaint();
  if (moves_it) relayout_container();
  if (&content() != this) content().request_layout();  // What it is in may be new.
}

void Node::children_changed() {
  for (uint32_t i = 0; i < children.size(); ++i) {
    // In a box, the order alone changes what shows.
    if (std::exchange(children[i]->index, i) != i) tree.repaints.add(*children[i]);
  }
  update();
  request_layout();
  if (label_ != nullptr) repaint();
  tree.semantics.note_children(*this);
  if (widget != Widget::component) return;
  relayout_container();
  // A component shows only while it holds something.
  for (Node* each = this; each != nullptr && each->widget == Widget::component; each = each->parent) each->repaint();
}

void Node::relayout_container() {
  for (Node* above = parent; above != nullptr; above = above->parent) {
    above->request_layout();
    if (above->widget != Widget::component) return;
  }
}

std::string_view Node::text() const { return label_ == nullptr ? std::string_view() : label_->text(); }

void Node::set_text(std::string_view text) {
  label_->set_text(text);
  settings_changed(false);
}

void Node::append_text(std::string_view text) {
  label_->replace({label_->text().size(), label_->text().size()}, text);
  settings_changed(false);
}

Node& Node::content() {
  Node* node = this;
  while (node->widget == Widget::component && !node->children.empty()) node = node->children.front();
  return *node;
}

Node* Node::container() const {
  Node* node = parent;
  while (node != nullptr && node->widget == Widget::component) node = node->parent;
  return node;
}

Node* Node::popup() const {
  return !children.empty() && children.back()->content().widget == Widget::popup ? &children.back()->content()
                                                                                 : nullptr;
}

bool Node::is_inside(const Node& ancestor) const {
  const Node* node = this;
  while (node != nullptr && node != &ancestor) node = node->parent;
  return node != nullptr;
}

bool Node::takes_room() {
  const Node& shown = content();
  return !shown.floats() && shown.widget != Widget::component && shown.widget != Widget::span;
}

bool Node::is_enabled() const {
  return !settings.flag(Modifier::disabled) && (parent == nullptr || parent->is_enabled());
}

const Node* Node::layer() const {
  const Node* node = this;
  while (!node->floats() && node->parent != nullptr) node = node->parent;
  return node->widget == Widget::window || tree.overlays.is_open(*node) ? node : nullptr;
}

void Node::repaint() {
  tree.repaints.add(*this);
  tree.semantics.note(*this);
}

Look Node::look() { return {.shows_touch = is_pressable()}; }

void Node::pointer(const PointerEvent& event) {
  const bool is_click = event.action == PointerAction::release && event.button == PointerButton::primary;
  if (is_click && is_pressable() && holds(bounds(), {event.x, event.y})) activate();
}

bool Node::key_pressed(const KeyEvent& key) {
  if (!is_pressable() || tree.focus.node() != this || !is_plain(key) || !(is_enter(key) || key.key == "Space"))
    return false;
  if (!key.repeated) activate();
  return true;
}

void Node::emit(SettingName handler, Event event) {
  if (settings.has(handler)) tree.queue(*this, handler, std::move(event));
}

Theme& Node::theme() const { return tree.theme; }

Point Node::measure_label(TypeRole role, double most_width) { return label_->layout_line(theme(), role, most_width); }

}  // namespace gesso::engine
