package dev.gesso;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Records a frame. No drawing call reaches the engine or allocates: a {@link Surface} hands the whole frame over at once.
 *
 * <p>Every frame starts with the identity transform, no clip, opaque black, a solid pen of width 1 and antialiasing.
 * Colors are 0xAARRGGBB with straight alpha. Arrays and builders are copied as they are drawn. A shape with a NaN or
 * infinite number is skipped, and counted in {@link FrameStats}. One thread at a time may use a canvas.
 */
public final class Canvas {
    // Null once a canvas that was lent for one frame has been taken back.
    private Recording recording;

    /** A canvas of your own, for {@link Surface#submit}. Keep it, and later frames reuse its memory. */
    public Canvas() {
        this(new Recording());
    }

    private Canvas(Recording recording) {
        this.recording = recording;
    }

    /** Forgets what was recorded. */
    public Canvas reset() {
        recording().reset();
        return this;
    }

    /** The bytes that have been recorded. */
    public int size() {
        return encoder().size();
    }

    /** A copy of the records so far, as the engine takes them. */
    public byte[] batch() {
        byte[] copy = new byte[size()];
        encoder().bytes().get(0, copy);
        return copy;
    }

    /**
     * Draws what was recorded straight on your own pixels, whole or not at all, and resets this canvas. An array is pinned
     * meanwhile, which holds up some collectors.
     *
     * @param threads the most that may draw, or 0 for all
     * @param endsFrame false if more of the same frame follows, which matters only to a capture
     */
    public FrameStats drawOn(Pixels to, int threads, boolean endsFrame) {
        Encoder batch = encoder();
        try {
            return FrameStats.read(
                    Results.of(
                            Layout.FRAME_STATS_SIZE,
                            out -> Native.drawOnPixels(
                                    to.checked(true),
                                    to.offset,
                                    to.size,
                                    to.width,
                                    to.height,
                                    to.stride,
                                    to.format.code,
                                    threads,
                                    endsFrame,
                                    batch.bytes(),
                                    batch.size(),
                                    out)),
                    0);
        } finally {
            reset();
        }
    }

    /** Forgets what this frame has drawn so far, a window's clear included, so that it draws over the last one. */
    public Canvas keepLastFrame() {
        encoder().keepLastFrame();
        return this;
    }

    /** Replaces the transform with this many pixels to a unit, and makes {@link #setTransform} relative to that. */
    public Canvas setPixelScale(double scale) {
        encoder().setPixelScale(scale);
        return this;
    }

    /** Pushes the transform, the clip, and all that the {@code set} methods set. */
    public Canvas save() {
        encoder().save();
        return this;
    }

    /** Saves, and draws on a transparent layer that the matching {@link #restore} blends in with this opacity. */
    public Canvas saveLayer(double opacity) {
        Layer.PLAIN.record(encoder(), opacity);
        return this;
    }

    /** Saves, and draws on a transparent layer that the matching {@link #restore} puts back as described. */
    public Canvas saveLayer(Layer layer) {
        layer.record(encoder(), 1);
        return this;
    }

    /** Ends the content of the layer that was saved last. It will show where what follows, until its restore, is opaque. */
    public Canvas beginMask() {
        encoder().beginMask(false);
        return this;
    }

    /** As {@link #beginMask}, but the layer will show where the mask is both opaque and bright. */
    public Canvas beginLuminanceMask() {
        encoder().beginMask(true);
        return this;
    }

    /** Pops what the matching {@link #save} or {@link #saveLayer} pushed. */
    public Canvas restore() {
        encoder().restore();
        return this;
    }

    /** Moves the origin. */
    public Canvas translate(double x, double y) {
        encoder().translate(x, y);
        return this;
    }

    /** Scales about the origin. */
    public Canvas scale(double factor) {
        return scale(factor, factor);
    }

    /** Scales each axis about the origin. */
    public Canvas scale(double x, double y) {
        encoder().scale(x, y);
        return this;
    }

    /** Turns clockwise about the origin. */
    public Canvas rotate(double radians) {
        encoder().rotate(radians);
        return this;
    }

    /** Takes (x, y) to (a x + c y + e, b x + d y + f) before the current transform applies. */
    public Canvas transform(double a, double b, double c, double d, double e, double f) {
        encoder().transform(a, b, c, d, e, f);
        return this;
    }

