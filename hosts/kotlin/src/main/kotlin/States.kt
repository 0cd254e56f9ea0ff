package dev.gesso.kotlin

import dev.gesso.ui.State
import dev.gesso.ui.Ui
import kotlin.reflect.KProperty

/** A state that lasts as long as the component: `var count by state(0)`. */
public fun <T> state(first: T): State<T> = Ui.state(first)

/** A value that lasts as long as the component. Each build must make the same such calls, in the same order. */
public fun <T> remember(make: () -> T): T = Ui.remember(make)

/** The same, for one that is closed once the component is gone. */
public fun <T : AutoCloseable> whileShown(make: () -> T): T = remember(make).also { Ui.whileShown { Runnable(it::close) } }

/** A component that reads the property as it is built follows the state. */
public operator fun <T> State<T>.getValue(owner: Any?, property: KProperty<*>): T = get()

/** Any thread may set the property. */
public operator fun <T> State<T>.setValue(owner: Any?, property: KProperty<*>, value: T): Unit = set(value)
