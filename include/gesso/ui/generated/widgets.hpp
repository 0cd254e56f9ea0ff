// Generated from schema/ by `./dev generate`. Do not edit.
// A class and a factory for each widget. Setters change a view, and return it to be moved from.
#pragma once

#include "gesso/ui/view.hpp"

namespace gesso::ui {

/// The modifiers, which all widgets have.
template <class Self>
class Modifiers : public Describer<Self> {
 public:
  using Describer<Self>::Describer;

  /// Room inside all its edges.
  Self&& padding(double value) { return this->set(Modifier::padding, Value::of_number(value)); }
  Self&& padding(SpaceRole value) { return this->set(Modifier::padding, Value::of_role(value)); }

  /// Room inside its sides.
  Self&& padding_x(double value) { return this->set(Modifier::padding_x, Value::of_number(value)); }
  Self&& padding_x(SpaceRole value) { return this->set(Modifier::padding_x, Value::of_role(value)); }

  /// Room inside its top and bottom.
  Self&& padding_y(double value) { return this->set(Modifier::padding_y, Value::of_number(value)); }
  Self&& padding_y(SpaceRole value) { return this->set(Modifier::padding_y, Value::of_role(value)); }

  /// Room inside the side where lines start.
  Self&& padding_start(double value) { return this->set(Modifier::padding_start, Value::of_number(value)); }
  Self&& padding_start(SpaceRole value) { return this->set(Modifier::padding_start, Value::of_role(value)); }

  /// Room inside the side where lines end.
  Self&& padding_end(double value) { return this->set(Modifier::padding_end, Value::of_number(value)); }
  Self&& padding_end(SpaceRole value) { return this->set(Modifier::padding_end, Value::of_role(value)); }

  /// Room inside its top.
  Self&& padding_top(double value) { return this->set(Modifier::padding_top, Value::of_number(value)); }
  Self&& padding_top(SpaceRole value) { return this->set(Modifier::padding_top, Value::of_role(value)); }

  /// Room inside its bottom.
  Self&& padding_bottom(double value) { return this->set(Modifier::padding_bottom, Value::of_number(value)); }
  Self&& padding_bottom(SpaceRole value) { return this->set(Modifier::padding_bottom, Value::of_role(value)); }

  /// Its width, padding included, as far as its parent allows.
  Self&& width(double value) { return this->set(Modifier::width, Value::of_number(value)); }

  /// Its height, padding included, as far as its parent allows.
  Self&& height(double value) { return this->set(Modifier::height, Value::of_number(value)); }

  /// Its least width.
  Self&& min_width(double value) { return this->set(Modifier::min_width, Value::of_number(value)); }

  /// Its greatest width.
  Self&& max_width(double value) { return this->set(Modifier::max_width, Value::of_number(value)); }

  /// Its least height.
  Self&& min_height(double value) { return this->set(Modifier::min_height, Value::of_number(value)); }

  /// Its greatest height.
  Self&& max_height(double value) { return this->set(Modifier::max_height, Value::of_number(value)); }

  /// Whether it is as wide as it may be.
  Self&& fill_width(bool value = true) { return this->set(Modifier::fill_width, Value::of_flag(value)); }

  /// Whether it is as high as it may be.
  Self&& fill_height(bool value = true) { return this->set(Modifier::fill_height, Value::of_flag(value)); }

  /// Its width over its height.
  Self&& aspect_ratio(double value) { return this->set(Modifier::aspect_ratio, Value::of_number(value)); }

  /// Its share of the length that a row or column has left.
  Self&& weight(double value) { return this->set(Modifier::weight, Value::of_number(value)); }

  /// Where it lies across a column or box.
  Self&& align_x(Alignment value) { return this->set(Modifier::align_x, Value::of_choice(value)); }

  /// Where it lies down a row or box.
  Self&& align_y(Alignment value) { return this->set(Modifier::align_y, Value::of_choice(value)); }

  /// Moves it along the line, and leaves its siblings where they are.
  Self&& offset_x(double value) { return this->set(Modifier::offset_x, Value::of_number(value)); }

  /// Moves it down, and leaves its siblings where they are.
  Self&& offset_y(double value) { return this->set(Modifier::offset_y, Value::of_number(value)); }

  /// The side that it and all inside it start from.
  Self&& direction(TextDirection value) { return this->set(Modifier::direction, Value::of_choice(value)); }

  /// The color behind it.
  Self&& background(Color value) { return this->set(Modifier::background, Value::of_color(value)); }
  Self&& background(ColorRole value) { return this->set(Modifier::background, Value::of_role(value)); }

