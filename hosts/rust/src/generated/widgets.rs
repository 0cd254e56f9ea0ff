// Generated from schema/ by `./dev generate`. Do not edit.
use super::enums::*;
use super::events::*;
use crate::ui::{Children, ColorOr, NumberOr, View, handlers};
use crate::{Color, Font, Path, Picture, Texture, Value};

/// What tells the views of different widgets apart.
pub mod kind {
    /// The root, which the engine makes. Its child fills it.
    pub enum Window {}
    /// Holds the one child that a component describes, if any, and adds nothing to it.
    pub enum Component {}
    /// Children side by side.
    pub enum Row {}
    /// Children one under another.
    pub enum Column {}
    /// Children side by side, on as many lines as they need.
    pub enum FlowRow {}
    /// Children one over another.
    pub enum Box {}
    /// Empty room. With no size of its own it takes what a row or column has left.
    pub enum Spacer {}
    /// Shows part of a child that is larger than it.
    pub enum ScrollArea {}
    /// Two children, with a line between them that can be dragged.
    pub enum SplitPane {}
    /// A column on a raised surface.
    pub enum Card {}
    /// A title, and then its children at the far end.
    pub enum TopAppBar {}
    /// A thin line, across a column or down a row.
    pub enum Divider {}
    /// Text to read. Its children are spans, which follow its own text.
    pub enum Text {}
    /// Part of a text, with a style of its own.
    pub enum Span {}
    /// Text to edit.
    pub enum TextField {}
    /// Something to press. It opens a popup that is its child.
    pub enum Button {}
    /// A choice of yes or no.
    pub enum Checkbox {}
    /// One of several choices, which are its siblings.
    pub enum RadioButton {}
    /// Something that is on or off.
    pub enum ToggleSwitch {}
    /// A number to set by dragging.
    pub enum Slider {}
    /// A choice among the items of a popup that is its child.
    pub enum Dropdown {}
    /// A bar that fills. With no value it moves to and fro.
    pub enum Progress {}
    /// A texture.
    pub enum Image {}
    /// A symbol in the color of text.
    pub enum Icon {}
    /// A picture. Its children name its shapes, and can be clicked.
    pub enum Canvas {}
    /// A strip of tabs, which are its children. The host shows the page.
    pub enum Tabs {}
    /// One of some tabs.
    pub enum Tab {}
    /// A strip of menu items.
    pub enum MenuBar {}
    /// Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
    pub enum Popup {}
    /// An entry of a menu or a menu bar. It opens a popup that is its child.
    pub enum MenuItem {}
    /// A column over the window, which takes all input for as long as it is in the tree.
    pub enum Dialog {}
    /// Rows, of which the host gives only those in view, as items.
    pub enum LazyList {}
    /// The same, as tiles.
    pub enum LazyGrid {}
    /// The same, with items that nest.
    pub enum LazyTree {}
    /// The same, under a header that is its first child. The children of an item are its cells.
    pub enum Table {}
    /// The columns of a table.
    pub enum TableHeader {}
    /// The name and first width of a column.
    pub enum TableColumn {}
    /// One row or tile of a lazy widget.
    pub enum Item {}
}

/// The modifiers, which all widgets have.
impl<Kind> View<Kind> {

