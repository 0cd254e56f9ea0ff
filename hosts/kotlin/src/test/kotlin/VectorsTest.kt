package dev.gesso.kotlin

import dev.gesso.BlendMode
import dev.gesso.Canvas
import dev.gesso.ClipMode
import dev.gesso.FillRule
import dev.gesso.Font
import dev.gesso.Gradient
import dev.gesso.ImagePattern
import dev.gesso.Layer
import dev.gesso.LineCap
import dev.gesso.LineJoin
import dev.gesso.PathBuilder
import dev.gesso.Pixels
import dev.gesso.Sampling
import dev.gesso.SpaceRole
import dev.gesso.Spread
import dev.gesso.Surface
import dev.gesso.TextAlign
import dev.gesso.TextStyle
import dev.gesso.Texture
import dev.gesso.TypeRole
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test
import java.nio.file.Files
import java.nio.file.Paths

/** Leaves this host's batch and pictures for tests/hosts/vectors_test.py. */
class VectorsTest {
    private val folder = Files.createDirectories(Paths.get(System.getProperty("gesso.build"), "vectors"))

    @Test
    fun drawing() {
        val path = path { moveTo(4.0, 4.0).lineTo(40.0, 4.0).lineTo(22.0, 34.0).close() }
        val texture = Texture.of(Pixels.of(listOf(0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF).map(::argb).toIntArray(), 2, 2))
        val font = Font.builtIn().withWeight(700)
        val paragraph = paragraph(TextStyle.of(12.0)) {
            add("Two ").add("styles", TextStyle.of(font, 12.0).withColor(argb(0xFFE03131))).maxWidth(40.0)
        }
        val picture = picture { fillCircle(70.0, 72.0, 5.0) }
        val colors = intArrayOf(argb(0xFFE03131), argb(0xFF1C7ED6))
        val points = doubleArrayOf(2.0, 14.0, 20.0, 24.0, 30.0, 14.0)
        val steps = PathBuilder().moveTo(2.0, 2.0).lineTo(12.0, 2.0).quadTo(18.0, 4.0, 14.0, 10.0).cubicTo(12.0, 16.0, 8.0, 12.0, 6.0, 16.0)
            .arcTo(5.0, 6.0, 0.5, false, true, 2.0, 8.0).close().arc(24.0, 8.0, 4.0, 5.0, 0.0, 2.0)
            .rect(2.0, 20.0, 6.0, 5.0).roundRect(10.0, 20.0, 8.0, 6.0, 2.0).ellipse(26.0, 22.0, 4.0, 3.0)
        val canvas = Canvas().apply {
            keepLastFrame().clear(0xFFFFFFFF).setPixelScale(2.0).setColor(0xFF1C7ED6)
            fillRect(2.0, 2.0, 10.0, 6.0).strokeRect(16.0, 2.0, 10.0, 6.0)
            fillRoundRect(30.0, 2.0, 10.0, 6.0, 2.0).strokeRoundRect(44.0, 2.0, 10.0, 6.0, 3.0)
            fillEllipse(64.0, 5.0, 5.0, 3.0).strokeEllipse(78.0, 5.0, 5.0, 3.0)
            fillBoxShadow(90.0, 3.0, 10.0, 6.0, 2.0, 1.5).setAlpha(0.75).setSnapping(true)
            setAntialias(false).strokeLine(104.0, 2.0, 118.0, 9.0).setAntialias(true)
            setStroke(stroke(2.0, LineCap.ROUND, LineJoin.BEVEL, dashes = doubleArrayOf(3.0, 4.0), dashOffset = 1.0))
            strokePolyline(*points).fillPolygon(points, FillRule.EVEN_ODD)
            fillRects(floatArrayOf(34f, 14f, 4f, 8f), intArrayOf(argb(0xFFE03131)))
            fillCircles(floatArrayOf(46f, 18f, 4f)).strokeLines(floatArrayOf(54f, 14f, 70f, 22f)).save()
            translate(80.0, 12.0).rotate(0.25).scale(1.0, 0.75)
            setPaint(Gradient.linear(0.0, 0.0, 30.0, 0.0, *colors).withOffsets(0.25, 1.0).withSpread(Spread.REFLECT))
            fillPath(steps).strokePath(steps).restore().save().transform(1.0, 0.0, 0.25, 1.0, 0.0, 28.0)
            clipRect(0.0, 0.0, 36.0, 30.0).clipRoundRect(16.0, 8.0, 8.0, 8.0, 3.0, ClipMode.DIFFERENCE)
            setPaint(Gradient.radial(20.0, 12.0, 16.0, *colors)).fillPath(path).strokePath(path).restore()
            save().setTransform(1.0, 0.0, 0.0, 1.0, 40.0, 28.0).clipPath(path)
            clipPath(steps, FillRule.EVEN_ODD, ClipMode.DIFFERENCE)
            setPaint(Gradient.sweep(22.0, 14.0, *colors)).fillRect(0.0, 0.0, 44.0, 36.0).restore()
            saveLayer(
                Layer.PLAIN.withBlur(0.5).withShadow(1.0, 2.0, 1.5, argb(0x80000000))
                    .withOpacity(0.875).withBlendMode(BlendMode.MULTIPLY),
            )
            setPaint(ImagePattern.of(texture)).fillRect(88.0, 40.0, 24.0, 20.0).beginMask()
            fillCircle(100.0, 50.0, 11.0).restore().setSampling(Sampling.NEAREST)
            setTint(argb(0xFFC0FFFF)).drawImage(texture, 2.0, 66.0, 10.0, 12.0)
            drawImageUv(texture, 1.0, 0.0, 0.0, 1.0, 16.0, 66.0, 10.0, 12.0)
            drawNinePatch(texture, 1.0, 0.0, 1.0, 2.0, 30.0, 66.0, 10.0, 12.0)
            drawSprites(texture, floatArrayOf(0f, 0f, 2f, 1f, 44f, 66f, 10f, 12f, 0.5f))
            drawPicture(picture).copyArea(2.0, 66.0, 10.0, 12.0, 100.0, 1.0).blurBackdrop(0.25)
            setBlendMode(BlendMode.DARKEN).setFont(font, 12.0)
            drawText("Żółw", 30.0, 96.0, TextAlign.CENTER)
            drawGlyphs(intArrayOf(2), floatArrayOf(20f, 112f)).drawParagraph(paragraph, 64.0, 84.0)
        }
        Files.write(folder.resolve("kotlin.batch"), canvas.batch())
        Surface.create(240, 240).use {
            assertEquals(0, it.submit(canvas).skippedShapes)
            it.writePng(folder.resolve("kotlin-drawing.png"))
        }
    }

    @Test
    fun widgets() {
        drive(240, 240) {
            var count by state(0)
            column {
                text("$count", type = TypeRole.DISPLAY)
                button("Add one") { count++ }
                checkbox("Ready", true) {}
                lazyList(1000) { text("Row $it") }.height(60.0)
                canvas { width, height -> fillCircle(width / 2, height / 2, 9.0) }.height(20.0)
            }.gap(SpaceRole.SMALL).padding(12.0).background(argb(0xFFFFF3BF))
        }.use {
            it.find("Add one").click()
            assertEquals(true, it.has("1"))
            it.picture().writePng(folder.resolve("kotlin-widgets.png"))
        }
    }
}