  /// The color of the text and icons in it.
  Self&& color(Color value) { return this->set(Modifier::color, Value::of_color(value)); }
  Self&& color(ColorRole value) { return this->set(Modifier::color, Value::of_role(value)); }

  /// The color of a line inside its edge.
  Self&& border(Color value) { return this->set(Modifier::border, Value::of_color(value)); }
  Self&& border(ColorRole value) { return this->set(Modifier::border, Value::of_role(value)); }

  /// The width of that line. The default is 1.
  Self&& border_width(double value) { return this->set(Modifier::border_width, Value::of_number(value)); }

  /// The radius of its corners.
  Self&& radius(double value) { return this->set(Modifier::radius, Value::of_number(value)); }
  Self&& radius(ShapeRole value) { return this->set(Modifier::radius, Value::of_role(value)); }

  /// How far it is raised.
  Self&& shadow(double value) { return this->set(Modifier::shadow, Value::of_number(value)); }

  /// Whether what is inside it is cut to its shape.
  Self&& clip(bool value = true) { return this->set(Modifier::clip, Value::of_flag(value)); }

  /// Its opacity, from 0 to 1.
  Self&& alpha(double value) { return this->set(Modifier::alpha, Value::of_number(value)); }

  /// Whether it and all inside it are dimmed and take no input.
  Self&& disabled(bool value = true) { return this->set(Modifier::disabled, Value::of_flag(value)); }

  /// Whether it can take the focus.
  Self&& focusable(bool value = true) { return this->set(Modifier::focusable, Value::of_flag(value)); }

  /// Whether it takes the focus when it is made.
  Self&& autofocus(bool value = true) { return this->set(Modifier::autofocus, Value::of_flag(value)); }

  /// The look of the pointer over it.
  Self&& cursor(Cursor value) { return this->set(Modifier::cursor, Value::of_choice(value)); }

  /// What shows when the pointer rests on it.
  Self&& tooltip(std::string value) { return this->set(Modifier::tooltip, Value::of_text(std::move(value))); }

  /// What it is to a screen reader.
  Self&& role(Role value) { return this->set(Modifier::role, Value::of_choice(value)); }

  /// Its name to a screen reader.
  Self&& label(std::string value) { return this->set(Modifier::label, Value::of_text(std::move(value))); }

  /// Runs when it is clicked, or gets Enter or Space.
  Self&& on_click(std::function<void()> value) { return this->set(Modifier::on_click, detail::action(std::move(value))); }

  /// Is told when it gains or loses the focus.
  Self&& on_focus(std::function<void(bool)> value) { return this->set(Modifier::on_focus, detail::focus_handler(std::move(value))); }

  /// Gets what the pointer does over it, and while it is dragged from it.
  Self&& on_pointer(std::function<void(const WidgetPointerEvent&)> value) { return this->set(Modifier::on_pointer, detail::pointer_handler(std::move(value))); }

  /// Gets turns of the wheel over it.
  Self&& on_wheel(std::function<void(const WidgetWheelEvent&)> value) { return this->set(Modifier::on_wheel, detail::wheel_handler(std::move(value))); }

  /// Gets keys before the focused widget inside it does, and says whether it consumed them.
  Self&& on_key(std::function<bool(const WidgetKeyEvent&)> value) { return this->set(Modifier::on_key, detail::key_handler(std::move(value))); }

  /// Is told its size, at first and after each change.
  Self&& on_size(std::function<void(const WidgetSizeEvent&)> value) { return this->set(Modifier::on_size, detail::size_handler(std::move(value))); }
};

/// The root, which the engine makes. Its child fills it.
class WindowView : public Modifiers<WindowView> {
 public:
  WindowView() : Modifiers(Widget::window) {}

  using Describer::add;

  /// Light or dark.
  WindowView&& appearance(Appearance value) { return this->set(Prop::appearance, Value::of_choice(value)); }

  /// The color of what is chosen, in place of the theme's.
  WindowView&& accent(Color value) { return this->set(Prop::accent, Value::of_color(value)); }
};

/// Holds the one child that a component describes, if any, and adds nothing to it.
class ComponentView : public Modifiers<ComponentView> {
 public:
  ComponentView() : Modifiers(Widget::component) {}

  using Describer::add;
};

/// Children side by side.
class RowView : public Modifiers<RowView> {
 public:
  RowView() : Modifiers(Widget::row) {}

  using Describer::add;

  /// The distance between its children.
  RowView&& gap(double value) { return this->set(Prop::gap, Value::of_number(value)); }
  RowView&& gap(SpaceRole value) { return this->set(Prop::gap, Value::of_role(value)); }