    /// Room inside all its edges.
    pub fn padding(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::Padding, value.into_value())
    }

    /// Room inside its sides.
    pub fn padding_x(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingX, value.into_value())
    }

    /// Room inside its top and bottom.
    pub fn padding_y(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingY, value.into_value())
    }

    /// Room inside the side where lines start.
    pub fn padding_start(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingStart, value.into_value())
    }

    /// Room inside the side where lines end.
    pub fn padding_end(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingEnd, value.into_value())
    }

    /// Room inside its top.
    pub fn padding_top(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingTop, value.into_value())
    }

    /// Room inside its bottom.
    pub fn padding_bottom(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Modifier::PaddingBottom, value.into_value())
    }

    /// Its width, padding included, as far as its parent allows.
    pub fn width(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::Width, Value::number(value))
    }

    /// Its height, padding included, as far as its parent allows.
    pub fn height(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::Height, Value::number(value))
    }

    /// Its least width.
    pub fn min_width(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::MinWidth, Value::number(value))
    }

    /// Its greatest width.
    pub fn max_width(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::MaxWidth, Value::number(value))
    }

    /// Its least height.
    pub fn min_height(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::MinHeight, Value::number(value))
    }

    /// Its greatest height.
    pub fn max_height(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::MaxHeight, Value::number(value))
    }

    /// Whether it is as wide as it may be.
    pub fn fill_width(self, value: bool) -> Self {
        self.set(Modifier::FillWidth, Value::flag(value))
    }

    /// Whether it is as high as it may be.
    pub fn fill_height(self, value: bool) -> Self {
        self.set(Modifier::FillHeight, Value::flag(value))
    }

    /// Its width over its height.
    pub fn aspect_ratio(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::AspectRatio, Value::number(value))
    }

    /// Its share of the length that a row or column has left.
    pub fn weight(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::Weight, Value::number(value))
    }

    /// Where it lies across a column or box.
    pub fn align_x(self, value: Alignment) -> Self {
        self.set(Modifier::AlignX, Value::choice(value as u32))
    }

    /// Where it lies down a row or box.
    pub fn align_y(self, value: Alignment) -> Self {
        self.set(Modifier::AlignY, Value::choice(value as u32))
    }

    /// Moves it along the line, and leaves its siblings where they are.
    pub fn offset_x(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::OffsetX, Value::number(value))
    }

    /// Moves it down, and leaves its siblings where they are.
    pub fn offset_y(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::OffsetY, Value::number(value))
    }

    /// The side that it and all inside it start from.
    pub fn direction(self, value: TextDirection) -> Self {
        self.set(Modifier::Direction, Value::choice(value as u32))
    }

    /// The color behind it.
    pub fn background(self, value: impl ColorOr<ColorRole>) -> Self {
        self.set(Modifier::Background, value.into_value())
    }

    /// The color of the text and icons in it.
    pub fn color(self, value: impl ColorOr<ColorRole>) -> Self {
        self.set(Modifier::Color, value.into_value())
    }

    /// The color of a line inside its edge.
    pub fn border(self, value: impl ColorOr<ColorRole>) -> Self {
        self.set(Modifier::Border, value.into_value())
    }

    /// The width of that line. The default is 1.
    pub fn border_width(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::BorderWidth, Value::number(value))
    }

    /// The radius of its corners.
    pub fn radius(self, value: impl NumberOr<ShapeRole>) -> Self {
        self.set(Modifier::Radius, value.into_value())
    }

    /// How far it is raised.
    pub fn shadow(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::Shadow, Value::number(value))
    }

    /// Whether what is inside it is cut to its shape.
    pub fn clip(self, value: bool) -> Self {
        self.set(Modifier::Clip, Value::flag(value))
    }

    /// Its opacity, from 0 to 1.
    pub fn alpha(self, value: impl Into<f64>) -> Self {
        self.set(Modifier::Alpha, Value::number(value))
    }

    /// Whether it and all inside it are dimmed and take no input.
    pub fn disabled(self, value: bool) -> Self {
        self.set(Modifier::Disabled, Value::flag(value))
    }

    /// Whether it can take the focus.
    pub fn focusable(self, value: bool) -> Self {
        self.set(Modifier::Focusable, Value::flag(value))
    }

    /// Whether it takes the focus when it is made.
    pub fn autofocus(self, value: bool) -> Self {
        self.set(Modifier::Autofocus, Value::flag(value))
    }

    /// The look of the pointer over it.
    pub fn cursor(self, value: Cursor) -> Self {
        self.set(Modifier::Cursor, Value::choice(value as u32))
    }

    /// What shows when the pointer rests on it.
    pub fn tooltip(self, value: impl Into<String>) -> Self {
        self.set(Modifier::Tooltip, Value::text(value))
    }

    /// What it is to a screen reader.
    pub fn role(self, value: Role) -> Self {
        self.set(Modifier::Role, Value::choice(value as u32))
    }

    /// Its name to a screen reader.
    pub fn label(self, value: impl Into<String>) -> Self {
        self.set(Modifier::Label, Value::text(value))
    }

    /// Runs when it is clicked, or gets Enter or Space.
    pub fn on_click(self, value: impl Fn() + 'static) -> Self {
        self.on(Modifier::OnClick, handlers::action(value))
    }

    /// Is told when it gains or loses the focus.
    pub fn on_focus(self, value: impl Fn(bool) + 'static) -> Self {
        self.on(Modifier::OnFocus, handlers::focus_handler(value))
    }

    /// Gets what the pointer does over it, and while it is dragged from it.
    pub fn on_pointer(self, value: impl Fn(&WidgetPointerEvent) + 'static) -> Self {
        self.on(Modifier::OnPointer, handlers::pointer_handler(value))
    }

    /// Gets turns of the wheel over it.
    pub fn on_wheel(self, value: impl Fn(&WidgetWheelEvent) + 'static) -> Self {
        self.on(Modifier::OnWheel, handlers::wheel_handler(value))
    }

    /// Gets keys before the focused widget inside it does, and says whether it consumed them.
    pub fn on_key(self, value: impl Fn(&WidgetKeyEvent) -> bool + 'static) -> Self {
        self.on(Modifier::OnKey, handlers::key_handler(value))
    }

    /// Is told its size, at first and after each change.
    pub fn on_size(self, value: impl Fn(&WidgetSizeEvent) + 'static) -> Self {
        self.on(Modifier::OnSize, handlers::size_handler(value))
    }
}