    /** Replaces the transform with the one that takes (x, y) to (a x + c y + e, b x + d y + f). */
    public Canvas setTransform(double a, double b, double c, double d, double e, double f) {
        encoder().setTransform(a, b, c, d, e, f);
        return this;
    }

    /** Narrows the clip to a rectangle under the current transform, until the next {@link #restore}. */
    public Canvas clipRect(double x, double y, double width, double height) {
        return clipRect(x, y, width, height, ClipMode.INTERSECT);
    }

    /** Narrows the clip to the inside or the outside of a rectangle. */
    public Canvas clipRect(double x, double y, double width, double height, ClipMode mode) {
        encoder().clipRect(x, y, width, height, mode.code);
        return this;
    }

    /** Narrows the clip to a rounded rectangle. */
    public Canvas clipRoundRect(double x, double y, double width, double height, double radius) {
        return clipRoundRect(x, y, width, height, radius, ClipMode.INTERSECT);
    }

    /** Narrows the clip to the inside or the outside of a rounded rectangle. */
    public Canvas clipRoundRect(double x, double y, double width, double height, double radius, ClipMode mode) {
        encoder().clipRoundRect(x, y, width, height, radius, mode.code);
        return this;
    }

    /** Narrows the clip to a path, by the nonzero rule. */
    public Canvas clipPath(Path path) {
        return clipPath(path, FillRule.NONZERO, ClipMode.INTERSECT);
    }

    /** Narrows the clip to the inside or the outside of a path. */
    public Canvas clipPath(Path path, FillRule rule, ClipMode mode) {
        encoder().clipPath(recording.retain(path), rule.code, mode.code);
        return this;
    }

    /** Narrows the clip to the builder's steps so far, by the nonzero rule. */
    public Canvas clipPath(PathBuilder path) {
        return clipPath(path, FillRule.NONZERO, ClipMode.INTERSECT);
    }

    /** Narrows the clip to the inside or the outside of the builder's steps so far. */
    public Canvas clipPath(PathBuilder path, FillRule rule, ClipMode mode) {
        encoder().clipPathData(verbList(path), valueList(path), rule.code, mode.code);
        return this;
    }

    /** Makes the paint of fills and strokes a color. */
    public Canvas setColor(int color) {
        encoder().setColor(color);
        return this;
    }

    /** Makes the paint of fills and strokes a gradient or a pattern. */
    public Canvas setPaint(Paint paint) {
        paint.record(recording());
        return this;
    }

    /** Sets the opacity of all that is drawn, from 0 to 1. */
    public Canvas setAlpha(double alpha) {
        encoder().setAlpha(alpha);
        return this;
    }

    /** Sets how all that is drawn combines with what is there. */
    public Canvas setBlendMode(BlendMode mode) {
        return setBlendMode(mode, false);
    }

    /** With {@code withinShape}, modes such as {@link BlendMode#COPY} leave alone what is outside each shape. */
    public Canvas setBlendMode(BlendMode mode, boolean withinShape) {
        encoder().setBlendMode(mode.code, withinShape);
        return this;
    }

    /** Sets how images and patterns are read between their pixels. */
    public Canvas setSampling(Sampling sampling) {
        encoder().setSampling(sampling.code);
        return this;
    }

    /** Sets a color that images and patterns are multiplied by. White changes nothing. */
    public Canvas setTint(int color) {
        encoder().setTint(color);
        return this;
    }

    /** Sets the pen. */
    public Canvas setStroke(Stroke stroke) {
        stroke.record(encoder());
        return this;
    }

    /** Sets the pen to {@link Stroke#of} this width. */
    public Canvas setStroke(double width) {
        Stroke.recordSolid(encoder(), width);
        return this;
    }

    /** With antialiasing off, a pixel is drawn when its center is inside the shape. */
    public Canvas setAntialias(boolean enabled) {
        encoder().setAntialias(enabled);
        return this;
    }

    /** Snapping moves upright rectangles, lines and clips to whole pixels, so that they are sharp at any scale. */
    public Canvas setSnapping(boolean enabled) {
        encoder().setSnapping(enabled);
        return this;
    }

    /** Replaces every pixel inside the clip, without blending. */
    public Canvas clear(int color) {
        encoder().clear(color);
        return this;
    }