  /// Where its spare length goes.
  RowView&& arrange(Arrangement value) { return this->set(Prop::arrange, Value::of_choice(value)); }

  /// Where its children lie, unless they say otherwise.
  RowView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline RowView row(Content auto&&... children) {
  return RowView().add(std::forward<decltype(children)>(children)...);
}

/// Children one under another.
class ColumnView : public Modifiers<ColumnView> {
 public:
  ColumnView() : Modifiers(Widget::column) {}

  using Describer::add;

  /// The distance between its children.
  ColumnView&& gap(double value) { return this->set(Prop::gap, Value::of_number(value)); }
  ColumnView&& gap(SpaceRole value) { return this->set(Prop::gap, Value::of_role(value)); }

  /// Where its spare length goes.
  ColumnView&& arrange(Arrangement value) { return this->set(Prop::arrange, Value::of_choice(value)); }

  /// Where its children lie, unless they say otherwise.
  ColumnView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline ColumnView column(Content auto&&... children) {
  return ColumnView().add(std::forward<decltype(children)>(children)...);
}

/// Children side by side, on as many lines as they need.
class FlowRowView : public Modifiers<FlowRowView> {
 public:
  FlowRowView() : Modifiers(Widget::flow_row) {}

  using Describer::add;

  /// The distance between its children.
  FlowRowView&& gap(double value) { return this->set(Prop::gap, Value::of_number(value)); }
  FlowRowView&& gap(SpaceRole value) { return this->set(Prop::gap, Value::of_role(value)); }

  /// Where its children lie, unless they say otherwise.
  FlowRowView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline FlowRowView flow_row(Content auto&&... children) {
  return FlowRowView().add(std::forward<decltype(children)>(children)...);
}

/// Children one over another.
class BoxView : public Modifiers<BoxView> {
 public:
  BoxView() : Modifiers(Widget::box) {}

  using Describer::add;

  /// Where its children lie, unless they say otherwise.
  BoxView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline BoxView box(Content auto&&... children) {
  return BoxView().add(std::forward<decltype(children)>(children)...);
}

/// Empty room. With no size of its own it takes what a row or column has left.
class SpacerView : public Modifiers<SpacerView> {
 public:
  SpacerView() : Modifiers(Widget::spacer) {}
};

inline SpacerView spacer() {
  return SpacerView();
}

/// Shows part of a child that is larger than it.
class ScrollAreaView : public Modifiers<ScrollAreaView> {
 public:
  ScrollAreaView() : Modifiers(Widget::scroll_area) {}

  using Describer::add;

  /// Which way it scrolls, or its panes follow each other.
  ScrollAreaView&& axis(Axis value) { return this->set(Prop::axis, Value::of_choice(value)); }
};

inline ScrollAreaView scroll_area(Content auto&&... children) {
  return ScrollAreaView().add(std::forward<decltype(children)>(children)...);
}

/// Two children, with a line between them that can be dragged.
class SplitPaneView : public Modifiers<SplitPaneView> {
 public:
  SplitPaneView() : Modifiers(Widget::split_pane) {}

  using Describer::add;

  /// Which way it scrolls, or its panes follow each other.
  SplitPaneView&& axis(Axis value) { return this->set(Prop::axis, Value::of_choice(value)); }

  /// The first pane's share, from 0 to 1, until the user drags it.
  SplitPaneView&& split(double value) { return this->set(Prop::split, Value::of_number(value)); }

  /// Gets the value that the user asks for.
  SplitPaneView&& on_change(std::function<void(double)> value) { return this->set(Prop::on_change, detail::number_handler(std::move(value))); }
};

inline SplitPaneView split_pane(Content auto&&... children) {
  return SplitPaneView().add(std::forward<decltype(children)>(children)...);
}

/// A column on a raised surface.
class CardView : public Modifiers<CardView> {
 public:
  CardView() : Modifiers(Widget::card) {}

  using Describer::add;

  /// The distance between its children.
  CardView&& gap(double value) { return this->set(Prop::gap, Value::of_number(value)); }
  CardView&& gap(SpaceRole value) { return this->set(Prop::gap, Value::of_role(value)); }

  /// Where its spare length goes.
  CardView&& arrange(Arrangement value) { return this->set(Prop::arrange, Value::of_choice(value)); }

  /// Where its children lie, unless they say otherwise.
  CardView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline CardView card(Content auto&&... children) {
  return CardView().add(std::forward<decltype(children)>(children)...);
}

/// A title, and then its children at the far end.
class TopAppBarView : public Modifiers<TopAppBarView> {
 public:
  TopAppBarView() : Modifiers(Widget::top_app_bar) {}

