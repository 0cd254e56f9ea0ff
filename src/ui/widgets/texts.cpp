// Text to read, and text to edit.

#include <ranges>

#include "ui/editor.h"
#include "ui/keys.h"
#include "ui/painter.h"
#include "ui/scroller.h"
#include "ui/tree.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

TextAlign align_of(const Node& node) {
  const TextAlign align = node.settings.choice(Prop::text_align, TextAlign::start);
  if (!node.is_right_to_left()) return align;
  return align == TextAlign::start ? TextAlign::right : align == TextAlign::end ? TextAlign::left : align;
}

class Text final : public Node {
 public:
  using Node::Node;

  Editor* editor() override { return editor_.get(); }
  bool wants_pointer(Point at) override { return editor_ != nullptr || Node::wants_pointer(at); }
  Cursor cursor(Point /*at*/) override { return editor_ != nullptr ? Cursor::text : Cursor::arrow; }
  void pointer(const PointerEvent& event) override {
    if (editor_ != nullptr) editor_->pointer(event);
    Node::pointer(event);
  }

  bool key_pressed(const KeyEvent& key) override {
    return (editor_ != nullptr && (key.shift || holds_command(key)) && editor_->key_pressed(key)) ||
           Node::key_pressed(key);
  }

  std::string_view text() const override { return std::string_view(label().text()).substr(0, own_size_); }
  void set_text(std::string_view text) override { replace_own({0, own_size_}, text); }
  void append_text(std::string_view text) override { replace_own({own_size_, own_size_}, text); }

  void describe(Semantics& semantics) override {
    const TypeRole role = settings.choice(Prop::type, TypeRole::body);
    semantics.role = role == TypeRole::heading || role == TypeRole::title ? Role::heading : Role::text;
  }

  void paint(Painter& painter) override {
    if (editor_ == nullptr) return label().paint(painter, corner_of(content_box()), painter.color());
    editor_->paint(painter);
  }

 private:
  bool shows_floating_children() const override { return true; }

  bool takes_focus() override { return editor_ != nullptr || is_pressable(); }

  void update() override {
    if (!settings.flag(Prop::selectable)) editor_.reset();
    if (settings.flag(Prop::selectable) && editor_ == nullptr) editor_ = std::make_unique<Editor>(*this, [] {});
  }

  void replace(Range range, std::string_view with) {
    if (editor_ != nullptr)
      return range.start == label().text().size() ? editor_->host_appends(with) : editor_->host_replaces(range, with);
    tree.semantics.note_edit(*this, range, with);
    label().replace(range, with);
    repaint();
  }

  void replace_own(Range range, std::string_view with) {
    replace(range, with);
    own_size_ = range.start + with.size();
    request_layout();
  }

  TextBlock::Run run_of(const Settings& source, const Type& type) const {
    const auto is_set = [&](Prop name) { return source.number(name, settings.number(name)) != 0; };
    return {theme().font(type), type.size, {}, 0, is_set(Prop::underline), is_set(Prop::strike_through)};
  }

  /// The text of spans follows its own in the block.
  void add_spans(TextBlock::Style& style, const Type& type) {
    std::string after;
    for (Node* child : children) {
      const Node& span = child->content();
      if (span.widget != Widget::span || span.text().empty()) continue;
      style.runs.back().end = own_size_ + after.size();
      if (style.runs.back().end == 0) style.runs.clear();
      TextBlock::Run& run = style.runs.emplace_back(run_of(span.settings, theme().type(span.settings, type)));
      run.color = theme().color(span.settings.find(Modifier::color));
      run.background = theme().color(span.settings.find(Modifier::background)).value_or(0);
      after += span.text();
    }
    if (after != std::string_view(label().text()).substr(own_size_)) replace({own_size_, label().text().size()}, after);
  }

  Point arrange(const Constraints& inner) override {
    const Type type = theme().type(settings, theme().type(TypeRole::body));
    TextBlock::Style style = TextBlock::Style::of(theme(), type);
    style.runs = {run_of(settings, type)};
    style.align = align_of(*this);
    style.max_lines = std::max(settings.index(Prop::max_lines), 0);
    add_spans(style, type);
    if (label().set_style(std::move(style))) repaint();
    const Point size = fit_or_clip(inner, label().layout(inner.most.x));
    label().set_width(size.x);
    if (editor_ != nullptr) editor_->origin = {is_right_to_left() ? padding().end : padding().start, padding().top};
    return size;
  }

  size_t own_size_ = 0;
  std::unique_ptr<Editor> editor_;
};

class TextField final : public Node {
 public:
  using Node::Node;

  Editor* editor() override { return &editor_; }
  Scroller* scroller() override { return is_multiline() ? &scroller_ : nullptr; }
  bool wants_pointer(Point /*at*/) override { return true; }
  Cursor cursor(Point /*at*/) override { return Cursor::text; }
  void pointer(const PointerEvent& event) override {
    editor_.pointer(event);
    Node::pointer(event);
  }
  std::string_view text() const override { return editor_.typed_text(); }

  void append_text(std::string_view more) override {
    editor_.host_appends(more);
    has_grown_ = true;
  }

  void set_text(std::string_view wanted) override {
    const std::string_view now = text();
    if (!is_being_edited_) {
      editor_.host_replaces({0, now.size()}, wanted);
      const size_t at = is_multiline() ? 0 : wanted.size();
      return editor_.select(at, {at});
    }
    // The host has amended an edit, so the caret stays by what did not change.
    size_t same = std::ranges::mismatch(now | std::views::reverse, wanted | std::views::reverse).in1 - now.rbegin();
    same = std::min(same, now.size() - std::min(editor_.caret().offset, now.size()));
    while (same > 0 && !starts_character(now[now.size() - same])) --same;
    editor_.host_replaces({0, now.size() - same}, wanted.substr(0, wanted.size() - same));
  }

