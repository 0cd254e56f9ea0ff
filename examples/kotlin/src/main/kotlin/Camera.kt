package dev.gesso.examples

import dev.gesso.Pixels
import dev.gesso.kotlin.argb
import kotlin.math.sin
import kotlin.math.sqrt
import kotlin.random.Random

/** Stands in for a camera and a detector: balls in flight, each found three times over, among some false alarms. */
class Camera(val width: Int, val height: Int) {
    private val balls = listOf("tennis ball" to 0xFFC0EB75, "basketball" to 0xFFFF922B, "volleyball" to 0xFFF1F3F5)
    private val colors = IntArray(width * height)

    fun picture(frame: Long): Pixels {
        for (y in 0..<height) colors.fill(argb(0xFF102040) + y / 8 * 0x010101, y * width, (y + 1) * width)
        for ((index, ball) in balls.withIndex()) {
            val (x, y) = center(index, frame)
            for (dy in -RADIUS..RADIUS) {
                val reach = sqrt((RADIUS * RADIUS - dy * dy).toDouble()).toInt()
                colors.fill(argb(ball.second), (y + dy) * width + x - reach, (y + dy) * width + x + reach)
            }
        }
        return Pixels.of(colors, width, height)
    }

    fun detect(frame: Long): Vision.Frame {
        val random = Random(frame)
        fun around(x: Int, y: Int) = Vision.Box(
            x - RADIUS + random.nextInt(-3, 4).toFloat(),
            y - RADIUS + random.nextInt(-3, 4).toFloat(),
            2f * RADIUS,
            2f * RADIUS,
        )
        val found = balls.flatMapIndexed { index, (label) ->
            val (x, y) = center(index, frame)
            List(3) { Vision.Detection(label, 0.6f + 0.4f * random.nextFloat(), around(x, y)) }
        }
        val alarms = List(40) { Vision.Detection("bird", 0.4f * random.nextFloat(), around(random.nextInt(width), random.nextInt(height))) }
        return Vision.Frame(frame, found + alarms, mapOf("camera" to "Court 1"))
    }

    private fun center(ball: Int, frame: Long): Pair<Int, Int> {
        val time = frame / 60.0 + 2 * ball
        return (width * (0.5 + 0.4 * sin(time * 0.7))).toInt() to (height * (0.55 + 0.3 * sin(time * 1.9))).toInt()
    }

    private companion object {
        const val RADIUS = 32
    }
}