    /** Fills a rectangle. A negative width or height reaches left or up. */
    public Canvas fillRect(double x, double y, double width, double height) {
        encoder().fillRect(x, y, width, height);
        return this;
    }

    /** Strokes a rectangle. */
    public Canvas strokeRect(double x, double y, double width, double height) {
        encoder().strokeRect(x, y, width, height);
        return this;
    }

    /** Fills a rounded rectangle. The radius is held to half the shorter side. */
    public Canvas fillRoundRect(double x, double y, double width, double height, double radius) {
        encoder().fillRoundRect(x, y, width, height, radius);
        return this;
    }

    /** Strokes a rounded rectangle. */
    public Canvas strokeRoundRect(double x, double y, double width, double height, double radius) {
        encoder().strokeRoundRect(x, y, width, height, radius);
        return this;
    }

    /** Fills the circle around (x, y). */
    public Canvas fillCircle(double x, double y, double radius) {
        return fillEllipse(x, y, radius, radius);
    }

    /** Strokes the circle around (x, y). */
    public Canvas strokeCircle(double x, double y, double radius) {
        return strokeEllipse(x, y, radius, radius);
    }

    /** Fills the ellipse around (x, y). */
    public Canvas fillEllipse(double x, double y, double radiusX, double radiusY) {
        encoder().fillEllipse(x, y, radiusX, radiusY);
        return this;
    }

    /** Strokes the ellipse around (x, y). */
    public Canvas strokeEllipse(double x, double y, double radiusX, double radiusY) {
        encoder().strokeEllipse(x, y, radiusX, radiusY);
        return this;
    }

    /** Strokes a straight line. */
    public Canvas strokeLine(double x0, double y0, double x1, double y1) {
        encoder().strokeLine(x0, y0, x1, y1);
        return this;
    }

    /** Strokes the lines that join some points, given as x, y, x, y and so on. */
    public Canvas strokePolyline(double... points) {
        return strokePolyline(points, 0, elements(points.length, 2, "points"));
    }

    /** Strokes the lines that join {@code count} points, starting at point number {@code first}. */
    public Canvas strokePolyline(double[] points, int first, int count) {
        encoder().strokePolyline(encoder().pointList(points, first, count), false);
        return this;
    }

    /** Strokes the closed polygon that some points span. */
    public Canvas strokePolygon(double... points) {
        encoder().strokePolyline(pointList(points), true);
        return this;
    }

    /** Fills the polygon that some points span, by the nonzero rule. */
    public Canvas fillPolygon(double... points) {
        return fillPolygon(points, FillRule.NONZERO);
    }

    /** Fills the polygon that some points span. */
    public Canvas fillPolygon(double[] points, FillRule rule) {
        encoder().fillPolygon(pointList(points), rule.code);
        return this;
    }

    /** Fills a path by the nonzero rule. */
    public Canvas fillPath(Path path) {
        return fillPath(path, FillRule.NONZERO);
    }

    /** Fills a path. It may be closed straight afterwards. */
    public Canvas fillPath(Path path, FillRule rule) {
        encoder().fillPath(recording.retain(path), rule.code);
        return this;
    }

    /** Strokes a path. It may be closed straight afterwards. */
    public Canvas strokePath(Path path) {
        encoder().strokePath(recording.retain(path));
        return this;
    }

    /** Fills the builder's steps so far by the nonzero rule. */
    public Canvas fillPath(PathBuilder path) {
        return fillPath(path, FillRule.NONZERO);
    }

    /** Fills the builder's steps so far. */
    public Canvas fillPath(PathBuilder path, FillRule rule) {
        encoder().fillPathData(verbList(path), valueList(path), rule.code);
        return this;
    }

    /** Strokes the builder's steps so far. */
    public Canvas strokePath(PathBuilder path) {
        encoder().strokePathData(verbList(path), valueList(path));
        return this;
    }

    /** Fills rectangles in the current paint. Each is x, y, width and height. */
    public Canvas fillRects(float[] rects) {
        return fillRects(rects, null);
    }

    /** Fills rectangles, each in its own color. */
    public Canvas fillRects(float[] rects, int[] colors) {
        return fillRects(rects, colors, 0, elements(rects.length, 4, "rects"));
    }

    /** Fills {@code count} rectangles from number {@code first}. Null colors stand for the current paint. */
    public Canvas fillRects(float[] rects, int[] colors, int first, int count) {
        encoder().fillRects(encoder().bulkRectList(rects, first, count), colorList(colors, first, count));
        return this;
    }

