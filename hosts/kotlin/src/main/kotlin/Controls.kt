package dev.gesso.kotlin

import dev.gesso.Canvas
import dev.gesso.Icon
import dev.gesso.ui.ButtonView
import dev.gesso.ui.CanvasView
import dev.gesso.ui.DropdownView
import dev.gesso.ui.ItemView
import dev.gesso.ui.LazyGridView
import dev.gesso.ui.LazyListView
import dev.gesso.ui.LazyTreeView
import dev.gesso.ui.MenuItemView
import dev.gesso.ui.State
import dev.gesso.ui.TableColumnView
import dev.gesso.ui.TableView
import dev.gesso.ui.TextFieldView
import dev.gesso.ui.Ui
import java.util.function.Consumer

/** A button with only an icon. [name] is its tooltip, and what a screen reader calls it. */
public fun Children.iconButton(icon: Icon, name: String, onClick: Runnable): ButtonView = add(Ui.iconButton(icon, name, onClick))

/** A field that shows [text], and reports each edit. */
public fun Children.textField(text: String, onText: Consumer<String>): TextFieldView = textField(text = text).onText(onText)

/** A dropdown of values, each shown as its `toString`. */
public fun <T> Children.dropdown(values: List<T>, chosen: State<T>): DropdownView = add(Ui.dropdown(values, chosen))

/** A menu of a menu bar, or a submenu. */
public fun Children.menu(text: String, items: Children.() -> Unit): MenuItemView = menuItem(text).add(Ui.popup().add(children(items)))

/** A drawing, which fills the room that it is given. It is drawn again when the size, or a state that it read, changes. */
public fun Children.canvas(paint: Canvas.(width: Double, height: Double) -> Unit): CanvasView = add(Ui.canvas(paint))

/** A list that builds only the rows in view. */
public fun Children.lazyList(count: Int, row: Children.(index: Int) -> Unit): LazyListView = add(Ui.lazyList(count) { itemOf(it, row) })

/** The same, as tiles. */
public fun Children.lazyGrid(count: Int, tile: Children.(index: Int) -> Unit): LazyGridView = add(Ui.lazyGrid(count) { itemOf(it, tile) })

/** The same, with items that say how they nest. [tree] works that out for you. */
public fun Children.lazyTree(count: Int, row: Children.(index: Int) -> Unit): LazyTreeView = add(Ui.lazyTree(count) { itemOf(it, row) })

/** A lazy table. [columns] adds each `tableColumn`, and [row] a view for each of them. */
public fun Children.table(count: Int, columns: Children.() -> Unit, row: Children.(index: Int) -> Unit): TableView =
    add(Ui.table(children(columns).map { it as TableColumnView }, count) { itemOf(it, row) })

/** A lazy tree of distinct values, which remembers those that are expanded. */
public fun <T> Children.tree(
    roots: List<T>,
    children: (T) -> List<T>,
    selected: State<T?>,
    row: Children.(value: T) -> Unit,
): LazyTreeView = add(Ui.tree<T>(roots, children, @Suppress("UNCHECKED_CAST") (selected as State<T>)) { content { row(it) } })

private fun itemOf(index: Int, row: Children.(Int) -> Unit): ItemView =
    children { row(index) }.let { it.singleOrNull() as? ItemView ?: Ui.item().add(it) }