  using Describer::add;

  /// What it says.
  TopAppBarView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Its symbol.
  TopAppBarView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }
};

inline TopAppBarView top_app_bar(std::string text, Content auto&&... children) {
  return TopAppBarView().text(std::move(text)).add(std::forward<decltype(children)>(children)...);
}

/// A thin line, across a column or down a row.
class DividerView : public Modifiers<DividerView> {
 public:
  DividerView() : Modifiers(Widget::divider) {}
};

inline DividerView divider() {
  return DividerView();
}

/// Text to read. Its children are spans, which follow its own text.
class TextView : public Modifiers<TextView> {
 public:
  TextView() : Modifiers(Widget::text) {}

  using Describer::add;

  /// What it says.
  TextView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// The size and weight of its text.
  TextView&& type(TypeRole value) { return this->set(Prop::type, Value::of_choice(value)); }

  /// The font of its text.
  TextView&& font(const Font& value) { return this->set(Prop::font, Value::of_resource(value)); }

  /// The size of its text.
  TextView&& font_size(double value) { return this->set(Prop::font_size, Value::of_number(value)); }

  /// 400 is regular and 700 is bold.
  TextView&& font_weight(double value) { return this->set(Prop::font_weight, Value::of_number(value)); }

  /// Whether its text slants.
  TextView&& italic(bool value = true) { return this->set(Prop::italic, Value::of_flag(value)); }

  /// Whether its text has a line under it.
  TextView&& underline(bool value = true) { return this->set(Prop::underline, Value::of_flag(value)); }

  /// Whether its text has a line through it.
  TextView&& strike_through(bool value = true) { return this->set(Prop::strike_through, Value::of_flag(value)); }

  /// Where its lines lie across its width.
  TextView&& text_align(TextAlign value) { return this->set(Prop::text_align, Value::of_choice(value)); }

  /// Text past this many lines gives way to an ellipsis.
  TextView&& max_lines(int value) { return this->set(Prop::max_lines, Value::of_number(value)); }

  /// Whether its text can be selected and copied.
  TextView&& selectable(bool value = true) { return this->set(Prop::selectable, Value::of_flag(value)); }
};

inline TextView text(std::string text, Content auto&&... children) {
  return TextView().text(std::move(text)).add(std::forward<decltype(children)>(children)...);
}

/// Part of a text, with a style of its own.
class SpanView : public Modifiers<SpanView> {
 public:
  SpanView() : Modifiers(Widget::span) {}

  /// What it says.
  SpanView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// The size and weight of its text.
  SpanView&& type(TypeRole value) { return this->set(Prop::type, Value::of_choice(value)); }

  /// The font of its text.
  SpanView&& font(const Font& value) { return this->set(Prop::font, Value::of_resource(value)); }

  /// The size of its text.
  SpanView&& font_size(double value) { return this->set(Prop::font_size, Value::of_number(value)); }

  /// 400 is regular and 700 is bold.
  SpanView&& font_weight(double value) { return this->set(Prop::font_weight, Value::of_number(value)); }

  /// Whether its text slants.
  SpanView&& italic(bool value = true) { return this->set(Prop::italic, Value::of_flag(value)); }

  /// Whether its text has a line under it.
  SpanView&& underline(bool value = true) { return this->set(Prop::underline, Value::of_flag(value)); }

  /// Whether its text has a line through it.
  SpanView&& strike_through(bool value = true) { return this->set(Prop::strike_through, Value::of_flag(value)); }
};

inline SpanView span(std::string text) {
  return SpanView().text(std::move(text));
}

/// Text to edit.
class TextFieldView : public Modifiers<TextFieldView> {
 public:
  TextFieldView() : Modifiers(Widget::text_field) {}

  using Describer::add;

  /// The size and weight of its text.
  TextFieldView&& type(TypeRole value) { return this->set(Prop::type, Value::of_choice(value)); }

  /// The font of its text.
  TextFieldView&& font(const Font& value) { return this->set(Prop::font, Value::of_resource(value)); }

  /// The size of its text.
  TextFieldView&& font_size(double value) { return this->set(Prop::font_size, Value::of_number(value)); }

  /// 400 is regular and 700 is bold.
  TextFieldView&& font_weight(double value) { return this->set(Prop::font_weight, Value::of_number(value)); }

  /// Whether its text slants.
  TextFieldView&& italic(bool value = true) { return this->set(Prop::italic, Value::of_flag(value)); }

  /// What it says.
  TextFieldView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Its symbol.
  TextFieldView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }

