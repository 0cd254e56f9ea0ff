package dev.gesso;

import java.nio.ByteBuffer;
import java.util.Objects;

/** Describes rows of pixels in your own memory, to upload from or to read into. It copies nothing. */
public final class Pixels {
    final Object memory;
    final long offset;
    final long size;
    final int width;
    final int height;
    final int stride;
    final PixelFormat format;

    private Pixels(Object memory, long offset, long size, int width, int height, int stride, PixelFormat format) {
        this.memory = memory;
        this.offset = offset;
        this.size = size;
        this.width = width;
        this.height = height;
        this.stride = stride;
        this.format = Objects.requireNonNull(format, "format");
    }

    /** Colors row by row, as 0xAARRGGBB with straight alpha: what {@code BufferedImage.getRGB} gives. */
    public static Pixels of(int[] colors, int width, int height) {
        return of(colors, 0, width, height, width, PixelFormat.BGRA_STRAIGHT);
    }

    /** Pixels in an array, where {@code offset} and {@code rowLength} count ints. In a BGRA format an int is ARGB. */
    public static Pixels of(int[] pixels, int offset, int width, int height, int rowLength, PixelFormat format) {
        Objects.checkFromToIndex(offset, pixels.length, pixels.length);
        long bytes = Integer.BYTES;
        return new Pixels(
                pixels,
                bytes * offset,
                bytes * (pixels.length - offset),
                width,
                height,
                Math.multiplyExact(rowLength, Integer.BYTES),
                format);
    }

    /**
     * Pixels from a buffer's position to its limit, with {@code stride} in bytes. A byte array goes through {@link
     * ByteBuffer#wrap}, and a native address through {@code MemorySegment.asByteBuffer}.
     */
    public static Pixels of(ByteBuffer pixels, int width, int height, int stride, PixelFormat format) {
        if (pixels.isDirect()) {
            return new Pixels(pixels, pixels.position(), pixels.remaining(), width, height, stride, format);
        }
        if (pixels.isReadOnly()) {
            throw GessoException.invalid("pixels", "a read-only heap buffer hides its array");
        }
        return new Pixels(
                pixels.array(),
                pixels.arrayOffset() + pixels.position(),
                pixels.remaining(),
                width,
                height,
                stride,
                format);
    }

    /** The memory, checked just before the engine gets it. */
    Object checked(boolean writes) {
        if (memory instanceof ByteBuffer buffer) {
            if (writes && buffer.isReadOnly()) {
                throw GessoException.invalid("pixels", "the buffer is read-only");
            }
            checkNotFreed(buffer);
        }
        return memory;
    }

    /** Reading a buffer throws if it came from a memory segment that has been freed. */
    static void checkNotFreed(ByteBuffer buffer) {
        if (buffer.capacity() > 0) {
            (buffer.limit() > 0 ? buffer : buffer.duplicate().clear()).get(0);
        }
    }
}
