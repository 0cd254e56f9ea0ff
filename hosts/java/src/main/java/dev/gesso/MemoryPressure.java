package dev.gesso;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Asks for a collection when native memory has doubled, because the collector sees only the small objects that own it.
 * A program that closes what it opens meets one collection for each doubling of its peak, and no more.
 */
final class MemoryPressure {
    private static final long ALLOWANCE = 256L << 20;

    private static final AtomicLong LIVE = new AtomicLong();

    // What was live at the last collection, less what collections have freed since.
    private static final AtomicLong SURVIVED = new AtomicLong();

    private MemoryPressure() {}

    static void allocated(long bytes) {
        long live = LIVE.addAndGet(bytes);
        long survived = SURVIVED.get();
        if (live - bytes > 2 * survived + ALLOWANCE && SURVIVED.compareAndSet(survived, live)) {
            System.gc();
        }
    }

    static void freed(long bytes, boolean wasCollected) {
        LIVE.addAndGet(-bytes);
        if (wasCollected) {
            SURVIVED.updateAndGet(survived -> Math.max(survived - bytes, 0));
        }
    }
}
