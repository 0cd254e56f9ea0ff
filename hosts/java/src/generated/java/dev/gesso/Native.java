// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
package dev.gesso;

import java.nio.ByteBuffer;

/** The functions of gesso.h. Results come back as little-endian bytes, and strings as UTF-8. */
final class Native {
    private Native() {}

    /** Checks that host and library share one schema. It comes before every other call that returns a status. */
    static native int handshake(int protocolVersion, long schemaHash, int loopMode);

    /** Describes this thread's latest failure. The text is the library's, and lasts until the thread's next failure. */
    static native byte[] errorMessage();

    /** The position, from 0, of the record behind this thread's latest failure, or -1. */
    static native int errorRecordIndex();

    /** The name of the record behind this thread's latest failure, or an empty string. The text is static. */
    static native byte[] errorRecordName();

    /** The field or argument behind this thread's latest failure, or an empty string. The text is static. */
    static native byte[] errorFieldName();

    /** The library's release, such as 1.2.3. The text is static. */
    static native byte[] version();

    /** The instruction set that the rasterizer uses here, such as AVX2. The text is static. */
    static native byte[] simdName();

    /** How many threads may draw one frame, the caller included. */
    static native int threadCount();

    /** Names one size, offset or constant of the compiled library; empty past the last. The text is static. */
    static native byte[] layoutName(int index);

    /** The value that goes with layout_name, or 0 past the last. */
    static native long layoutValue(int index);

    /** Ends a handle of any kind. Frames in progress keep the resources that they use; a surface in use is busy. */
    static native int release(long handle);

    /** Tells how much memory a handle keeps alive, for hosts that have a garbage collector. */
    static native int nativeBytes(long handle, byte[] bytes);

    /** Allocates zeroed memory at a multiple of 64. The caller releases it. */
    static native int bufferCreate(long size, byte[] buffer);

    /** Gives a buffer's bytes, which stay in place until it is released. */
    static native int bufferView(long buffer, ByteBuffer[] bytes);

    /** Makes an immutable path from copies of the arrays. Any thread may draw it. The caller releases it. */
    static native int pathCreate(byte[] verbs, int verbsCount, double[] values, int valuesCount, byte[] path);

    /** Makes an immutable path from SVG path data. The caller releases it. */
    static native int pathFromSvg(byte[] data, int dataCount, byte[] path);

    /** Borrows pixels to draw on; stride is in bytes. The caller keeps them in place until it releases the surface. */
    static native int surfaceCreate(ByteBuffer pixels, int pixelsSize, int width, int height, int stride, int format, byte[] surface);

    /** Caps the threads that draw this surface's frames. 0, the default, allows all. */
    static native int surfaceSetThreads(long surface, int threads);

    /** Draws a batch, whole or not at all. The batch is the caller's again on return. Stats may be null. */
    static native int surfaceSubmit(long surface, ByteBuffer batch, int batchSize, byte[] stats);

    /** Gives one pixel as 0xAARRGGBB with straight alpha, whatever the surface's format. */
    static native int surfaceReadPixel(long surface, int x, int y, byte[] color);

    /** Makes a buffer that holds a PNG file. The options are empty or end in a PngOptions. The caller releases it. */
    static native int surfaceEncodePng(long surface, ByteBuffer options, int optionsSize, byte[] buffer);
}