/// The root, which the engine makes. Its child fills it.
pub type WindowView = View<kind::Window>;

impl WindowView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// Light or dark.
    pub fn appearance(self, value: Appearance) -> Self {
        self.set(Prop::Appearance, Value::choice(value as u32))
    }

    /// The color of what is chosen, in place of the theme's.
    pub fn accent(self, value: Color) -> Self {
        self.set(Prop::Accent, Value::color(value))
    }
}

/// Holds the one child that a component describes, if any, and adds nothing to it.
pub type ComponentView = View<kind::Component>;

impl ComponentView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }
}

/// Children side by side.
pub type RowView = View<kind::Row>;

impl RowView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The distance between its children.
    pub fn gap(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Prop::Gap, value.into_value())
    }

    /// Where its spare length goes.
    pub fn arrange(self, value: Arrangement) -> Self {
        self.set(Prop::Arrange, Value::choice(value as u32))
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// Children side by side.
pub fn row(children: impl Children) -> RowView {
    RowView::of(Widget::Row).with(children)
}

/// Children one under another.
pub type ColumnView = View<kind::Column>;

impl ColumnView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The distance between its children.
    pub fn gap(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Prop::Gap, value.into_value())
    }

    /// Where its spare length goes.
    pub fn arrange(self, value: Arrangement) -> Self {
        self.set(Prop::Arrange, Value::choice(value as u32))
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// Children one under another.
pub fn column(children: impl Children) -> ColumnView {
    ColumnView::of(Widget::Column).with(children)
}

/// Children side by side, on as many lines as they need.
pub type FlowRowView = View<kind::FlowRow>;

impl FlowRowView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The distance between its children.
    pub fn gap(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Prop::Gap, value.into_value())
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// Children side by side, on as many lines as they need.
pub fn flow_row(children: impl Children) -> FlowRowView {
    FlowRowView::of(Widget::FlowRow).with(children)
}

/// Children one over another.
pub type BoxView = View<kind::Box>;

impl BoxView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// Children one over another.
pub fn r#box(children: impl Children) -> BoxView {
    BoxView::of(Widget::Box).with(children)
}

/// Empty room. With no size of its own it takes what a row or column has left.
pub type SpacerView = View<kind::Spacer>;

impl SpacerView {
}

/// Empty room. With no size of its own it takes what a row or column has left.
pub fn spacer() -> SpacerView {
    SpacerView::of(Widget::Spacer)
}

/// Shows part of a child that is larger than it.
pub type ScrollAreaView = View<kind::ScrollArea>;

impl ScrollAreaView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// Which way it scrolls, or its panes follow each other.
    pub fn axis(self, value: Axis) -> Self {
        self.set(Prop::Axis, Value::choice(value as u32))
    }
}

/// Shows part of a child that is larger than it.
pub fn scroll_area(children: impl Children) -> ScrollAreaView {
    ScrollAreaView::of(Widget::ScrollArea).with(children)
}

/// Two children, with a line between them that can be dragged.
pub type SplitPaneView = View<kind::SplitPane>;

impl SplitPaneView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// Which way it scrolls, or its panes follow each other.
    pub fn axis(self, value: Axis) -> Self {
        self.set(Prop::Axis, Value::choice(value as u32))
    }

    /// The first pane's share, from 0 to 1, until the user drags it.
    pub fn split(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Split, Value::number(value))
    }

    /// Gets the value that the user asks for.
    pub fn on_change(self, value: impl Fn(f64) + 'static) -> Self {
        self.on(Prop::OnChange, handlers::number_handler(value))
    }
}

