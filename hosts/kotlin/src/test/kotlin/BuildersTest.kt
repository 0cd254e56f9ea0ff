package dev.gesso.kotlin

import com.sun.management.ThreadMXBean
import dev.gesso.Canvas
import dev.gesso.Path
import dev.gesso.ui.State
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import java.lang.management.ManagementFactory

class BuildersTest {
    private fun Canvas.nested(outline: Path) {
        saved { translated(1.0, 2.0) { clipped(outline) { layer(0.5) { setColor(0xFF102030).fillRect(0.0, 0.0, 4.0, 4.0) } } } }
    }

    @Test
    fun aBlockIsASaveAndARestore() {
        val outline = path { rect(0.0, 0.0, 4.0, 4.0) }
        val spelledOut = Canvas().save().save().translate(1.0, 2.0).save().clipPath(outline).saveLayer(0.5)
        spelledOut.setColor(argb(0xFF102030)).fillRect(0.0, 0.0, 4.0, 4.0).restore().restore().restore().restore()
        assertEquals(spelledOut.batch().toList(), Canvas().apply { nested(outline) }.batch().toList())
    }

    @Test
    fun recordingAllocatesNothing() {
        val threads = ManagementFactory.getThreadMXBean() as ThreadMXBean
        val outline = path { rect(0.0, 0.0, 4.0, 4.0) }
        val canvas = Canvas()
        val allocated = List(2) {
            canvas.reset().nested(outline)
            val before = threads.currentThreadAllocatedBytes
            repeat(20_000) { canvas.nested(outline) }
            threads.currentThreadAllocatedBytes - before
        }
        assertTrue(allocated.last() < 20_000, "$allocated bytes")
    }

    @Test
    fun stateGoesWithItsKeyAndNotToAnotherBlock() {
        var names by State(listOf("a", "b"))
        var isOpen by State(true)
        val closed = mutableListOf<String>()
        drive(300, 300) {
            if (isOpen) component { text(remember { "open" }) } else component { text(remember { "shut" }) }
            for (name in names) {
                component(name) {
                    var clicks by state(0)
                    whileShown { AutoCloseable { closed += name } }
                    button("$name $clicks") { clicks++ }
                }
            }
        }.use {
            it.find("a 0").click()
            names = listOf("c", "a")
            isOpen = false
            it.settle()
            assertTrue(it.has("a 1") && it.has("c 0") && it.has("shut"))
            assertEquals(listOf("b"), closed)
        }
    }

    @Test
    fun fieldsTablesAndTreesReportBack() {
        var name by State("")
        val chosen = State<Int?>(null)
        drive(400, 400) {
            textField(name) { name = it.uppercase() }.label("Name")
            table(1_000_000, columns = { tableColumn("Square") }) { text("${it * it}") }.height(150.0)
            tree(listOf(1, 2), { listOf() }, chosen) { text("Node $it") }.height(100.0)
        }.use {
            it.find("Name").click()
            it.type("hi")
            it.find("Node 2").click()
            assertEquals("HI" to 2, name to chosen.get())
            assertTrue(it.has("4"))
        }
    }
}
