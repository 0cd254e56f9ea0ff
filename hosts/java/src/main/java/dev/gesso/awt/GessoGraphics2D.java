package dev.gesso.awt;

import dev.gesso.Canvas;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A {@code Graphics2D} that Gesso draws.
 *
 * <pre>{@code
 * GessoGraphics2D.paint(image, g -> chart.draw(g, area));
 * }</pre>
 *
 * <p>It records what you draw, and the pixels are in the image after {@link #flush} or {@link #dispose}. A context and
 * those that {@link #create()} makes from it take one thread at a time.
 */
public final class GessoGraphics2D extends ImageGraphics {
    private final boolean isFirst;

    private GessoGraphics2D(Recorder recorder) {
        super(recorder);
        isFirst = true;
    }

    GessoGraphics2D(GraphicsState from, Recorder recorder) {
        super(from, recorder);
        isFirst = false;
    }

    /** Lets {@code painter} draw on an image. The pixels are there when this returns or throws. */
    public static void paint(BufferedImage image, Consumer<? super GessoGraphics2D> painter) {
        GessoGraphics2D graphics = create(image);
        try {
            painter.accept(graphics);
        } finally {
            graphics.dispose();
        }
    }

    /** In place of {@code image.createGraphics()}. The INT_ types are drawn in place, and the others through a copy. */
    public static GessoGraphics2D create(BufferedImage image) {
        return new GessoGraphics2D(new Recorder(image));
    }

    /**
     * Records on a canvas, under its current transform and clip, and within this width and height. Flush or dispose of
     * the result before you use the canvas again.
     */
    public static GessoGraphics2D create(Canvas canvas, int width, int height) {
        return new GessoGraphics2D(new Recorder(canvas, width, height));
    }

    /** Saves an image as a PNG file, several times as fast as ImageIO does. */
    public static void writePng(BufferedImage image, Path file) throws IOException {
        Textures textures = new Textures();
        try {
            textures.of(image, Rasters.boundsOf(image), false).writePng(file);
        } finally {
            textures.release();
        }
    }

    @Override
    public Graphics create() {
        return new GessoGraphics2D(this, recorder);
    }

    /** Caps the threads that draw on the image. 0, the default, allows all. */
    public void setThreads(int threads) {
        if (threads < 0) {
            throw new IllegalArgumentException(threads + " threads");
        }
        recorder.threads = threads;
    }

    /** Puts in the image all that this context, its parent and their children have drawn. */
    public void flush() {
        recorder.endFrame();
    }

    /** Ends this context. Disposing of the first one also flushes; a child's drawing waits for that. */
    @Override
    public void dispose() {
        isDisposed = true;
        if (isFirst || recorder.isOrphaned) {
            recorder.isOrphaned = true;
            flush();
        }
    }

    /** Graphics would dispose of the context from another thread. An empty method also spares it the collector's queue. */
    @Override
    @SuppressWarnings({"deprecation", "removal", "checkstyle:NoFinalizer"})
    public void finalize() {}
}