  bool key_pressed(const KeyEvent& key) override {
    const bool submits = is_enter(key) && (!is_multiline() || holds_command(key)) && settings.has(Prop::on_submit);
    if (submits) emit(Prop::on_submit, SubmitEvent{.text = std::string(text())});
    return submits || (is_multiline() && !editor_.rules.is_editable && !key.shift && scroller_.key_pressed(key)) ||
           editor_.key_pressed(key);
  }

  void describe(Semantics& semantics) override {
    semantics.role = label().is_masked() ? Role::password_field : Role::text_field;
    semantics.name = settings.text(Prop::placeholder);
    semantics.is_invalid = settings.flag(Prop::invalid);
  }

  Look look() override {
    const bool is_lit = tree.focus.node() == this && editor_.rules.is_editable;
    const uint32_t border = settings.flag(Prop::invalid)     ? theme()[ColorRole::danger]
                            : is_lit                         ? theme()[ColorRole::accent]
                            : tree.pointer.hovered() == this ? theme()[ColorRole::outline]
                                                             : theme().control_border();
    return {theme()[ColorRole::surface], border, is_lit ? 2.0 : 1.0,        radius_of(ShapeRole::medium), 0,
            theme()[ColorRole::text],    false,  !editor_.rules.is_editable};
  }

  void paint(Painter& painter) override {
    is_being_edited_ = false;
    const Box room = content_box();
    if (settings.has(Prop::icon))
      painter.icon(settings.choice(Prop::icon, Icon::search),
                   square_around(center(mirrored({19, room.top, 19, room.top + line_height_})), 16),
                   painter[ColorRole::muted]);
    painter.clipped(Box{room.left - 1, 0, room.right + 2, size().y}.intersection(bounds().grown(-1, -3)), 0, [&] {
      if (label().text().empty())
        hint_.paint_in(painter, {room.left, room.top, room.right, room.top + line_height_}, painter[ColorRole::muted],
                       is_right_to_left());
      editor_.paint(painter);
    });
    if (is_multiline()) scroller_.paint(painter);
  }

 private:
  static constexpr double kUsualWidth = 198;
  static constexpr int kUsualLines = 4;

  bool is_multiline() const { return editor_.rules.is_multiline; }
  bool takes_focus() override { return true; }
  Insets usual_padding(const Constraints& /*own*/) override {
    return {settings.has(Prop::icon) ? 35.0 : 11.0, 7, 11, 7};
  }

  void update() override {
    if (settings.flag(Prop::read_only)) editor_.finish_composing();
    if (label().is_masked() && !settings.flag(Prop::password)) editor_.forget_history();
    editor_.rules = {!settings.flag(Prop::read_only), settings.flag(Prop::multiline)};
    hint_.set_text(settings.text(Prop::placeholder));
  }

  void edited() {
    is_being_edited_ = true;
    emit(Prop::on_text, TextChangedEvent{});
    emit(Prop::on_edit, ClickEvent{});
  }

  Point arrange(const Constraints& inner) override {
    const Type type = theme().type(settings, theme().type(TypeRole::body));
    TextBlock::Style style = TextBlock::Style::of(theme(), type);
    style.align = align_of(*this);
    style.is_masked = settings.flag(Prop::password);
    label().set_style(std::move(style));
    line_height_ = type.line_height();
    const Point view = inner.fit({kUsualWidth, line_height_ * (is_multiline() ? kUsualLines : 1)});
    hint_.layout_line(theme(), TypeRole::body, view.x);
    if (!tree.is_probing) scroll_text(view);
    return view;
  }

  void scroll_text(Point view) {
    const bool shows_caret = editor_.take_move();
    const bool has_left_top = std::exchange(has_grown_, false) || scroller_.offset().y > 0;
    const bool follows_end =
        !shows_caret && !editor_.rules.is_editable && is_multiline() && scroller_.is_at_end() && has_left_top;
    const std::optional<size_t> wanted = shows_caret   ? editor_.caret().offset
                                         : follows_end ? std::optional(label().text().size())
                                                       : std::nullopt;
    Point offset = scroller_.offset();
    offset.y = label().layout_near(is_multiline() ? view.x : INFINITY, offset.y, view.y, wanted);
    label().set_width(view.x);
    // There is room for the caret after the last letter.
    const Point content = label().size() + Point{is_multiline() || label().size().x <= view.x ? 0.0 : 1.0, 0};
    if (shows_caret) offset = Scroller::revealing(label().caret_box(editor_.caret()), view, offset);
    if (follows_end) offset.y = content.y;
    scroller_.lay_out({is_multiline() ? view.x : content.x, content.y}, view, offset);
    const double spare = is_multiline() ? 0 : std::max(view.y - content.y, 0.0);
    editor_.origin =
        Point{is_right_to_left() ? padding().end : padding().start, padding().top + spare / 2} - scroller_.offset();
  }

  Editor editor_{*this, [this] { edited(); }};
  Scroller scroller_{*this};
  TextBlock hint_{tree.paragraphs};
  double line_height_ = 0;
  bool is_being_edited_ = false;
  bool has_grown_ = false;
};

}  // namespace

std::shared_ptr<Node> new_text(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::text: return std::make_shared<Text>(identity);
    case Widget::text_field: return std::make_shared<TextField>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
