package dev.gesso;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/**
 * Pixels to draw on.
 *
 * <pre>{@code
 * try (Surface surface = Surface.create(400, 300)) {
 *     surface.draw(canvas -> canvas.clear(Colors.WHITE).setColor(0xFF1C7ED6).fillCircle(200, 150, 100));
 *     surface.writePng(Paths.get("circle.png"));
 * }
 * }</pre>
 *
 * <p>One thread at a time may use a surface; a second gets {@link Status#BUSY}. Separate surfaces draw in parallel.
 */
public final class Surface implements PixelSource, AutoCloseable {
    private static final int PIXEL_BYTES = 4;

    private final int width;
    private final int height;
    private final int stride;
    private final PixelFormat format;
    private final ByteBuffer pixels;
    private final Handle handle;

    // The engine's memory behind the pixels, until a view of it is given out. From then on the collector frees it.
    private Handle memory;

    private Surface(ByteBuffer pixels, Handle memory, int width, int height, int stride, PixelFormat format) {
        this.width = width;
        this.height = height;
        this.stride = stride;
        this.format = format;
        this.pixels = pixels;
        this.memory = memory;
        int size = pixels.capacity();
        handle = new Handle(
                this,
                Results.ofLong(out -> Native.surfaceCreate(pixels, size, width, height, stride, format.code, out)));
    }

    /** A transparent surface in {@link PixelFormat#BGRA_PREMULTIPLIED}, the fastest format. */
    public static Surface create(int width, int height) {
        return create(width, height, PixelFormat.BGRA_PREMULTIPLIED);
    }

    /** A surface whose bytes start out zero. They are native memory, outside the heap and its limits. */
    public static Surface create(int width, int height, PixelFormat format) {
        // A size out of range gets no memory, and the engine then refuses it by name.
        boolean isInRange = Math.min(width, height) >= 0 && Math.max(width, height) <= Layout.MAX_TARGET_SIDE;
        int stride = isInRange ? width * PIXEL_BYTES : 0;
        long size = (long) stride * height;
        GessoException.checkLimit(size, Integer.MAX_VALUE, "bytes in a ByteBuffer");
        long buffer = Results.ofLong(out -> Native.bufferCreate(size, out));
        Handle memory = null;
        try {
            ByteBuffer pixels = Results.view(buffer);
            memory = new Handle(pixels, buffer);
            return new Surface(pixels, memory, width, height, stride, format);
        } finally {
            if (memory == null) {
                Native.release(buffer);
            }
        }
    }

    /**
     * A surface on your own pixels, from the buffer's position to its limit. No byte outside the rows is written.
     *
     * @param stride the bytes from the start of one row to the start of the next
     * @throws GessoException if the buffer is on the heap, read-only or too small
     */
    public static Surface wrap(ByteBuffer pixels, int width, int height, int stride, PixelFormat format) {
        if (!pixels.isDirect()) {
            throw GessoException.invalid("pixels", "a heap buffer can move, so use ByteBuffer.allocateDirect");
        }
        if (pixels.isReadOnly()) {
            throw GessoException.invalid("pixels", "the buffer is read-only");
        }
        return new Surface(pixels.slice(), null, width, height, stride, format);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    /** The bytes from the start of one row to the start of the next. */
    public int stride() {
        return stride;
    }

    /** How the bytes of {@link #pixels} are laid out. */
    public PixelFormat format() {
        return format;
    }

    /**
     * A little-endian view of the pixels, so that an int read from a BGRA format is 0xAARRGGBB. It stays safe to use
     * after the surface is closed.
     */
    public synchronized ByteBuffer pixels() {
        checkOpen();
        memory = null;
        return pixels.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Caps the threads that draw a frame. 0, the default, allows all. The pixels are the same for any number. */
    public void setThreads(int threads) {
        use(surface -> Results.check(Native.surfaceSetThreads(surface, threads)));
    }

    /**
     * Chooses what draws the frames. The default is {@link Backend#CPU}.
     *
     * @throws GessoException if one that is asked for by name does not start
     */
    public void setBackend(Backend backend) {
        if (backend == Backend.AUTOMATIC) {
            Gesso.loadDesktopIfThere();
        } else if (backend != Backend.CPU) {
            Gesso.loadDesktop();
        }
        use(surface -> Results.check(Native.surfaceSetBackend(surface, backend.code)));
    }

    /** While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next frame whole. */
    public void trackDamage(boolean enabled) {
        use(surface -> Results.check(Native.surfaceTrackDamage(surface, enabled)));
    }

    /** What the latest frame repainted. */
    public List<PixelRect> damage() {
        return use(surface ->
                Results.ofStructs(Layout.PIXEL_RECT_SIZE, PixelRect::read, out -> Native.surfaceDamage(surface, out)));
    }

    /**
     * Draws the frame that {@code painter} records, whole or not at all. The canvas is lent for this call only.
     *
     * @throws GessoException if the frame has a mistake; it names the call
     */
    public FrameStats draw(Consumer<? super Canvas> painter) {
        return Canvas.lend(painter, this::submit);
    }

    /**
     * Draws what the canvas holds, whole or not at all, and resets it.
     *
     * @throws GessoException if the frame has a mistake, or if the surface is busy, in which case the canvas is kept
     */
    public FrameStats submit(Canvas canvas) {
        Encoder batch = canvas.recording().encoder;
        try {
            ByteBuffer stats = use(surface -> Results.of(
                    Layout.FRAME_STATS_SIZE, out -> Native.surfaceSubmit(surface, batch.bytes(), batch.size(), out)));
            canvas.reset();
            return FrameStats.read(stats, 0);
        } catch (GessoException refusal) {
            if (refusal.status() != Status.BUSY) {
                canvas.reset();
            }
            throw refusal;
        }
    }

    /** A texture with a copy of the pixels. */
    public synchronized Texture snapshot() {
        checkOpen();
        return Texture.of(Pixels.of(pixels, width, height, stride, format));
    }

    /**
     * Frees the surface. Closing it again does nothing.
     *
     * @throws GessoException if another thread is drawing on it, in which case it stays open
     */
    @Override
    public synchronized void close() {
        handle.release();
        if (memory != null) {
            memory.release();
        }
    }

    void closeIfFreed() {
        try {
            Pixels.checkNotFreed(pixels);
        } catch (IllegalStateException _) {
            close();
        }
    }

    private void checkOpen() {
        if (handle.isReleased()) {
            throw new IllegalStateException("the Surface is closed");
        }
    }

    <T> T use(LongFunction<T> call) {
        checkOpen();
        Pixels.checkNotFreed(pixels);
        try {
            return call.apply(handle.value);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