  /// What it shows while it is empty.
  TextFieldView&& placeholder(std::string value) { return this->set(Prop::placeholder, Value::of_text(std::move(value))); }

  /// Whether it holds many lines, which wrap and scroll.
  TextFieldView&& multiline(bool value = true) { return this->set(Prop::multiline, Value::of_flag(value)); }

  /// Whether it hides its text.
  TextFieldView&& password(bool value = true) { return this->set(Prop::password, Value::of_flag(value)); }

  /// Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended.
  TextFieldView&& read_only(bool value = true) { return this->set(Prop::read_only, Value::of_flag(value)); }

  /// Whether to show that its text is wrong.
  TextFieldView&& invalid(bool value = true) { return this->set(Prop::invalid, Value::of_flag(value)); }

  /// Gets all its text after each edit.
  TextFieldView&& on_text(std::function<void(const std::string&)> value) { return this->set(Prop::on_text, detail::text_handler(std::move(value))); }

  /// Runs after each edit. Unlike the text handler, it costs the same for any length of text.
  TextFieldView&& on_edit(std::function<void()> value) { return this->set(Prop::on_edit, detail::action(std::move(value))); }

  /// Gets its text when Enter is pressed, with Ctrl if it has many lines.
  TextFieldView&& on_submit(std::function<void(const std::string&)> value) { return this->set(Prop::on_submit, detail::submit_handler(std::move(value))); }
};

inline TextFieldView text_field(Content auto&&... children) {
  return TextFieldView().add(std::forward<decltype(children)>(children)...);
}

/// Something to press. It opens a popup that is its child.
class ButtonView : public Modifiers<ButtonView> {
 public:
  ButtonView() : Modifiers(Widget::button) {}

  using Describer::add;

  /// What it says.
  ButtonView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Its symbol.
  ButtonView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }

  /// How much it stands out.
  ButtonView&& emphasis(Emphasis value) { return this->set(Prop::emphasis, Value::of_choice(value)); }
};

inline ButtonView button(std::string text, Content auto&&... children) {
  return ButtonView().text(std::move(text)).add(std::forward<decltype(children)>(children)...);
}

/// A choice of yes or no.
class CheckboxView : public Modifiers<CheckboxView> {
 public:
  CheckboxView() : Modifiers(Widget::checkbox) {}

  /// What it says.
  CheckboxView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Whether it is on.
  CheckboxView&& checked(bool value = true) { return this->set(Prop::checked, Value::of_flag(value)); }

  /// Gets the state that the user asks for.
  CheckboxView&& on_toggle(std::function<void(bool)> value) { return this->set(Prop::on_toggle, detail::flag_handler(std::move(value))); }
};

inline CheckboxView checkbox(std::string text, bool checked, std::function<void(bool)> on_toggle) {
  return CheckboxView().text(std::move(text)).checked(checked).on_toggle(std::move(on_toggle));
}

/// One of several choices, which are its siblings.
class RadioButtonView : public Modifiers<RadioButtonView> {
 public:
  RadioButtonView() : Modifiers(Widget::radio_button) {}

  /// What it says.
  RadioButtonView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Whether it is on.
  RadioButtonView&& checked(bool value = true) { return this->set(Prop::checked, Value::of_flag(value)); }

  /// Gets the state that the user asks for.
  RadioButtonView&& on_toggle(std::function<void(bool)> value) { return this->set(Prop::on_toggle, detail::flag_handler(std::move(value))); }
};

inline RadioButtonView radio_button(std::string text, bool checked, std::function<void(bool)> on_toggle) {
  return RadioButtonView().text(std::move(text)).checked(checked).on_toggle(std::move(on_toggle));
}

/// Something that is on or off.
class ToggleSwitchView : public Modifiers<ToggleSwitchView> {
 public:
  ToggleSwitchView() : Modifiers(Widget::toggle_switch) {}

  /// What it says.
  ToggleSwitchView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Whether it is on.
  ToggleSwitchView&& checked(bool value = true) { return this->set(Prop::checked, Value::of_flag(value)); }

  /// Gets the state that the user asks for.
  ToggleSwitchView&& on_toggle(std::function<void(bool)> value) { return this->set(Prop::on_toggle, detail::flag_handler(std::move(value))); }
};

inline ToggleSwitchView toggle_switch(std::string text, bool checked, std::function<void(bool)> on_toggle) {
  return ToggleSwitchView().text(std::move(text)).checked(checked).on_toggle(std::move(on_toggle));
}

/// A number to set by dragging.
class SliderView : public Modifiers<SliderView> {
 public:
  SliderView() : Modifiers(Widget::slider) {}