/// Two children, with a line between them that can be dragged.
pub fn split_pane(children: impl Children) -> SplitPaneView {
    SplitPaneView::of(Widget::SplitPane).with(children)
}

/// A column on a raised surface.
pub type CardView = View<kind::Card>;

impl CardView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The distance between its children.
    pub fn gap(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Prop::Gap, value.into_value())
    }

    /// Where its spare length goes.
    pub fn arrange(self, value: Arrangement) -> Self {
        self.set(Prop::Arrange, Value::choice(value as u32))
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// A column on a raised surface.
pub fn card(children: impl Children) -> CardView {
    CardView::of(Widget::Card).with(children)
}

/// A title, and then its children at the far end.
pub type TopAppBarView = View<kind::TopAppBar>;

impl TopAppBarView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }
}

/// A title, and then its children at the far end.
pub fn top_app_bar(text: impl Into<String>, children: impl Children) -> TopAppBarView {
    TopAppBarView::of(Widget::TopAppBar).text(text).with(children)
}

/// A thin line, across a column or down a row.
pub type DividerView = View<kind::Divider>;

impl DividerView {
}

/// A thin line, across a column or down a row.
pub fn divider() -> DividerView {
    DividerView::of(Widget::Divider)
}

/// Text to read. Its children are spans, which follow its own text.
pub type TextView = View<kind::Text>;

impl TextView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// The size and weight of its text.
    pub fn r#type(self, value: TypeRole) -> Self {
        self.set(Prop::Type, Value::choice(value as u32))
    }

    /// The font of its text.
    pub fn font(self, value: &Font) -> Self {
        self.set(Prop::Font, Value::resource(value))
    }

    /// The size of its text.
    pub fn font_size(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontSize, Value::number(value))
    }

    /// 400 is regular and 700 is bold.
    pub fn font_weight(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontWeight, Value::number(value))
    }

    /// Whether its text slants.
    pub fn italic(self, value: bool) -> Self {
        self.set(Prop::Italic, Value::flag(value))
    }

    /// Whether its text has a line under it.
    pub fn underline(self, value: bool) -> Self {
        self.set(Prop::Underline, Value::flag(value))
    }

    /// Whether its text has a line through it.
    pub fn strike_through(self, value: bool) -> Self {
        self.set(Prop::StrikeThrough, Value::flag(value))
    }

    /// Where its lines lie across its width.
    pub fn text_align(self, value: TextAlign) -> Self {
        self.set(Prop::TextAlign, Value::choice(value as u32))
    }

    /// Text past this many lines gives way to an ellipsis.
    pub fn max_lines(self, value: i32) -> Self {
        self.set(Prop::MaxLines, Value::number(value))
    }

    /// Whether its text can be selected and copied.
    pub fn selectable(self, value: bool) -> Self {
        self.set(Prop::Selectable, Value::flag(value))
    }
}

/// Text to read. Its children are spans, which follow its own text.
pub fn text(text: impl Into<String>) -> TextView {
    TextView::of(Widget::Text).text(text)
}

/// Part of a text, with a style of its own.
pub type SpanView = View<kind::Span>;

impl SpanView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// The size and weight of its text.
    pub fn r#type(self, value: TypeRole) -> Self {
        self.set(Prop::Type, Value::choice(value as u32))
    }

    /// The font of its text.
    pub fn font(self, value: &Font) -> Self {
        self.set(Prop::Font, Value::resource(value))
    }

    /// The size of its text.
    pub fn font_size(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontSize, Value::number(value))
    }

    /// 400 is regular and 700 is bold.
    pub fn font_weight(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontWeight, Value::number(value))
    }

    /// Whether its text slants.
    pub fn italic(self, value: bool) -> Self {
        self.set(Prop::Italic, Value::flag(value))
    }

    /// Whether its text has a line under it.
    pub fn underline(self, value: bool) -> Self {
        self.set(Prop::Underline, Value::flag(value))
    }

    /// Whether its text has a line through it.
    pub fn strike_through(self, value: bool) -> Self {
        self.set(Prop::StrikeThrough, Value::flag(value))
    }
}

/// Part of a text, with a style of its own.
pub fn span(text: impl Into<String>) -> SpanView {
    SpanView::of(Widget::Span).text(text)
}

/// Text to edit.
pub type TextFieldView = View<kind::TextField>;

