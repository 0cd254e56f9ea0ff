package dev.gesso.awt;

import dev.gesso.BlendMode;
import dev.gesso.Canvas;
import dev.gesso.Sampling;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** The canvas that a context and its children share. It records a change of state only when a draw needs it. */
final class Recorder {
    // Past any of these, what is recorded is drawn. That bounds memory, and how long the image's array is pinned.
    private static final int MOST_RECORDED = 6 << 20;
    private static final long MOST_TEXTURE_BYTES = 64 << 20;

    // So many fit the work budget of one frame, even when they are sampled bicubically.
    private static final double MOST_PIXELS = 100e6;

    private static final Set<BlendMode> BLIND_TO_ALPHA =
            EnumSet.of(BlendMode.CLEAR, BlendMode.COPY, BlendMode.DESTINATION_IN, BlendMode.DESTINATION_OUT);

    private static final Set<BlendMode> KEEP_ALPHA =
            EnumSet.of(BlendMode.FLIP_BITS, BlendMode.SOURCE_ATOP, BlendMode.DESTINATION_OVER, BlendMode.DESTINATION);

    private static final ThreadLocal<Canvas> SPARE = new ThreadLocal<>();

    /** Null when the canvas is the caller's. */
    final BufferedImage image;

    final boolean isOpaque;
    final Rectangle bounds;
    final Textures textures = new Textures();
    final Outlines outlines = new Outlines();
    final GlyphRun glyphs = new GlyphRun();
    int threads;

    /** The first context is disposed of, so each child must flush for itself. */
    boolean isOrphaned;

    /** What the canvas's paint was made from, or null if it is a color. */
    Object paintKey;

    private Canvas canvas;
    private boolean isSaved;
    private boolean isMidFrame;
    private boolean mayHaveLostAlpha;
    private double pixels;
    private Clip clip;
    private int color;
    private dev.gesso.Stroke pen;
    private boolean antialias;
    private BlendMode mode;
    private double alpha;
    private Sampling sampling;

    Recorder(BufferedImage image) {
        this.image = image;
        isOpaque = !image.getColorModel().hasAlpha();
        bounds = Rasters.boundsOf(image);
    }

    Recorder(Canvas canvas, int width, int height) {
        this.canvas = Objects.requireNonNull(canvas, "canvas");
        image = null;
        isOpaque = false;
        bounds = new Rectangle(width, height);
    }

    /** An opaque image gets its alpha back only at a flush, so that must come before a mode that reads it. */
    void prepareFor(BlendMode wanted) {
        if (isOpaque && wanted != BlendMode.SOURCE_OVER) {
            if (mayHaveLostAlpha && !BLIND_TO_ALPHA.contains(wanted)) {
                flush();
            }
            mayHaveLostAlpha = !KEEP_ALPHA.contains(wanted);
        }
    }

    /** Comes first in each draw. */
    Canvas begin(Clip wanted) {
        if (isSaved
                && ((image != null && (canvas.size() > MOST_RECORDED || pixels > MOST_PIXELS))
                        || textures.bytes() > MOST_TEXTURE_BYTES)) {
            flush();
        }
        if (!isSaved || !wanted.isLike(clip)) {
            restart(wanted);
        }
        return canvas;
    }

    /** Whether a box of pixels meets the clip of the draw that has begun. */
    boolean mayShow(double x, double y, double width, double height) {
        Rectangle view = clip.bounds();
        return !(x > view.getMaxX() || y > view.getMaxY() || x + width < view.x || y + height < view.y);
    }

    /** Counts the pixels that a draw is about to paint. */
    void expect(double width, double height) {
        double area = Math.min(Math.abs(width), clip.bounds().width) * Math.min(Math.abs(height), clip.bounds().height);
        pixels += Double.isNaN(area) ? 0 : area;
    }

    private void restart(Clip wanted) {
        if (canvas == null) {
            canvas = Objects.requireNonNullElseGet(SPARE.get(), Canvas::new);
            SPARE.set(null);
        }
        (isSaved ? canvas.restore() : canvas).save();
        isSaved = true;
        clip = wanted;
        wanted.record(canvas, outlines);
        // The caller's canvas may be in any state.
        canvas.setColor(0)
                .setAntialias(true)
                .setBlendMode(BlendMode.SOURCE_OVER)
                .setAlpha(1)
                .setSampling(Sampling.NEAREST)
                .setTint(-1)
                .setSnapping(false);
        paintKey = null;
        color = 0;
        pen = null;
        antialias = true;
        mode = BlendMode.SOURCE_OVER;
        alpha = 1;
        sampling = Sampling.NEAREST;
    }

    void setColor(int wanted) {
        if (paintKey != null || wanted != color) {
            canvas.setColor(wanted);
            color = wanted;
            paintKey = null;
        }
    }

    void setPen(dev.gesso.Stroke wanted) {
        if (wanted != pen) {
            canvas.setStroke(wanted);
            pen = wanted;
        }
    }

    void setAntialias(boolean wanted) {
        if (wanted != antialias) {
            canvas.setAntialias(wanted);
            antialias = wanted;
        }
    }

    void setBlending(BlendMode wantedMode, double wantedAlpha) {
        if (wantedMode != mode || wantedAlpha != alpha) {
            canvas.setBlendMode(wantedMode, true).setAlpha(wantedAlpha);
            mode = wantedMode;
            alpha = wantedAlpha;
        }
    }

    void setSampling(Sampling wanted) {
        if (wanted != sampling) {
            canvas.setSampling(wanted);
            sampling = wanted;
        }
    }

    /** Draws on the image, or leaves the caller's canvas in the state that it had. */
    void endFrame() {
        if (isMidFrame && !isSaved) {
            restart(clip);
        }
        draw(true);
    }

    /** The same, in the middle of a frame. */
    void flush() {
        draw(false);
    }

    private void draw(boolean endsFrame) {
        if (!isSaved) {
            return;
        }
        isSaved = false;
        isMidFrame = !endsFrame;
        pixels = 0;
        canvas.restore();
        textures.release();
        if (image != null) {
            Canvas full = canvas;
            canvas = null;
            Rasters.drawOn(image, full, threads, endsFrame);
            SPARE.set(full);
        }
    }
}