  /// Its number.
  SliderView&& value(double value) { return this->set(Prop::value, Value::of_number(value)); }

  /// Gets the value that the user asks for.
  SliderView&& on_change(std::function<void(double)> value) { return this->set(Prop::on_change, detail::number_handler(std::move(value))); }

  /// Its least value. The default is 0.
  SliderView&& least(double value) { return this->set(Prop::least, Value::of_number(value)); }

  /// Its greatest value. The default is 1.
  SliderView&& most(double value) { return this->set(Prop::most, Value::of_number(value)); }

  /// Its value is a whole number of these past the least.
  SliderView&& step(double value) { return this->set(Prop::step, Value::of_number(value)); }
};

inline SliderView slider(double value, std::function<void(double)> on_change) {
  return SliderView().value(value).on_change(std::move(on_change));
}

/// A choice among the items of a popup that is its child.
class DropdownView : public Modifiers<DropdownView> {
 public:
  DropdownView() : Modifiers(Widget::dropdown) {}

  using Describer::add;

  /// The position of the one that is chosen, or -1.
  DropdownView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  DropdownView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }

  /// What it shows while it is empty.
  DropdownView&& placeholder(std::string value) { return this->set(Prop::placeholder, Value::of_text(std::move(value))); }
};

inline DropdownView dropdown(int selected, std::function<void(int)> on_select, Content auto&&... children) {
  return DropdownView().selected(selected).on_select(std::move(on_select)).add(std::forward<decltype(children)>(children)...);
}

/// A bar that fills. With no value it moves to and fro.
class ProgressView : public Modifiers<ProgressView> {
 public:
  ProgressView() : Modifiers(Widget::progress) {}

  /// Its number.
  ProgressView&& value(double value) { return this->set(Prop::value, Value::of_number(value)); }

  /// Its least value. The default is 0.
  ProgressView&& least(double value) { return this->set(Prop::least, Value::of_number(value)); }

  /// Its greatest value. The default is 1.
  ProgressView&& most(double value) { return this->set(Prop::most, Value::of_number(value)); }
};

inline ProgressView progress() {
  return ProgressView();
}

/// A texture.
class ImageView : public Modifiers<ImageView> {
 public:
  ImageView() : Modifiers(Widget::image) {}

  /// What it shows, as it is when this is set.
  ImageView&& texture(const Texture& value) { return this->set(Prop::texture, Value::of_resource(value)); }

  /// How the image goes in its box.
  ImageView&& fit(ImageFit value) { return this->set(Prop::fit, Value::of_choice(value)); }
};

inline ImageView image(const Texture& texture) {
  return ImageView().texture(texture);
}

/// A symbol in the color of text.
class IconView : public Modifiers<IconView> {
 public:
  IconView() : Modifiers(Widget::icon) {}

  /// Its symbol.
  IconView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }

  /// A symbol of your own, which is stroked in a box of 24 by 24.
  IconView&& path(const Path& value) { return this->set(Prop::path, Value::of_resource(value)); }
};

inline IconView icon(Icon icon) {
  return IconView().icon(icon);
}

/// A picture. Its children name its shapes, and can be clicked.
class CanvasView : public Modifiers<CanvasView> {
 public:
  CanvasView() : Modifiers(Widget::canvas) {}

  using Describer::add;

  /// What it shows.
  CanvasView&& picture(const Picture& value) { return this->set(Prop::picture, Value::of_resource(value)); }
};

/// A strip of tabs, which are its children. The host shows the page.
class TabsView : public Modifiers<TabsView> {
 public:
  TabsView() : Modifiers(Widget::tabs) {}

  using Describer::add;

  /// The position of the one that is chosen, or -1.
  TabsView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  TabsView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }
};

inline TabsView tabs(int selected, std::function<void(int)> on_select, Content auto&&... children) {
  return TabsView().selected(selected).on_select(std::move(on_select)).add(std::forward<decltype(children)>(children)...);
}

/// One of some tabs.
class TabView : public Modifiers<TabView> {
 public:
  TabView() : Modifiers(Widget::tab) {}

  /// What it says.
  TabView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Its symbol.
  TabView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }
};

inline TabView tab(std::string text) {
  return TabView().text(std::move(text));
}

/// A strip of menu items.
class MenuBarView : public Modifiers<MenuBarView> {
 public:
  MenuBarView() : Modifiers(Widget::menu_bar) {}

  using Describer::add;
};

inline MenuBarView menu_bar(Content auto&&... children) {
  return MenuBarView().add(std::forward<decltype(children)>(children)...);
}

/// Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
class PopupView : public Modifiers<PopupView> {
 public:
  PopupView() : Modifiers(Widget::popup) {}

  using Describer::add;
};

inline PopupView popup(Content auto&&... children) {
  return PopupView().add(std::forward<decltype(children)>(children)...);
}

/// An entry of a menu or a menu bar. It opens a popup that is its child.
class MenuItemView : public Modifiers<MenuItemView> {
 public:
  MenuItemView() : Modifiers(Widget::menu_item) {}

  using Describer::add;

  /// What it says.
  MenuItemView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Its symbol.
  MenuItemView&& icon(Icon value) { return this->set(Prop::icon, Value::of_choice(value)); }

  /// Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command.
  MenuItemView&& shortcut(std::string value) { return this->set(Prop::shortcut, Value::of_text(std::move(value))); }

  /// Whether it is on.
  MenuItemView&& checked(bool value = true) { return this->set(Prop::checked, Value::of_flag(value)); }

  /// What it does to the text that has the focus.
  MenuItemView&& command(EditCommand value) { return this->set(Prop::command, Value::of_choice(value)); }
};

inline MenuItemView menu_item(std::string text, Content auto&&... children) {
  return MenuItemView().text(std::move(text)).add(std::forward<decltype(children)>(children)...);
}

/// A column over the window, which takes all input for as long as it is in the tree.
class DialogView : public Modifiers<DialogView> {
 public:
  DialogView() : Modifiers(Widget::dialog) {}

  using Describer::add;

  /// What it says.
  DialogView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// Runs when the user presses Escape.
  DialogView&& on_dismiss(std::function<void()> value) { return this->set(Prop::on_dismiss, detail::action(std::move(value))); }

  /// The distance between its children.
  DialogView&& gap(double value) { return this->set(Prop::gap, Value::of_number(value)); }
  DialogView&& gap(SpaceRole value) { return this->set(Prop::gap, Value::of_role(value)); }

  /// Where its spare length goes.
  DialogView&& arrange(Arrangement value) { return this->set(Prop::arrange, Value::of_choice(value)); }

  /// Where its children lie, unless they say otherwise.
  DialogView&& align_items(Alignment value) { return this->set(Prop::align_items, Value::of_choice(value)); }
};

inline DialogView dialog(std::string text, std::function<void()> on_dismiss, Content auto&&... children) {
  return DialogView().text(std::move(text)).on_dismiss(std::move(on_dismiss)).add(std::forward<decltype(children)>(children)...);
}

/// Rows, of which the host gives only those in view, as items.
class LazyListView : public Modifiers<LazyListView> {
 public:
  LazyListView() : Modifiers(Widget::lazy_list) {}

  using Describer::add;

  /// How many items it has.
  LazyListView&& count(int value) { return this->set(Prop::count, Value::of_number(value)); }

  /// A guess at the height of the rows that are out of view.
  LazyListView&& row_height(double value) { return this->set(Prop::row_height, Value::of_number(value)); }

  /// The position of the one that is chosen, or -1.
  LazyListView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  LazyListView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }

  /// Gets the item that was opened, by a double click or Enter.
  LazyListView&& on_activate(std::function<void(int)> value) { return this->set(Prop::on_activate, detail::index_handler(std::move(value))); }

  /// Is told which items to give.
  LazyListView&& on_range(std::function<void(const RangeEvent&)> value) { return this->set(Prop::on_range, detail::range_handler(std::move(value))); }
};

/// The same, as tiles.
class LazyGridView : public Modifiers<LazyGridView> {
 public:
  LazyGridView() : Modifiers(Widget::lazy_grid) {}

  using Describer::add;

  /// How many items it has.
  LazyGridView&& count(int value) { return this->set(Prop::count, Value::of_number(value)); }

  /// The least width of a tile, or the first width of a column.
  LazyGridView&& cell_width(double value) { return this->set(Prop::cell_width, Value::of_number(value)); }

  /// A guess at the height of the rows that are out of view.
  LazyGridView&& row_height(double value) { return this->set(Prop::row_height, Value::of_number(value)); }

  /// The position of the one that is chosen, or -1.
  LazyGridView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  LazyGridView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }

  /// Gets the item that was opened, by a double click or Enter.
  LazyGridView&& on_activate(std::function<void(int)> value) { return this->set(Prop::on_activate, detail::index_handler(std::move(value))); }

  /// Is told which items to give.
  LazyGridView&& on_range(std::function<void(const RangeEvent&)> value) { return this->set(Prop::on_range, detail::range_handler(std::move(value))); }
};