impl TextFieldView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The size and weight of its text.
    pub fn r#type(self, value: TypeRole) -> Self {
        self.set(Prop::Type, Value::choice(value as u32))
    }

    /// The font of its text.
    pub fn font(self, value: &Font) -> Self {
        self.set(Prop::Font, Value::resource(value))
    }

    /// The size of its text.
    pub fn font_size(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontSize, Value::number(value))
    }

    /// 400 is regular and 700 is bold.
    pub fn font_weight(self, value: impl Into<f64>) -> Self {
        self.set(Prop::FontWeight, Value::number(value))
    }

    /// Whether its text slants.
    pub fn italic(self, value: bool) -> Self {
        self.set(Prop::Italic, Value::flag(value))
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }

    /// What it shows while it is empty.
    pub fn placeholder(self, value: impl Into<String>) -> Self {
        self.set(Prop::Placeholder, Value::text(value))
    }

    /// Whether it holds many lines, which wrap and scroll.
    pub fn multiline(self, value: bool) -> Self {
        self.set(Prop::Multiline, Value::flag(value))
    }

    /// Whether it hides its text.
    pub fn password(self, value: bool) -> Self {
        self.set(Prop::Password, Value::flag(value))
    }

    /// Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended.
    pub fn read_only(self, value: bool) -> Self {
        self.set(Prop::ReadOnly, Value::flag(value))
    }

    /// Whether to show that its text is wrong.
    pub fn invalid(self, value: bool) -> Self {
        self.set(Prop::Invalid, Value::flag(value))
    }

    /// Gets all its text after each edit.
    pub fn on_text(self, value: impl Fn(String) + 'static) -> Self {
        self.on(Prop::OnText, handlers::text_handler(value))
    }

    /// Runs after each edit. Unlike the text handler, it costs the same for any length of text.
    pub fn on_edit(self, value: impl Fn() + 'static) -> Self {
        self.on(Prop::OnEdit, handlers::action(value))
    }

    /// Gets its text when Enter is pressed, with Ctrl if it has many lines.
    pub fn on_submit(self, value: impl Fn(String) + 'static) -> Self {
        self.on(Prop::OnSubmit, handlers::submit_handler(value))
    }
}

/// Text to edit.
pub fn text_field() -> TextFieldView {
    TextFieldView::of(Widget::TextField)
}

/// Something to press. It opens a popup that is its child.
pub type ButtonView = View<kind::Button>;

impl ButtonView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }

    /// How much it stands out.
    pub fn emphasis(self, value: Emphasis) -> Self {
        self.set(Prop::Emphasis, Value::choice(value as u32))
    }
}

/// Something to press. It opens a popup that is its child.
pub fn button(text: impl Into<String>) -> ButtonView {
    ButtonView::of(Widget::Button).text(text)
}

/// A choice of yes or no.
pub type CheckboxView = View<kind::Checkbox>;

impl CheckboxView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Whether it is on.
    pub fn checked(self, value: bool) -> Self {
        self.set(Prop::Checked, Value::flag(value))
    }

    /// Gets the state that the user asks for.
    pub fn on_toggle(self, value: impl Fn(bool) + 'static) -> Self {
        self.on(Prop::OnToggle, handlers::flag_handler(value))
    }
}

/// A choice of yes or no.
pub fn checkbox(text: impl Into<String>, checked: bool, on_toggle: impl Fn(bool) + 'static) -> CheckboxView {
    CheckboxView::of(Widget::Checkbox).text(text).checked(checked).on_toggle(on_toggle)
}

/// One of several choices, which are its siblings.
pub type RadioButtonView = View<kind::RadioButton>;

impl RadioButtonView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Whether it is on.
    pub fn checked(self, value: bool) -> Self {
        self.set(Prop::Checked, Value::flag(value))
    }

    /// Gets the state that the user asks for.
    pub fn on_toggle(self, value: impl Fn(bool) + 'static) -> Self {
        self.on(Prop::OnToggle, handlers::flag_handler(value))
    }
}

/// One of several choices, which are its siblings.
pub fn radio_button(text: impl Into<String>, checked: bool, on_toggle: impl Fn(bool) + 'static) -> RadioButtonView {
    RadioButtonView::of(Widget::RadioButton).text(text).checked(checked).on_toggle(on_toggle)
}

/// Something that is on or off.
pub type ToggleSwitchView = View<kind::ToggleSwitch>;