    /** Fills circles in the current paint. Each is x, y and radius. */
    public Canvas fillCircles(float[] circles) {
        return fillCircles(circles, null);
    }

    /** Fills circles, each in its own color. */
    public Canvas fillCircles(float[] circles, int[] colors) {
        return fillCircles(circles, colors, 0, elements(circles.length, 3, "circles"));
    }

    /** Fills {@code count} circles from number {@code first}. Null colors stand for the current paint. */
    public Canvas fillCircles(float[] circles, int[] colors, int first, int count) {
        encoder().fillCircles(encoder().bulkCircleList(circles, first, count), colorList(colors, first, count));
        return this;
    }

    /** Strokes separate lines in the current paint. Each is x0, y0, x1 and y1. */
    public Canvas strokeLines(float[] lines) {
        return strokeLines(lines, null);
    }

    /** Strokes separate lines, each in its own color. */
    public Canvas strokeLines(float[] lines, int[] colors) {
        return strokeLines(lines, colors, 0, elements(lines.length, 4, "lines"));
    }

    /** Strokes {@code count} lines from number {@code first}. Null colors stand for the current paint. */
    public Canvas strokeLines(float[] lines, int[] colors, int first, int count) {
        encoder().strokeLines(encoder().bulkLineList(lines, first, count), colorList(colors, first, count));
        return this;
    }

    /** Fills a rounded rectangle whose edge is blurred by a Gaussian. It is much faster than a blurred layer. */
    public Canvas fillBoxShadow(double x, double y, double width, double height, double radius, double sigma) {
        encoder().fillBoxShadow(x, y, width, height, radius, sigma);
        return this;
    }

    /** Blurs the pixels inside the clip, as frosted glass would. */
    public Canvas blurBackdrop(double sigma) {
        encoder().blurBackdrop(sigma);
        return this;
    }

    /** Draws the pixels of a rectangle again, moved by (dx, dy). All is rounded to whole pixels. */
    public Canvas copyArea(double x, double y, double width, double height, double dx, double dy) {
        encoder().copyArea(x, y, width, height, dx, dy);
        return this;
    }

    /** Draws a texture at its own size, with its corner at (x, y). */
    public Canvas drawImage(Texture texture, double x, double y) {
        return drawImage(texture, x, y, texture.width(), texture.height());
    }

    /** Draws a texture stretched over a rectangle. */
    public Canvas drawImage(Texture texture, double x, double y, double width, double height) {
        return drawImage(texture, 0, 0, texture.width(), texture.height(), x, y, width, height);
    }

    /** Draws a rectangle of a texture, in its pixels, over a rectangle. Nothing outside the source shows. */
    public Canvas drawImage(
            Texture texture,
            double sourceX,
            double sourceY,
            double sourceWidth,
            double sourceHeight,
            double x,
            double y,
            double width,
            double height) {
        encoder()
                .drawImage(recording.retain(texture), sourceX, sourceY, sourceWidth, sourceHeight, x, y, width, height);
        return this;
    }

    /** The same, with the corners of the source from 0 to 1. Corners in reverse order flip it. */
    public Canvas drawImageUv(
            Texture texture,
            double u0,
            double v0,
            double u1,
            double v1,
            double x,
            double y,
            double width,
            double height) {
        encoder().drawImageUv(recording.retain(texture), u0, v0, u1, v1, x, y, width, height);
        return this;
    }

    /** Draws a texture over a rectangle with its corners unscaled, its sides stretched along, and its center both ways. */
    public Canvas drawNinePatch(
            Texture texture,
            double centerX,
            double centerY,
            double centerWidth,
            double centerHeight,
            double x,
            double y,
            double width,
            double height) {
        encoder()
                .drawNinePatch(
                        recording.retain(texture), centerX, centerY, centerWidth, centerHeight, x, y, width, height);
        return this;
    }

    /** Draws many parts of one texture. Each is nine numbers: the x, y, width and height of its source, the same of its target, and a turn about its center in radians. */
    public Canvas drawSprites(Texture texture, float[] sprites) {
        return drawSprites(texture, sprites, null);
    }