/// The same, with items that nest.
class LazyTreeView : public Modifiers<LazyTreeView> {
 public:
  LazyTreeView() : Modifiers(Widget::lazy_tree) {}

  using Describer::add;

  /// How many items it has.
  LazyTreeView&& count(int value) { return this->set(Prop::count, Value::of_number(value)); }

  /// A guess at the height of the rows that are out of view.
  LazyTreeView&& row_height(double value) { return this->set(Prop::row_height, Value::of_number(value)); }

  /// The position of the one that is chosen, or -1.
  LazyTreeView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  LazyTreeView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }

  /// Gets the item that was opened, by a double click or Enter.
  LazyTreeView&& on_activate(std::function<void(int)> value) { return this->set(Prop::on_activate, detail::index_handler(std::move(value))); }

  /// Is told which items to give.
  LazyTreeView&& on_range(std::function<void(const RangeEvent&)> value) { return this->set(Prop::on_range, detail::range_handler(std::move(value))); }
};

/// The same, under a header that is its first child. The children of an item are its cells.
class TableView : public Modifiers<TableView> {
 public:
  TableView() : Modifiers(Widget::table) {}

  using Describer::add;

  /// How many items it has.
  TableView&& count(int value) { return this->set(Prop::count, Value::of_number(value)); }

  /// A guess at the height of the rows that are out of view.
  TableView&& row_height(double value) { return this->set(Prop::row_height, Value::of_number(value)); }

  /// The position of the one that is chosen, or -1.
  TableView&& selected(int value) { return this->set(Prop::selected, Value::of_number(value)); }

  /// Gets the position that the user chose.
  TableView&& on_select(std::function<void(int)> value) { return this->set(Prop::on_select, detail::index_handler(std::move(value))); }

  /// Gets the item that was opened, by a double click or Enter.
  TableView&& on_activate(std::function<void(int)> value) { return this->set(Prop::on_activate, detail::index_handler(std::move(value))); }

  /// Is told which items to give.
  TableView&& on_range(std::function<void(const RangeEvent&)> value) { return this->set(Prop::on_range, detail::range_handler(std::move(value))); }

  /// The column that is marked as sorted, or -1.
  TableView&& sort_column(int value) { return this->set(Prop::sort_column, Value::of_number(value)); }

  /// Whether that mark points down.
  TableView&& sort_descending(bool value = true) { return this->set(Prop::sort_descending, Value::of_flag(value)); }

  /// Gets the column whose name was clicked.
  TableView&& on_sort(std::function<void(int)> value) { return this->set(Prop::on_sort, detail::index_handler(std::move(value))); }
};

/// The columns of a table.
class TableHeaderView : public Modifiers<TableHeaderView> {
 public:
  TableHeaderView() : Modifiers(Widget::table_header) {}

  using Describer::add;
};

/// The name and first width of a column.
class TableColumnView : public Modifiers<TableColumnView> {
 public:
  TableColumnView() : Modifiers(Widget::table_column) {}

  /// What it says.
  TableColumnView&& text(std::string value) { return this->set(Prop::text, Value::of_text(std::move(value))); }

  /// The least width of a tile, or the first width of a column.
  TableColumnView&& cell_width(double value) { return this->set(Prop::cell_width, Value::of_number(value)); }

  /// Where its lines lie across its width.
  TableColumnView&& text_align(TextAlign value) { return this->set(Prop::text_align, Value::of_choice(value)); }
};

inline TableColumnView table_column(std::string text) {
  return TableColumnView().text(std::move(text));
}

/// One row or tile of a lazy widget.
class ItemView : public Modifiers<ItemView> {
 public:
  ItemView() : Modifiers(Widget::item) {}

  using Describer::add;

  /// Its position among all the items.
  ItemView&& index(int value) { return this->set(Prop::index, Value::of_number(value)); }

  /// How many items it lies under.
  ItemView&& depth(int value) { return this->set(Prop::depth, Value::of_number(value)); }

  /// The position of the item that it lies under.
  ItemView&& parent_index(int value) { return this->set(Prop::parent_index, Value::of_number(value)); }

  /// Whether the items under it show. One that has none leaves this out.
  ItemView&& expanded(bool value = true) { return this->set(Prop::expanded, Value::of_flag(value)); }

  /// Gets the state that the user asks for.
  ItemView&& on_toggle(std::function<void(bool)> value) { return this->set(Prop::on_toggle, detail::flag_handler(std::move(value))); }
};

inline ItemView item(Content auto&&... children) {
  return ItemView().add(std::forward<decltype(children)>(children)...);
}

}  // namespace gesso::ui