impl ToggleSwitchView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Whether it is on.
    pub fn checked(self, value: bool) -> Self {
        self.set(Prop::Checked, Value::flag(value))
    }

    /// Gets the state that the user asks for.
    pub fn on_toggle(self, value: impl Fn(bool) + 'static) -> Self {
        self.on(Prop::OnToggle, handlers::flag_handler(value))
    }
}

/// Something that is on or off.
pub fn toggle_switch(text: impl Into<String>, checked: bool, on_toggle: impl Fn(bool) + 'static) -> ToggleSwitchView {
    ToggleSwitchView::of(Widget::ToggleSwitch).text(text).checked(checked).on_toggle(on_toggle)
}

/// A number to set by dragging.
pub type SliderView = View<kind::Slider>;

impl SliderView {

    /// Its number.
    pub fn value(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Value, Value::number(value))
    }

    /// Gets the value that the user asks for.
    pub fn on_change(self, value: impl Fn(f64) + 'static) -> Self {
        self.on(Prop::OnChange, handlers::number_handler(value))
    }

    /// Its least value. The default is 0.
    pub fn least(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Least, Value::number(value))
    }

    /// Its greatest value. The default is 1.
    pub fn most(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Most, Value::number(value))
    }

    /// Its value is a whole number of these past the least.
    pub fn step(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Step, Value::number(value))
    }
}

/// A number to set by dragging.
pub fn slider(value: impl Into<f64>, on_change: impl Fn(f64) + 'static) -> SliderView {
    SliderView::of(Widget::Slider).value(value).on_change(on_change)
}

/// A choice among the items of a popup that is its child.
pub type DropdownView = View<kind::Dropdown>;

impl DropdownView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }

    /// What it shows while it is empty.
    pub fn placeholder(self, value: impl Into<String>) -> Self {
        self.set(Prop::Placeholder, Value::text(value))
    }
}

/// A choice among the items of a popup that is its child.
pub fn dropdown(selected: i32, on_select: impl Fn(i32) + 'static, children: impl Children) -> DropdownView {
    DropdownView::of(Widget::Dropdown).selected(selected).on_select(on_select).with(children)
}

/// A bar that fills. With no value it moves to and fro.
pub type ProgressView = View<kind::Progress>;

impl ProgressView {

    /// Its number.
    pub fn value(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Value, Value::number(value))
    }

    /// Its least value. The default is 0.
    pub fn least(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Least, Value::number(value))
    }

    /// Its greatest value. The default is 1.
    pub fn most(self, value: impl Into<f64>) -> Self {
        self.set(Prop::Most, Value::number(value))
    }
}

/// A bar that fills. With no value it moves to and fro.
pub fn progress() -> ProgressView {
    ProgressView::of(Widget::Progress)
}

/// A texture.
pub type ImageView = View<kind::Image>;

impl ImageView {

    /// What it shows, as it is when this is set.
    pub fn texture(self, value: &Texture) -> Self {
        self.set(Prop::Texture, Value::resource(value))
    }

    /// How the image goes in its box.
    pub fn fit(self, value: ImageFit) -> Self {
        self.set(Prop::Fit, Value::choice(value as u32))
    }
}

/// A texture.
pub fn image(texture: &Texture) -> ImageView {
    ImageView::of(Widget::Image).texture(texture)
}

/// A symbol in the color of text.
pub type IconView = View<kind::Icon>;

impl IconView {

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }

    /// A symbol of your own, which is stroked in a box of 24 by 24.
    pub fn path(self, value: &Path) -> Self {
        self.set(Prop::Path, Value::resource(value))
    }
}

/// A symbol in the color of text.
pub fn icon(icon: Icon) -> IconView {
    IconView::of(Widget::Icon).icon(icon)
}

/// A picture. Its children name its shapes, and can be clicked.
pub type CanvasView = View<kind::Canvas>;

impl CanvasView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it shows.
    pub fn picture(self, value: &Picture) -> Self {
        self.set(Prop::Picture, Value::resource(value))
    }
}

/// A strip of tabs, which are its children. The host shows the page.
pub type TabsView = View<kind::Tabs>;

impl TabsView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }
}

/// A strip of tabs, which are its children. The host shows the page.
pub fn tabs(selected: i32, on_select: impl Fn(i32) + 'static, children: impl Children) -> TabsView {
    TabsView::of(Widget::Tabs).selected(selected).on_select(on_select).with(children)
}

/// One of some tabs.
pub type TabView = View<kind::Tab>;

impl TabView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }
}

/// One of some tabs.
pub fn tab(text: impl Into<String>) -> TabView {
    TabView::of(Widget::Tab).text(text)
}

