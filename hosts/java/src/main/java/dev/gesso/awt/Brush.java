package dev.gesso.awt;

import dev.gesso.BlendMode;
import dev.gesso.Canvas;
import dev.gesso.Gradient;
import dev.gesso.Sampling;
import dev.gesso.Texture;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.Transparency;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** The part of a context that puts its clip, composite and paint on the canvas. */
abstract class Brush extends GraphicsState {
    // By AlphaComposite's numbers for its rules, which start at 1.
    private static final BlendMode[] MODES = {
        BlendMode.CLEAR, BlendMode.COPY, BlendMode.SOURCE_OVER, BlendMode.DESTINATION_OVER, BlendMode.SOURCE_IN,
                BlendMode.DESTINATION_IN,
        BlendMode.SOURCE_OUT, BlendMode.DESTINATION_OUT, BlendMode.DESTINATION, BlendMode.SOURCE_ATOP,
                BlendMode.DESTINATION_ATOP, BlendMode.EXCLUSIVE_OR
    };

    private record PaintKey(Paint paint, AffineTransform placing, boolean dropsAlpha) {}

    boolean isDisposed;

    Brush(Recorder recorder) {
        super(recorder);
    }

    Brush(GraphicsState from, Recorder recorder) {
        super(from, recorder);
    }

    /** Whether Java2D would use its loops for an opaque color, which round in a way of their own. */
    final boolean usesLoops() {
        if (antialias || !(paint instanceof Color color) || deviceClip().shape() != null) {
            return false;
        }
        return !(composite instanceof AlphaComposite blend)
                ? xorColor != null
                : blend.getRule() == AlphaComposite.CLEAR
                        || blend.getRule() == AlphaComposite.SRC
                        || (blend.getRule() == AlphaComposite.SRC_OVER
                                && blend.getAlpha() == 1
                                && color.getAlpha() == 255);
    }

    /** Whether a draw in the current paint is one record. If not, it goes to {@link #drawInSteps}. */
    final boolean isDirect() {
        return composite instanceof AlphaComposite || (xorColor != null && paint instanceof Color);
    }

    /** {@code colors} draws the source on another context, and {@code cover} draws where it applies, inside {@code box} in user space. */
    final void drawInSteps(Rectangle2D box, Consumer<Graphics2D> colors, Consumer<Graphics2D> cover) {
        Rectangle area = pixelsAround(box);
        if (!isDisposed && !area.isEmpty()) {
            OwnComposite.draw(this, area, colors, cover);
        }
    }

    /** The same, for something that has the current paint. */
    final void drawInSteps(Rectangle2D box, Consumer<Graphics2D> cover) {
        prepareToReadPaint();
        drawInSteps(box, graphics -> graphics.fill(grown(box, 4 / space.scale)), cover);
    }

    /** Null if nothing is to be drawn. */
    final Canvas begin(boolean isSmooth) {
        Clip clip = deviceClip();
        if (isDisposed || clip.bounds().isEmpty()) {
            return null;
        }
        BlendMode mode = composite instanceof AlphaComposite blend ? MODES[blend.getRule() - 1] : BlendMode.FLIP_BITS;
        recorder.prepareFor(mode);
        Canvas canvas = recorder.begin(clip);
        recorder.setAntialias(isSmooth && xorColor == null);
        recorder.setBlending(mode, composite instanceof AlphaComposite blend ? blend.getAlpha() : 1);
        return canvas;
    }

    /** Java2D stores the color itself in an image that has no alpha. */
    private boolean dropsAlpha() {
        return composite == AlphaComposite.Src && recorder.isOpaque;
    }

    /** Sets a color, and returns false if the paint is not one. */
    final boolean setPlainPaint() {
        if (!(paint instanceof Color color)) {
            return false;
        }

        recorder.setColor(
                xorColor != null
                        ? color.getRGB() ^ xorColor.getRGB() | 0xFF000000
                        : color.getRGB() | (dropsAlpha() ? 0xFF000000 : 0));
        return true;
    }

    /** Sets any other paint, for something within {@code reach} of {@code box} in user space. {@code toRecorded} maps from pixels. */
    final void setRichPaint(Canvas canvas, Rectangle2D box, double reach, AffineTransform toRecorded) {
        // Java2D samples its paints at the corners of pixels.
        AffineTransform placing = new AffineTransform(toRecorded);
        placing.translate(0.5, 0.5);
        placing.concatenate(space.transform);
        PaintKey key = new PaintKey(paint, placing, dropsAlpha());
        if (key.equals(recorder.paintKey)) {
            return;
        }
        Gradient gradient = key.dropsAlpha && paint.getTransparency() != Transparency.OPAQUE
                ? null
                : Paints.gradient(paint, placing);
        // The pixels of the others may have changed by the next draw.
        recorder.paintKey = gradient == null ? canvas : key;
        if (gradient != null) {
            canvas.setPaint(gradient);
        } else if (paint.getClass() == TexturePaint.class) {
            setTexturePaint(canvas, (TexturePaint) paint, placing);
        } else {
            setOwnPaint(canvas, box, reach, toRecorded);
        }
    }

    private void setTexturePaint(Canvas canvas, TexturePaint tiles, AffineTransform placing) {
        Rectangle2D anchor = tiles.getAnchorRect();
        Texture texture = texture(tiles.getImage(), Rasters.boundsOf(tiles.getImage()));
        // At a corner, the nearest pixel is the one that starts there, and a blend has all of it.
        double back = sampling() == Sampling.NEAREST ? 1e-3 : 0.5;
        placing.translate(-back * anchor.getWidth() / texture.width(), -back * anchor.getHeight() / texture.height());
        recorder.setSampling(sampling() == Sampling.NEAREST ? Sampling.NEAREST : Sampling.BILINEAR);
        canvas.setPaint(Paints.pattern(texture, anchor, placing));
    }

    private void setOwnPaint(Canvas canvas, Rectangle2D box, double reach, AffineTransform toRecorded) {
        Rectangle area = pixelsAround(grown(box, reach));
        if (area.isEmpty()) {
            canvas.setColor(0);
            return;
        }
        BufferedImage pixels = Paints.evaluate(paint, area, box, space.transform, getRenderingHints());
        recorder.setSampling(Sampling.NEAREST);
        canvas.setPaint(Paints.pattern(texture(pixels, Rasters.boundsOf(pixels)), area, toRecorded));
    }

    final Texture texture(Image image, Rectangle area) {
        return recorder.textures.of(image, area, dropsAlpha());
    }

    /** Comes before a draw that reads {@code image}, which may share the target's pixels. */
    final void prepareToRead(Image image) {
        if (recorder.image != null
                && image instanceof BufferedImage source
                && source.getRaster().getDataBuffer()
                        == recorder.image.getRaster().getDataBuffer()) {
            recorder.flush();
        }
    }

    final void prepareToReadPaint() {
        if (paint instanceof TexturePaint tiles) {
            prepareToRead(tiles.getImage());
        }
    }

    static Rectangle2D grown(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }

    private Rectangle pixelsAround(Rectangle2D box) {
        return Clip.around(
                space.transform.createTransformedShape(box).getBounds2D(),
                deviceClip().bounds());
    }
}
