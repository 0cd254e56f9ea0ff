#include "ui/tree.h"

#include "ui/editor.h"
#include "ui/keyboard.h"
#include "ui/mutations.h"
#include "ui/painter.h"
#include "ui/transaction.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

// A list needs two rounds to get its rows. A host that never settles goes on in the next frame.
constexpr int kMostRounds = 16;

}  // namespace

Tree::Tree(Shell& window) : shell(window) {
  root_ = (nodes_[GESSO_ROOT_NODE] = new_node({*this, GESSO_ROOT_NODE, Widget::window})).get();
  update_theme();
}

Tree::~Tree() = default;

Node* Tree::find(uint32_t id) const {
  const auto found = nodes_.find(id);
  return found == nodes_.end() ? nullptr : found->second.get();
}

std::optional<Error> Tree::apply(std::span<const std::byte> batch) {
  finish_commit();
  return apply_mutations(*this, batch);
}

void Tree::commit(std::unique_ptr<Transaction> transaction) try {
  transaction->commit();
} catch (const std::bad_alloc&) {
  unfinished_ = std::move(transaction);
  start_afresh();
}

void Tree::finish_commit() {
  if (unfinished_ != nullptr) commit(std::move(unfinished_));
  if (unfinished_ != nullptr) throw std::bad_alloc();
}

void Tree::set_size(Point size) {
  if (std::exchange(size_, size) != size) request_layout();
}

void Tree::set_system_dark(bool is_dark) {
  is_system_dark_ = is_dark;
  update_theme();
}

void Tree::update_theme() {
  const auto colors = [&] { return std::pair(theme[ColorRole::text], theme[ColorRole::accent]); };
  const auto before = colors();
  const Appearance wanted = root_->settings.choice(Prop::appearance, Appearance::system);
  theme.set(wanted == Appearance::system ? is_system_dark_ : wanted == Appearance::dark,
            theme.color(root_->settings.find(Prop::accent)));
  if (colors() == before) return;
  repaints.add_everything();
  // Text keeps the colors of its spans in its layout.
  for (const auto& [id, node] : nodes_) {
    if (node->widget == Widget::span) node->settings_changed(true);
  }
}

void Tree::layout() try {
  finish_commit();
  if (std::exchange(is_in_doubt_, false)) {
    repaints.add_everything();
    for (const auto& [id, node] : nodes_) node->settings_changed(true);
  }
  for (int round = 0; round < kMostRounds && std::exchange(needs_layout_, false); ++round) {
    root_->measure({size_, size_});
    overlays.layout();
  }
} catch (const std::bad_alloc&) {
  start_afresh();
  throw;
}

void Tree::queue(Node& node, SettingName handler, Event event) {
  if (!is_probing) queued_.push_back({&node, handler, std::move(event)});
}

/// The handler and a field's text are looked up only now, as the host may have replaced them since.
bool Tree::send_now(Node& node, SettingName handler, Event event) {
  if (!node.settings.has(handler)) return false;
  if (auto* changed = std::get_if<TextChangedEvent>(&event)) changed->text = node.text();
  std::visit(
      [&](auto& any) {
        if constexpr (requires { any.handler; }) any.handler = static_cast<uint32_t>(node.settings.number(handler));
      },
      event);
  return shell.send(std::move(event));
}

void Tree::settle() {
  for (int round = 0; round < kMostRounds; ++round) {
    layout();
    focus.settle();
    if (queued_.empty() && !needs_layout_) return;
    for (Queued& each : std::exchange(queued_, {})) {
      if (Node* node = each.node.get()) send_now(*node, each.handler, std::move(each.event));
    }
  }
  layout();
}

void Tree::act(const std::function<void()>& action) {
  settle();
  action();
  settle();
  update_text_input();
}

bool Tree::handle(const Event& event) {
  bool is_used = false;
  act([&] {
    Editor* editor = focus.editor();
    if (const auto* key = std::get_if<KeyEvent>(&event)) is_used = route_key(*this, *key);
    if (const auto* moved = std::get_if<PointerEvent>(&event)) pointer.handle(*moved);
    if (const auto* wheel = std::get_if<WheelEvent>(&event)) pointer.handle(*wheel);
    if (const auto* window = std::get_if<FocusEvent>(&event)) focus.set_window_active(window->focused);
    if (!std::holds_alternative<TextEvent>(event) && !std::holds_alternative<CompositionEvent>(event)) return;
    if (editor == nullptr || overlays.has_popup()) return;
    if (const auto* typed = std::get_if<TextEvent>(&event)) editor->type(valid_utf8(typed->text));
    if (const auto* marked = std::get_if<CompositionEvent>(&event))
      editor->compose(valid_utf8(marked->text), marked->caret);
  });
  return is_used;
}

void Tree::update_text_input() {
  std::optional<TextInput> input;
  if (const Editor* editor = focus.editor(); editor != nullptr && editor->rules.is_editable)
    input = {moved(editor->caret_box(), focus.node()->window_corner()), focus.node()->text_block()->is_masked()};
  if (std::exchange(text_input_, input) != input) shell.set_text_input(input);
}

uint64_t Tree::due() const { return needs_layout_ || !queued_.empty() ? 0 : std::min(repaints.due(), tooltip.due()); }

std::vector<Box> Tree::prepare(uint64_t now) {
  now_ = std::max(now_, now);
  act([&] { pointer.look_again(); });
  tooltip.advance();
  return repaints.take(now_);
}

void Tree::paint(Scene& scene, double scale, const PixelBox& pixels) {
  layout();
  scene.builder.save();
  scene.builder.clip_round_rect(Rect::of(pixels.as<double>()), 0, ClipMode::intersect);
  scene.builder.clear(theme[ColorRole::background]);
  Painter painter(scene, *this, scale);
  for (Node* layer : overlays.layers()) painter.paint_layer(*layer);
  tooltip.paint(painter);
  scene.builder.restore();
}

}  // namespace gesso::engine
