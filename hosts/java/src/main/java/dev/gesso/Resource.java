package dev.gesso;

import java.nio.ByteBuffer;
import java.util.function.LongFunction;

/**
 * Something in native memory that frames draw. Any thread may use it.
 *
 * <p>Closing it frees the memory at once, or as soon as the frames that were recorded with it are drawn. One that is
 * never closed is freed after it has been collected.
 */
public abstract sealed class Resource implements AutoCloseable
        permits Font, MaskSet, Paragraph, Path, Picture, Texture {
    /** A native call about a handle, which returns a status. */
    interface Question {
        int ask(long handle, byte[] out);
    }

    // Null once this is closed.
    private volatile Revision current;

    Resource(long handle) {
        current = new Revision(handle);
    }

    /** Ends its use in new draws. Closing it again does nothing. */
    @Override
    public final synchronized void close() {
        replace(null);
    }

    final Revision current() {
        Revision revision = current;
        if (revision == null) {
            throw new IllegalStateException("the " + getClass().getSimpleName() + " is closed");
        }
        return revision;
    }

    /** The caller lets go of it. */
    final Revision retainCurrent() {
        Revision revision = current();
        while (!revision.tryRetain()) {
            revision = current();
        }
        return revision;
    }

    /** Calls the engine with a handle that stays live meanwhile. */
    final <T> T use(LongFunction<T> call) {
        Revision revision = retainCurrent();
        try {
            return call.apply(revision.handle.value);
        } finally {
            revision.letGo();
        }
    }

    /** Calls the engine with the handle and an array of {@code size} bytes, and returns what it wrote there. */
    final ByteBuffer ask(int size, Question question) {
        return use(handle -> Results.of(size, out -> question.ask(handle, out)));
    }

    /** The same, for a call that gives a new handle. */
    final long derive(Question question) {
        return ask(Long.BYTES, question).getLong(0);
    }

    /** The caller holds this object's lock. */
    final void replace(Revision next) {
        Revision previous = current;
        current = next;
        if (previous != null) {
            previous.retire();
        }
    }
}
