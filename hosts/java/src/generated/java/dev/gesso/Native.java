// Generated from schema/ by `./dev generate`. Do not edit.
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

    /** Tells what the engine holds. */
    static native int stats(byte[] stats);

    /** Caps the bytes of all caches together, and evicts down to that. */
    static native int setCacheBudget(long bytes);

    /** Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default. */
    static native int setWorkBudget(long units);

    /** Allocates zeroed memory at a multiple of 64. The caller releases it. */
    static native int bufferCreate(long size, byte[] buffer);

    /** Gives a buffer's bytes, which stay in place until it is released. */
    static native int bufferView(long buffer, ByteBuffer[] bytes);

    /** Makes an immutable path from copies of the arrays. Any thread may draw it. The caller releases it. */
    static native int pathCreate(byte[] verbs, int verbsCount, double[] values, int valuesCount, byte[] path);

    /** Makes an immutable path from SVG path data. The caller releases it. */
    static native int pathFromSvg(byte[] data, int dataCount, byte[] path);

    /** Gives the bounds of the curves themselves, without their control points. All 0 for an empty path. */
    static native int pathBounds(long path, byte[] bounds);

    /** Tells whether filling a path would cover a point. Its edge counts as inside. */
    static native int pathContains(long path, double x, double y, int rule, byte[] contains);

    /** Gives the length of all of a path's contours. */
    static native int pathLength(long path, byte[] length);

    /** Finds the place at a distance along a path. The distance is held between its ends. */
    static native int pathPositionAt(long path, double distance, byte[] position);

    /** Makes the path that fills as this one strokes. The message ends in a Pen. The caller releases it. */
    static native int pathStrokeOutline(long path, ByteBuffer pen, int penSize, byte[] outline);

    /** Makes a texture from a copy of some pixels; stride is in bytes. The caller releases it. */
    static native int textureCreate(Object pixels, long pixelsOffset, long pixelsSize, int width, int height, int stride, int format, byte[] texture);

    /** Makes an upright sRGB texture from a PNG, JPEG or WebP file. The caller releases it. */
    static native int textureDecode(byte[] file, int fileCount, byte[] texture);

    /** Replaces a rectangle of a texture and raises its revision. Frames in progress keep the old pixels. */
    static native int textureUpload(long texture, int x, int y, Object pixels, long pixelsOffset, long pixelsSize, int width, int height, int stride, int format);

    /** Makes a second handle that shares the pixels until either is uploaded to. The caller releases it. */
    static native int textureFork(long texture, byte[] fork);

    /** Gives a texture's size and revision. */
    static native int textureDescribe(long texture, byte[] info);

    /** Makes a font of the system's best match for a family. With no name or no match it is the built-in one. The caller releases it. */
    static native int fontFind(byte[] family, int familyCount, byte[] font);

    /** Makes a font by reading a file; the index picks one of a collection. The caller releases it. */
    static native int fontOpen(byte[] path, int pathCount, int index, byte[] font);

    /** Makes a font from a copy of a file. The caller releases it. */
    static native int fontDecode(byte[] file, int fileCount, int index, byte[] font);

    /** Makes a font like another. The options end in a FontOptions. The caller releases it. */
    static native int fontDerive(long font, ByteBuffer options, int optionsSize, byte[] derived);

    /** Gives a font's metrics. */
    static native int fontDescribe(long font, byte[] info);

    /** Makes a buffer with a font's own name for its family, in UTF-8. The caller releases it. */
    static native int fontFamily(long font, byte[] buffer);

    /** For replaying: answers a captured question about the system's fonts with a font, or 0 for none, from now on. */
    static native int fontPreset(byte[] question, int questionCount, long font);

    /** Makes a buffer with a TextMetrics for each request. The message ends in a MeasureRequests. The caller releases it. */
    static native int measureText(ByteBuffer requests, int requestsSize, byte[] buffer);

    /** Lays out a text. The message ends in a ParagraphSpec. The caller releases it. */
    static native int paragraphCreate(ByteBuffer spec, int specSize, byte[] paragraph);

    /** Gives a paragraph's size. */
    static native int paragraphMetrics(long paragraph, byte[] metrics);

    /** Finds the place for a caret that is nearest to a point. */
    static native int paragraphPositionAt(long paragraph, double x, double y, byte[] position);

    /** Gives the caret at a TextPosition, as bounds of no width. */
    static native int paragraphCaret(long paragraph, int offset, boolean followsPrevious, byte[] caret);

    /** Makes a buffer with the Bounds that a selection covers. The caller releases it. */
    static native int paragraphBoxes(long paragraph, int start, int end, byte[] buffer);

    /** Finds the grapheme, word or line that holds an offset. */
    static native int paragraphRangeAt(long paragraph, int offset, int unit, byte[] range);

    /** Counts a paragraph's glyphs and fonts. */
    static native int paragraphCounts(long paragraph, byte[] counts);

    /** Describes one of a paragraph's glyphs. */
    static native int paragraphGlyph(long paragraph, int index, byte[] glyph);

    /** Makes a handle to one of the fonts that a paragraph uses. The caller releases it. */
    static native int paragraphFont(long paragraph, int index, byte[] font);

    /** Makes a path of a paragraph's glyphs. The caller releases it. */
    static native int paragraphOutline(long paragraph, byte[] path);

    /** Makes an empty set for glyphs that the host rasterizes itself. The caller releases it. */
    static native int maskSetCreate(byte[] set);

    /** Copies rows of 8-bit coverage, whose corner lies at (left, top) from their origin, and numbers them from 0. */
    static native int maskSetAdd(long set, byte[] coverage, int coverageCount, int left, int top, int width, byte[] index);

    /** Checks and copies a batch, with its resources as they are now. The caller releases it. */
    static native int pictureCreate(ByteBuffer batch, int batchSize, byte[] picture);

    /** Borrows pixels to draw on; stride is in bytes. The caller keeps them in place until it releases the surface. */
    static native int surfaceCreate(ByteBuffer pixels, int pixelsSize, int width, int height, int stride, int format, byte[] surface);

    /** Caps the threads that draw this surface's frames. 0, the default, allows all. */
    static native int surfaceSetThreads(long surface, int threads);

    /** Draws a batch, whole or not at all. The batch is the caller's again on return. Stats may be null. */
    static native int surfaceSubmit(long surface, ByteBuffer batch, int batchSize, byte[] stats);

    /** Chooses what draws a surface's frames. The default is cpu, and off screen opengl is the same. */
    static native int surfaceSetBackend(long surface, int backend);

    /** While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next frame whole. */
    static native int surfaceTrackDamage(long surface, boolean enabled);

    /** Makes a buffer with a PixelRect for each part that the latest frame repainted. The caller releases it. */
    static native int surfaceDamage(long surface, byte[] buffer);

    /** Draws a batch on pixels that are borrowed for this call only, as a surface would. Only a capture minds ends_frame. Stats may be null. */
    static native int drawOnPixels(Object pixels, long pixelsOffset, long pixelsSize, int width, int height, int stride, int format, int threads, boolean endsFrame, ByteBuffer batch, int batchSize, byte[] stats);

    /** Copies a rectangle of a surface or texture, in any format; stride is in bytes. */
    static native int readPixels(long source, int x, int y, Object pixels, long pixelsOffset, long pixelsSize, int width, int height, int stride, int format);

    /** Makes a buffer with a file of a surface or texture. The options end in an EncodeOptions. The caller releases it. */
    static native int encode(long source, ByteBuffer options, int optionsSize, byte[] buffer);

    /** Tries each back end on a hidden window, and makes a buffer with a line of UTF-8 about each. The caller releases it. */
    static native int backendReport(byte[] buffer);

    /** Makes an application. The host is called only during calls that are given it. The caller releases it. */
    static native int appCreate(byte[] app);

    /** Runs the engine's loop on this thread, from Initialize to ShutDown. */
    static native int appRun(long app, Host host);

    /** Starts the embedder's loop instead, and calls Initialize. This thread becomes the UI thread. */
    static native int appStart(long app, Host host);

    /** Dispatches a batch of events, and tells whether the last was consumed. */
    static native int appFeed(long app, Host host, ByteBuffer events, int eventsSize, byte[] consumed);

    /** Draws a window on a surface, if a frame was requested or the surface or scale is new. */
    static native int appTick(long app, Host host, int window, long surface, double scale, long nanoseconds, byte[] drew);

    /** Ends the embedder's loop, and calls ShutDown. */
    static native int appStop(long app, Host host);

    /** Asks for a FrameEvent. Any thread may call this, and requests before the frame count as one. */
    static native int appRequestFrame(long app, int window);

    /** Makes a buffer with the clipboard's text, in UTF-8. The caller releases it. */
    static native int appClipboard(long app, byte[] buffer);

    /** Makes a buffer with a Size for each request. The message ends in a SizeRequests. The caller releases it. */
    static native int appMeasure(long app, int window, ByteBuffer requests, int requestsSize, byte[] buffer);

    /** Makes a buffer with a NodeInfo for each node that the user can reach and that has this role and name. A role of none or an empty name matches any. The caller releases it. */
    static native int appFind(long app, int window, int role, byte[] name, int nameCount, byte[] buffer);

    /** Makes a buffer with a node's text, or else its name, in UTF-8. The caller releases it. */
    static native int appNodeText(long app, int window, int node, byte[] buffer);
}
