package dev.gesso;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Something in native memory that frames draw. Any thread may use it.
 *
 * <p>Closing it frees the memory at once, or as soon as the frames that were recorded with it are drawn. One that is
 * never closed is freed after it has been collected.
 */
public abstract sealed class Resource implements AutoCloseable permits Path {
    private static final int CLOSED = Integer.MIN_VALUE;

    /** The last recording that retained this, so that it need not do so for every draw. */
    long lastRecording;

    private final Handle handle;

    // The number of recordings that retain this, plus CLOSED once it is.
    private final AtomicInteger state = new AtomicInteger();

    Resource(long handle) {
        this.handle = new Handle(this, handle);
    }

    /** Ends its use in new draws. Closing it again does nothing. */
    @Override
    public final void close() {
        if (state.getAndUpdate(uses -> uses | CLOSED) == 0) {
            handle.release();
        }
    }

    final long handle() {
        if (state.get() < 0) {
            throw new IllegalStateException("the " + getClass().getSimpleName() + " is closed");
        }
        return handle.value;
    }

    /** If another thread has just closed this, the engine refuses the frame. */
    final void retain() {
        state.incrementAndGet();
    }

    final void letGo() {
        if (state.decrementAndGet() == CLOSED) {
            handle.release();
        }
    }
}