    /** Draws many parts of one texture, each with its own tint. */
    public Canvas drawSprites(Texture texture, float[] sprites, int[] tints) {
        return drawSprites(texture, sprites, tints, 0, elements(sprites.length, 9, "sprites"));
    }

    /** Draws {@code count} sprites from number {@code first}. Null tints stand for the current one. */
    public Canvas drawSprites(Texture texture, float[] sprites, int[] tints, int first, int count) {
        encoder()
                .drawSprites(
                        recording.retain(texture),
                        encoder().spriteList(sprites, first, count),
                        colorList(tints, first, count));
        return this;
    }

    /** Sets the font of {@link #drawText} and {@link #drawGlyphs}. */
    public Canvas setFont(Font font, double size) {
        encoder().setFont(recording.retain(font), size);
        return this;
    }

    /** Sets the built-in font at a size. A frame starts with it at 14. */
    public Canvas setFont(double size) {
        encoder().setFont(0, size);
        return this;
    }

    /** Fills text of any script in the current paint, from (x, y) on its first baseline. It does not wrap. */
    public Canvas drawText(CharSequence text, double x, double y) {
        return drawText(text, x, y, TextAlign.LEFT);
    }

    /** Fills text with the left, center or right of its first baseline at (x, y). */
    public Canvas drawText(CharSequence text, double x, double y, TextAlign align) {
        encoder().drawText(encoder().utf16(text), true, x, y, align.code);
        return this;
    }

    /** Draws a paragraph with its top left corner at (x, y). Text with no color of its own has the current paint. */
    public Canvas drawParagraph(Paragraph paragraph, double x, double y) {
        encoder().drawParagraph(recording.retain(paragraph), x, y);
        return this;
    }

    /** Fills glyphs of the current font by number, with their origins given as x, y, x, y and so on. */
    public Canvas drawGlyphs(int[] glyphs, float[] origins) {
        encoder()
                .drawGlyphs(
                        encoder().list(glyphs, 0, glyphs.length),
                        encoder().bulkPointList(origins, 0, elements(origins.length, 2, "origins")));
        return this;
    }

    /** Fills the first {@code count} masks. Their origins are transformed and rounded to pixels; they keep their size. */
    public Canvas drawMasks(MaskSet set, int[] masks, float[] origins, int count) {
        encoder()
                .drawMasks(
                        recording.retain(set),
                        encoder().list(masks, 0, count),
                        encoder().bulkPointList(origins, 0, count));
        return this;
    }

    /** Replays a picture under the current transform and clip. The alpha and blend mode apply to it as a whole. */
    public Canvas drawPicture(Picture picture) {
        encoder().drawPicture(recording.retain(picture));
        return this;
    }

    Recording recording() {
        if (recording == null) {
            throw new IllegalStateException("this canvas was lent for one frame, which is over");
        }
        return recording;
    }

    /** Lets {@code painter} record on a canvas that lasts only until {@code use} has made something of it. */
    static <T> T lend(Consumer<? super Canvas> painter, Function<Canvas, T> use) {
        Recording lent = Recording.borrow();
        try {
            return lend(lent, painter, use);
        } finally {
            lent.giveBack();
        }
    }

    static <T> T lend(Recording lent, Consumer<? super Canvas> painter, Function<Canvas, T> use) {
        Canvas canvas = new Canvas(lent);
        try {
            painter.accept(canvas);
            return use.apply(canvas);
        } finally {
            canvas.recording = null;
        }
    }

    private Encoder encoder() {
        return recording().encoder;
    }

    private static int elements(int values, int width, String name) {
        if (values % width != 0) {
            throw GessoException.invalid(name, values + " numbers are not a multiple of " + width);
        }
        return values / width;
    }

    private long pointList(double[] points) {
        return encoder().pointList(points, 0, elements(points.length, 2, "points"));
    }

    private long colorList(int[] colors, int first, int count) {
        if (colors == null || colors.length == 0) {
            return Arena.EMPTY;
        }
        if (colors.length - first < count) {
            throw GessoException.invalid(
                    "colors", "there are " + colors.length + " for " + (first + count) + " shapes");
        }
        return encoder().list(colors, first, count);
    }

    private long verbList(PathBuilder path) {
        return encoder().list(path.verbs, path.verbCount);
    }

    private long valueList(PathBuilder path) {
        return encoder().list(path.values, 0, path.valueCount, 1);
    }
}
