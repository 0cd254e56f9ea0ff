package dev.gesso.examples

import dev.gesso.App
import dev.gesso.Canvas
import dev.gesso.Colors
import dev.gesso.Texture
import dev.gesso.kotlin.setColor
import dev.gesso.kotlin.translated
import java.nio.file.Paths

/** Sends each frame's detections to C++, which filters them, and draws the rest over the picture. */
class Detections(private val vision: Vision) : AutoCloseable {
    private val camera = Camera(640, 360)
    private val video = Texture.of(camera.picture(0))

    fun draw(canvas: Canvas, frame: Long) {
        video.upload(camera.picture(frame))
        canvas.drawImage(video, 0.0, 0.0).setStroke(2.0)
        vision.filter(camera.detect(frame)).use { reply ->
            val kept = reply.value()
            kept.detections().forEach { canvas.mark(it) }
            val metadata = kept.metadata()
            canvas.setColor(Colors.WHITE).drawText("${metadata["camera"]}, frame ${kept.id()}: ${metadata["dropped"]} dropped", 12.0, 24.0)
        }
    }

    override fun close() = video.close()

    private fun Canvas.mark(detection: Vision.DetectionView) {
        val box = detection.box()
        translated(box.x().toDouble(), box.y().toDouble()) {
            setColor(0xFF22B8CF).strokeRoundRect(0.0, 0.0, box.width().toDouble(), box.height().toDouble(), 4.0)
            drawText("${detection.label()} ${(detection.confidence() * 100).toInt()}%", 0.0, -6.0)
        }
    }
}

/** Takes the path of libvision.so. */
fun main(args: Array<String>) = Detections(Vision(Paths.get(args.single()))).use { detections ->
    App.run { app ->
        val window = app.openWindow("Detections", 640.0, 360.0)
        var frame = 0L
        window.onPaint { canvas, _ ->
            detections.draw(canvas, frame++)
            window.requestFrame()
        }
    }
}