/// A strip of menu items.
pub type MenuBarView = View<kind::MenuBar>;

impl MenuBarView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }
}

/// A strip of menu items.
pub fn menu_bar(children: impl Children) -> MenuBarView {
    MenuBarView::of(Widget::MenuBar).with(children)
}

/// Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
pub type PopupView = View<kind::Popup>;

impl PopupView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }
}

/// Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
pub fn popup(children: impl Children) -> PopupView {
    PopupView::of(Widget::Popup).with(children)
}

/// An entry of a menu or a menu bar. It opens a popup that is its child.
pub type MenuItemView = View<kind::MenuItem>;

impl MenuItemView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Its symbol.
    pub fn icon(self, value: Icon) -> Self {
        self.set(Prop::Icon, Value::choice(value as u32))
    }

    /// Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command.
    pub fn shortcut(self, value: impl Into<String>) -> Self {
        self.set(Prop::Shortcut, Value::text(value))
    }

    /// Whether it is on.
    pub fn checked(self, value: bool) -> Self {
        self.set(Prop::Checked, Value::flag(value))
    }

    /// What it does to the text that has the focus.
    pub fn command(self, value: EditCommand) -> Self {
        self.set(Prop::Command, Value::choice(value as u32))
    }
}

/// An entry of a menu or a menu bar. It opens a popup that is its child.
pub fn menu_item(text: impl Into<String>) -> MenuItemView {
    MenuItemView::of(Widget::MenuItem).text(text)
}

/// A column over the window, which takes all input for as long as it is in the tree.
pub type DialogView = View<kind::Dialog>;

impl DialogView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// Runs when the user presses Escape.
    pub fn on_dismiss(self, value: impl Fn() + 'static) -> Self {
        self.on(Prop::OnDismiss, handlers::action(value))
    }

    /// The distance between its children.
    pub fn gap(self, value: impl NumberOr<SpaceRole>) -> Self {
        self.set(Prop::Gap, value.into_value())
    }

    /// Where its spare length goes.
    pub fn arrange(self, value: Arrangement) -> Self {
        self.set(Prop::Arrange, Value::choice(value as u32))
    }

    /// Where its children lie, unless they say otherwise.
    pub fn align_items(self, value: Alignment) -> Self {
        self.set(Prop::AlignItems, Value::choice(value as u32))
    }
}

/// A column over the window, which takes all input for as long as it is in the tree.
pub fn dialog(text: impl Into<String>, on_dismiss: impl Fn() + 'static, children: impl Children) -> DialogView {
    DialogView::of(Widget::Dialog).text(text).on_dismiss(on_dismiss).with(children)
}

/// Rows, of which the host gives only those in view, as items.
pub type LazyListView = View<kind::LazyList>;

impl LazyListView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// How many items it has.
    pub fn count(self, value: i32) -> Self {
        self.set(Prop::Count, Value::number(value))
    }

    /// A guess at the height of the rows that are out of view.
    pub fn row_height(self, value: impl Into<f64>) -> Self {
        self.set(Prop::RowHeight, Value::number(value))
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }

    /// Gets the item that was opened, by a double click or Enter.
    pub fn on_activate(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnActivate, handlers::index_handler(value))
    }

    /// Is told which items to give.
    pub fn on_range(self, value: impl Fn(&RangeEvent) + 'static) -> Self {
        self.on(Prop::OnRange, handlers::range_handler(value))
    }
}

/// The same, as tiles.
pub type LazyGridView = View<kind::LazyGrid>;

impl LazyGridView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// How many items it has.
    pub fn count(self, value: i32) -> Self {
        self.set(Prop::Count, Value::number(value))
    }

    /// The least width of a tile, or the first width of a column.
    pub fn cell_width(self, value: impl Into<f64>) -> Self {
        self.set(Prop::CellWidth, Value::number(value))
    }

    /// A guess at the height of the rows that are out of view.
    pub fn row_height(self, value: impl Into<f64>) -> Self {
        self.set(Prop::RowHeight, Value::number(value))
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }

    /// Gets the item that was opened, by a double click or Enter.
    pub fn on_activate(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnActivate, handlers::index_handler(value))
    }

    /// Is told which items to give.
    pub fn on_range(self, value: impl Fn(&RangeEvent) + 'static) -> Self {
        self.on(Prop::OnRange, handlers::range_handler(value))
    }
}

