package dev.gesso.kotlin

import dev.gesso.Canvas
import dev.gesso.FrameStats
import dev.gesso.Layer
import dev.gesso.LineCap
import dev.gesso.LineJoin
import dev.gesso.Paragraph
import dev.gesso.ParagraphBuilder
import dev.gesso.Path
import dev.gesso.PathBuilder
import dev.gesso.Picture
import dev.gesso.Stroke
import dev.gesso.Surface
import dev.gesso.TextStyle

/** Draws the frame that [block] records, whole or not at all. */
public inline fun Surface.paint(crossinline block: Canvas.() -> Unit): FrameStats = draw { it.block() }

/** Checks and keeps what [block] records. */
public inline fun picture(crossinline block: Canvas.() -> Unit): Picture = Picture.record { it.block() }

/** A path that lasts, of the steps that [block] adds. */
public inline fun path(block: PathBuilder.() -> Unit): Path = PathBuilder().apply(block).build()

/** Lays out the text that [block] adds. */
public inline fun paragraph(style: TextStyle, block: ParagraphBuilder.() -> Unit): Paragraph = ParagraphBuilder(style).apply(block).build()

/** Restores the canvas's state after [block]. */
public inline fun Canvas.saved(block: Canvas.() -> Unit): Canvas = save().restoredAfter(block)

/** Draws [block] with the origin moved. */
public inline fun Canvas.translated(x: Double, y: Double, block: Canvas.() -> Unit): Canvas = save().translate(x, y).restoredAfter(block)

/** Draws [block] inside a path. */
public inline fun Canvas.clipped(path: Path, block: Canvas.() -> Unit): Canvas = saved { clipPath(path).block() }

/** Draws [block] on a layer with effects. */
public inline fun Canvas.layer(effects: Layer, block: Canvas.() -> Unit): Canvas = saveLayer(effects).restoredAfter(block)

/** Draws [block] on a translucent layer. */
public inline fun Canvas.layer(opacity: Double, block: Canvas.() -> Unit): Canvas = saveLayer(opacity).restoredAfter(block)

@PublishedApi
internal inline fun Canvas.restoredAfter(block: Canvas.() -> Unit): Canvas {
    try {
        block()
    } finally {
        restore()
    }
    return this
}

/** A pen. Make it once, as one for each draw would allocate. */
public fun stroke(
    width: Double,
    cap: LineCap = LineCap.BUTT,
    join: LineJoin = LineJoin.MITER,
    miterLimit: Double = 10.0,
    dashes: DoubleArray = doubleArrayOf(),
    dashOffset: Double = 0.0,
): Stroke = Stroke.of(width).withCap(cap).withJoin(join).withMiterLimit(miterLimit).withDashes(*dashes).withDashOffset(dashOffset)

// A literal such as 0xFF1C7ED6 is a Long in Kotlin.

/** The color 0xAARRGGBB. */
public fun argb(color: Long): Int = color.toInt()

/** Makes the paint the color 0xAARRGGBB. */
public fun Canvas.setColor(color: Long): Canvas = setColor(argb(color))

/** Replaces every pixel inside the clip with the color 0xAARRGGBB. */
public fun Canvas.clear(color: Long): Canvas = clear(argb(color))
