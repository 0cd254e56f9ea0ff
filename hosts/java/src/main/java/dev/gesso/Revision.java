package dev.gesso;

import java.util.concurrent.atomic.AtomicInteger;

/** One handle of a resource. It is released when it is retired and no recording retains it. */
final class Revision {
    private static final int RETIRED = Integer.MIN_VALUE;

    final Handle handle;

    /** The last recording that retained this, so that it need not do so for every draw. */
    long lastRecording;

    // The number of recordings that retain this, plus RETIRED once it is.
    private final AtomicInteger state = new AtomicInteger();

    Revision(long handle) {
        this.handle = new Handle(this, handle);
    }

    boolean isRetained() {
        return state.get() > 0;
    }

    /** Fails if this is retired. */
    boolean tryRetain() {
        return state.getAndUpdate(uses -> uses < 0 ? uses : uses + 1) >= 0;
    }

    void letGo() {
        if (state.decrementAndGet() == RETIRED) {
            handle.release();
        }
    }

    void retire() {
        if (state.getAndUpdate(uses -> uses | RETIRED) == 0) {
            handle.release();
        }
    }
}