/// The same, with items that nest.
pub type LazyTreeView = View<kind::LazyTree>;

impl LazyTreeView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// How many items it has.
    pub fn count(self, value: i32) -> Self {
        self.set(Prop::Count, Value::number(value))
    }

    /// A guess at the height of the rows that are out of view.
    pub fn row_height(self, value: impl Into<f64>) -> Self {
        self.set(Prop::RowHeight, Value::number(value))
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }

    /// Gets the item that was opened, by a double click or Enter.
    pub fn on_activate(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnActivate, handlers::index_handler(value))
    }

    /// Is told which items to give.
    pub fn on_range(self, value: impl Fn(&RangeEvent) + 'static) -> Self {
        self.on(Prop::OnRange, handlers::range_handler(value))
    }
}

/// The same, under a header that is its first child. The children of an item are its cells.
pub type TableView = View<kind::Table>;

impl TableView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// How many items it has.
    pub fn count(self, value: i32) -> Self {
        self.set(Prop::Count, Value::number(value))
    }

    /// A guess at the height of the rows that are out of view.
    pub fn row_height(self, value: impl Into<f64>) -> Self {
        self.set(Prop::RowHeight, Value::number(value))
    }

    /// The position of the one that is chosen, or -1.
    pub fn selected(self, value: i32) -> Self {
        self.set(Prop::Selected, Value::number(value))
    }

    /// Gets the position that the user chose.
    pub fn on_select(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSelect, handlers::index_handler(value))
    }

    /// Gets the item that was opened, by a double click or Enter.
    pub fn on_activate(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnActivate, handlers::index_handler(value))
    }

    /// Is told which items to give.
    pub fn on_range(self, value: impl Fn(&RangeEvent) + 'static) -> Self {
        self.on(Prop::OnRange, handlers::range_handler(value))
    }

    /// The column that is marked as sorted, or -1.
    pub fn sort_column(self, value: i32) -> Self {
        self.set(Prop::SortColumn, Value::number(value))
    }

    /// Whether that mark points down.
    pub fn sort_descending(self, value: bool) -> Self {
        self.set(Prop::SortDescending, Value::flag(value))
    }

    /// Gets the column whose name was clicked.
    pub fn on_sort(self, value: impl Fn(i32) + 'static) -> Self {
        self.on(Prop::OnSort, handlers::index_handler(value))
    }
}

/// The columns of a table.
pub type TableHeaderView = View<kind::TableHeader>;

impl TableHeaderView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }
}

/// The name and first width of a column.
pub type TableColumnView = View<kind::TableColumn>;

impl TableColumnView {

    /// What it says.
    pub fn text(self, value: impl Into<String>) -> Self {
        self.set(Prop::Text, Value::text(value))
    }

    /// The least width of a tile, or the first width of a column.
    pub fn cell_width(self, value: impl Into<f64>) -> Self {
        self.set(Prop::CellWidth, Value::number(value))
    }

    /// Where its lines lie across its width.
    pub fn text_align(self, value: TextAlign) -> Self {
        self.set(Prop::TextAlign, Value::choice(value as u32))
    }
}

/// The name and first width of a column.
pub fn table_column(text: impl Into<String>) -> TableColumnView {
    TableColumnView::of(Widget::TableColumn).text(text)
}

/// One row or tile of a lazy widget.
pub type ItemView = View<kind::Item>;

impl ItemView {
    /// Adds children.
    pub fn with(self, children: impl Children) -> Self {
        self.append(children)
    }

    /// Its position among all the items.
    pub fn index(self, value: i32) -> Self {
        self.set(Prop::Index, Value::number(value))
    }

    /// How many items it lies under.
    pub fn depth(self, value: i32) -> Self {
        self.set(Prop::Depth, Value::number(value))
    }

    /// The position of the item that it lies under.
    pub fn parent_index(self, value: i32) -> Self {
        self.set(Prop::ParentIndex, Value::number(value))
    }

    /// Whether the items under it show. One that has none leaves this out.
    pub fn expanded(self, value: bool) -> Self {
        self.set(Prop::Expanded, Value::flag(value))
    }

    /// Gets the state that the user asks for.
    pub fn on_toggle(self, value: impl Fn(bool) + 'static) -> Self {
        self.on(Prop::OnToggle, handlers::flag_handler(value))
    }
}

/// One row or tile of a lazy widget.
pub fn item(children: impl Children) -> ItemView {
    ItemView::of(Widget::Item).with(children)
}
