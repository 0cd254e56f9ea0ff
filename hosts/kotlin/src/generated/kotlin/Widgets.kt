// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.kotlin

import dev.gesso.*
import dev.gesso.ui.*
import java.util.function.*

/** Children side by side. */
public fun Children.row(
    gap: Double? = null,
    arrange: Arrangement? = null,
    alignItems: Alignment? = null,
    content: Children.() -> Unit = {},
): RowView {
    val view = Widgets.row()
    if (gap != null) view.gap(gap)
    if (arrange != null) view.arrange(arrange)
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** Children one under another. */
public fun Children.column(
    gap: Double? = null,
    arrange: Arrangement? = null,
    alignItems: Alignment? = null,
    content: Children.() -> Unit = {},
): ColumnView {
    val view = Widgets.column()
    if (gap != null) view.gap(gap)
    if (arrange != null) view.arrange(arrange)
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** Children side by side, on as many lines as they need. */
public fun Children.flowRow(
    gap: Double? = null,
    alignItems: Alignment? = null,
    content: Children.() -> Unit = {},
): FlowRowView {
    val view = Widgets.flowRow()
    if (gap != null) view.gap(gap)
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** Children one over another. */
public fun Children.box(
    alignItems: Alignment? = null,
    content: Children.() -> Unit = {},
): BoxView {
    val view = Widgets.box()
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** Empty room. With no size of its own it takes what a row or column has left. */
public fun Children.spacer(
): SpacerView {
    val view = Widgets.spacer()
    return add(view)
}

/** Shows part of a child that is larger than it. */
public fun Children.scrollArea(
    axis: Axis? = null,
    content: Children.() -> Unit = {},
): ScrollAreaView {
    val view = Widgets.scrollArea()
    if (axis != null) view.axis(axis)
    view.add(children(content))
    return add(view)
}

/** Two children, with a line between them that can be dragged. */
public fun Children.splitPane(
    axis: Axis? = null,
    split: Double? = null,
    content: Children.() -> Unit = {},
): SplitPaneView {
    val view = Widgets.splitPane()
    if (axis != null) view.axis(axis)
    if (split != null) view.split(split)
    view.add(children(content))
    return add(view)
}

/** A column on a raised surface. */
public fun Children.card(
    gap: Double? = null,
    arrange: Arrangement? = null,
    alignItems: Alignment? = null,
    content: Children.() -> Unit = {},
): CardView {
    val view = Widgets.card()
    if (gap != null) view.gap(gap)
    if (arrange != null) view.arrange(arrange)
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** A title, and then its children at the far end. */
public fun Children.topAppBar(
    text: String,
    icon: Icon? = null,
    content: Children.() -> Unit = {},
): TopAppBarView {
    val view = Widgets.topAppBar(text)
    if (icon != null) view.icon(icon)
    view.add(children(content))
    return add(view)
}

/** A thin line, across a column or down a row. */
public fun Children.divider(
): DividerView {
    val view = Widgets.divider()
    return add(view)
}

/** Text to read. Its children are spans, which follow its own text. */
public fun Children.text(
    text: String,
    type: TypeRole? = null,
    font: Font? = null,
    fontSize: Double? = null,
    fontWeight: Double? = null,
    italic: Boolean? = null,
    underline: Boolean? = null,
    strikeThrough: Boolean? = null,
    textAlign: TextAlign? = null,
    maxLines: Int? = null,
    selectable: Boolean? = null,
): TextView {
    val view = Widgets.text(text)
    if (type != null) view.type(type)
    if (font != null) view.font(font)
    if (fontSize != null) view.fontSize(fontSize)
    if (fontWeight != null) view.fontWeight(fontWeight)
    if (italic != null) view.italic(italic)
    if (underline != null) view.underline(underline)
    if (strikeThrough != null) view.strikeThrough(strikeThrough)
    if (textAlign != null) view.textAlign(textAlign)
    if (maxLines != null) view.maxLines(maxLines)
    if (selectable != null) view.selectable(selectable)
    return add(view)
}

/** Part of a text, with a style of its own. */
public fun Children.span(
    text: String,
    type: TypeRole? = null,
    font: Font? = null,
    fontSize: Double? = null,
    fontWeight: Double? = null,
    italic: Boolean? = null,
    underline: Boolean? = null,
    strikeThrough: Boolean? = null,
): SpanView {
    val view = Widgets.span(text)
    if (type != null) view.type(type)
    if (font != null) view.font(font)
    if (fontSize != null) view.fontSize(fontSize)
    if (fontWeight != null) view.fontWeight(fontWeight)
    if (italic != null) view.italic(italic)
    if (underline != null) view.underline(underline)
    if (strikeThrough != null) view.strikeThrough(strikeThrough)
    return add(view)
}

/** Text to edit. */
public fun Children.textField(
    type: TypeRole? = null,
    font: Font? = null,
    fontSize: Double? = null,
    fontWeight: Double? = null,
    italic: Boolean? = null,
    text: String? = null,
    icon: Icon? = null,
    placeholder: String? = null,
    multiline: Boolean? = null,
    password: Boolean? = null,
    readOnly: Boolean? = null,
    invalid: Boolean? = null,
): TextFieldView {
    val view = Widgets.textField()
    if (type != null) view.type(type)
    if (font != null) view.font(font)
    if (fontSize != null) view.fontSize(fontSize)
    if (fontWeight != null) view.fontWeight(fontWeight)
    if (italic != null) view.italic(italic)
    if (text != null) view.text(text)
    if (icon != null) view.icon(icon)
    if (placeholder != null) view.placeholder(placeholder)
    if (multiline != null) view.multiline(multiline)
    if (password != null) view.password(password)
    if (readOnly != null) view.readOnly(readOnly)
    if (invalid != null) view.invalid(invalid)
    return add(view)
}

/** Something to press. It opens a popup that is its child. */
public fun Children.button(
    text: String,
    icon: Icon? = null,
    emphasis: Emphasis? = null,
    onClick: Runnable? = null,
): ButtonView {
    val view = Widgets.button(text)
    if (icon != null) view.icon(icon)
    if (emphasis != null) view.emphasis(emphasis)
    if (onClick != null) view.onClick(onClick)
    return add(view)
}

/** A choice of yes or no. */
public fun Children.checkbox(
    text: String,
    checked: Boolean,
    onToggle: Consumer<Boolean>,
): CheckboxView {
    val view = Widgets.checkbox(text, checked, onToggle)
    return add(view)
}

/** One of several choices, which are its siblings. */
public fun Children.radioButton(
    text: String,
    checked: Boolean,
    onToggle: Consumer<Boolean>,
): RadioButtonView {
    val view = Widgets.radioButton(text, checked, onToggle)
    return add(view)
}

/** Something that is on or off. */
public fun Children.toggleSwitch(
    text: String,
    checked: Boolean,
    onToggle: Consumer<Boolean>,
): ToggleSwitchView {
    val view = Widgets.toggleSwitch(text, checked, onToggle)
    return add(view)
}

/** A number to set by dragging. */
public fun Children.slider(
    value: Double,
    least: Double? = null,
    most: Double? = null,
    step: Double? = null,
    onChange: DoubleConsumer,
): SliderView {
    val view = Widgets.slider(value, onChange)
    if (least != null) view.least(least)
    if (most != null) view.most(most)
    if (step != null) view.step(step)
    return add(view)
}

/** A choice among the items of a popup that is its child. */
public fun Children.dropdown(
    selected: Int,
    placeholder: String? = null,
    onSelect: IntConsumer,
    content: Children.() -> Unit = {},
): DropdownView {
    val view = Widgets.dropdown(selected, onSelect)
    if (placeholder != null) view.placeholder(placeholder)
    view.add(children(content))
    return add(view)
}

/** A bar that fills. With no value it moves to and fro. */
public fun Children.progress(
    value: Double? = null,
    least: Double? = null,
    most: Double? = null,
): ProgressView {
    val view = Widgets.progress()
    if (value != null) view.value(value)
    if (least != null) view.least(least)
    if (most != null) view.most(most)
    return add(view)
}

/** A texture. */
public fun Children.image(
    texture: Texture,
    fit: ImageFit? = null,
): ImageView {
    val view = Widgets.image(texture)
    if (fit != null) view.fit(fit)
    return add(view)
}

/** A symbol in the color of text. */
public fun Children.icon(
    icon: Icon,
    path: Path? = null,
): IconView {
    val view = Widgets.icon(icon)
    if (path != null) view.path(path)
    return add(view)
}

/** A strip of tabs, which are its children. The host shows the page. */
public fun Children.tabs(
    selected: Int,
    onSelect: IntConsumer,
    content: Children.() -> Unit = {},
): TabsView {
    val view = Widgets.tabs(selected, onSelect)
    view.add(children(content))
    return add(view)
}

/** One of some tabs. */
public fun Children.tab(
    text: String,
    icon: Icon? = null,
): TabView {
    val view = Widgets.tab(text)
    if (icon != null) view.icon(icon)
    return add(view)
}

/** A strip of menu items. */
public fun Children.menuBar(
    content: Children.() -> Unit = {},
): MenuBarView {
    val view = Widgets.menuBar()
    view.add(children(content))
    return add(view)
}

/** Menu items and dividers that open over all else. As the last child of most widgets it is the context menu. */
public fun Children.popup(
    content: Children.() -> Unit = {},
): PopupView {
    val view = Widgets.popup()
    view.add(children(content))
    return add(view)
}

/** An entry of a menu or a menu bar. It opens a popup that is its child. */
public fun Children.menuItem(
    text: String,
    icon: Icon? = null,
    shortcut: String? = null,
    checked: Boolean? = null,
    command: EditCommand? = null,
    onClick: Runnable? = null,
): MenuItemView {
    val view = Widgets.menuItem(text)
    if (icon != null) view.icon(icon)
    if (shortcut != null) view.shortcut(shortcut)
    if (checked != null) view.checked(checked)
    if (command != null) view.command(command)
    if (onClick != null) view.onClick(onClick)
    return add(view)
}

/** A column over the window, which takes all input for as long as it is in the tree. */
public fun Children.dialog(
    text: String,
    gap: Double? = null,
    arrange: Arrangement? = null,
    alignItems: Alignment? = null,
    onDismiss: Runnable,
    content: Children.() -> Unit = {},
): DialogView {
    val view = Widgets.dialog(text, onDismiss)
    if (gap != null) view.gap(gap)
    if (arrange != null) view.arrange(arrange)
    if (alignItems != null) view.alignItems(alignItems)
    view.add(children(content))
    return add(view)
}

/** The name and first width of a column. */
public fun Children.tableColumn(
    text: String,
    cellWidth: Double? = null,
    textAlign: TextAlign? = null,
): TableColumnView {
    val view = Widgets.tableColumn(text)
    if (cellWidth != null) view.cellWidth(cellWidth)
    if (textAlign != null) view.textAlign(textAlign)
    return add(view)
}

/** One row or tile of a lazy widget. */
public fun Children.item(
    index: Int? = null,
    depth: Int? = null,
    parentIndex: Int? = null,
    expanded: Boolean? = null,
    content: Children.() -> Unit = {},
): ItemView {
    val view = Widgets.item()
    if (index != null) view.index(index)
    if (depth != null) view.depth(depth)
    if (parentIndex != null) view.parentIndex(parentIndex)
    if (expanded != null) view.expanded(expanded)
    view.add(children(content))
    return add(view)
}
