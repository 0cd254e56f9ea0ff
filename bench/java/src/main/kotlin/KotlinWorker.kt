package dev.gesso.bench

import dev.gesso.Canvas
import dev.gesso.ImageFormat
import dev.gesso.PathBuilder
import dev.gesso.PixelFormat
import dev.gesso.Pixels
import dev.gesso.Surface
import dev.gesso.Texture
import dev.gesso.kotlin.argb
import dev.gesso.kotlin.clear
import dev.gesso.kotlin.paint
import dev.gesso.kotlin.setColor
import kotlin.system.measureNanoTime

private val labels = List(100) { "Label $it" }
private val tile = Texture.of(Pixels.of(IntArray(256) { argb(0x80808080) }, 0, 16, 16, 16, PixelFormat.BGRA_PREMULTIPLIED))
private val steps = PathBuilder()

/** The frames of HostTable.java, from Kotlin. */
fun main() = generateSequence(::readlnOrNull).forEach { line ->
    val (side, count, frames) = line.split(" ").drop(1).map(String::toInt)
    Surface.create(side, side).use { surface ->
        surface.setThreads(1)
        val taken = measureNanoTime { repeat(frames) { surface.paint { shapes(line[0], side, count) } } }
        println("$taken ${surface.encode(ImageFormat.PNG).size}")
    }
}

private fun Canvas.shapes(kind: Char, side: Int, count: Int) {
    clear(0xFFFFFFFF)
    for (i in 0..<count) {
        val x = ((i * 37) and (side - 1)).toDouble()
        val y = (((i * 91) shr 5) and (side - 1)).toDouble()
        setColor(0xFF000000 or i * 40503L)
        when (kind) {
            'r' -> fillRect(x, y, 4.0, 4.0)

            'l' -> fillRoundRect(x, y, 70.0, 18.0, 4.0).setColor(0xFFFFFFFF).drawText(labels[i % 100], x + 4, y + 14)

            'i' -> drawImage(tile, x, y)

            else -> {
                steps.reset().moveTo(x, y)
                for (step in 1..16) steps.lineTo(x + 2 * step, y + step * i % 9)
                strokePath(steps)
            }
        }
    }
}
