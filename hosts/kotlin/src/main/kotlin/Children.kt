package dev.gesso.kotlin

import dev.gesso.ui.Component
import dev.gesso.ui.Content
import dev.gesso.ui.Ui
import dev.gesso.ui.UiDriver

/** Keeps a block from adding to the widget around its own. */
@DslMarker
public annotation class GessoDsl

/** Collects the children of a widget. Each builder adds one, and returns its view for modifiers. */
@GessoDsl
public class Children internal constructor() {
    internal val all: MutableList<Content> = mutableListOf()

    /** Adds a view or a component from the Java host. */
    public fun <T : Content> add(content: T): T = content.also(all::add)
}

/** What [block] adds, for a setter of the Java host such as `add`. */
public fun children(block: Children.() -> Unit): List<Content> = Children().apply(block).all

/** What [block] adds as one content. Several views are put in a column. */
public fun content(block: Children.() -> Unit): Content? = children(block).let {
    if (it.size >
        1
    ) {
        Ui.column().add(it)
    } else {
        it.firstOrNull()
    }
}

/** Opens one window, and returns when it is closed. */
public fun window(title: String, width: Int, height: Int, block: Children.() -> Unit): Unit =
    Ui.run(title, width.toDouble(), height.toDouble()) { content(block) }

/** Shows a component in a window with no display, for tests. */
public fun drive(width: Int, height: Int, block: Children.() -> Unit): UiDriver =
    UiDriver.start(width.toDouble(), height.toDouble()) { content(block) }

/**
 * A part of a window that is described anew when a state that it read changes. [key] tells it from others of the same block,
 * so that its state goes with it when they are reordered.
 */
public inline fun Children.component(key: Any = "", crossinline block: Children.() -> Unit) {
    // Inlining gives each use a class of its own, which is how the runtime tells components apart.
    add(
        object : Component {
            override fun build(): Content? = content { block() }

            override fun key(): Any = key
        },
    )
}
