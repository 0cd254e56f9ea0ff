package dev.gesso.examples

import dev.gesso.Alignment
import dev.gesso.Arrangement
import dev.gesso.Emphasis
import dev.gesso.TypeRole
import dev.gesso.kotlin.button
import dev.gesso.kotlin.column
import dev.gesso.kotlin.getValue
import dev.gesso.kotlin.setValue
import dev.gesso.kotlin.state
import dev.gesso.kotlin.text
import dev.gesso.kotlin.window

/** A window with a number and a button. */
fun main() = window("Counter", 320, 180) {
    var count by state(0)
    column(gap = 12.0, arrange = Arrangement.CENTER, alignItems = Alignment.CENTER) {
        text("$count", type = TypeRole.DISPLAY)
        button("Add one", emphasis = Emphasis.PRIMARY) { count++ }
    }
}
