package dev.gesso.examples

import dev.gesso.Surface
import dev.gesso.kotlin.argb
import dev.gesso.kotlin.paint
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test
import java.nio.file.Paths

class DetectionsTest {
    private val build = Paths.get(System.getProperty("gesso.build"))
    private val vision = Vision(build.resolve("lib/libvision.so"))

    @Test
    fun theFilterKeepsTheBestOfEachBall() {
        val sent = Camera(640, 360).detect(7)
        val best = sent.detections.filter { it.label != "bird" }.groupBy { it.label }.values.map { all -> all.maxBy { it.confidence } }
        val expected = Vision.Frame(7, best.sortedByDescending { it.confidence }, sent.metadata + ("dropped" to "46"))
        assertEquals(expected, vision.filter(sent).use { it.value().copy() })
    }

    @Test
    fun theBoxesAreDrawnOverThePicture() {
        val box = vision.filter(Camera(640, 360).detect(7)).use { it.value().detections().first().box().copy() }
        Surface.create(640, 360).use { surface ->
            Detections(vision).use { surface.paint { it.draw(this, 7) } }
            surface.writePng(build.resolve("detections.png"))
            assertEquals(argb(0xFF22B8CF), surface.readPixel(box.x.toInt(), box.y.toInt() + 20))
            assertEquals(argb(0xFF102040), surface.readPixel(639, 0))
        }
    }
}
