package dev.gesso;

import java.lang.ref.Cleaner;

/** One native handle. It is released when asked, or else when its owner has been collected. */
final class Handle {
    private static final Cleaner CLEANER = Cleaner.create();

    final long value;

    private final long nativeBytes;
    private final Cleaner.Cleanable cleanable;
    private volatile boolean isReleased;

    Handle(Object owner, long value) {
        this.value = value;
        nativeBytes = Results.ofLong(bytes -> Native.nativeBytes(value, bytes));
        cleanable = CLEANER.register(owner, () -> release(true));
        MemoryPressure.allocated(nativeBytes);
    }

    boolean isReleased() {
        return isReleased;
    }

    /** Does nothing the second time. If it throws, the handle is still live. */
    void release() {
        release(false);
        cleanable.clean();
    }

    private synchronized void release(boolean wasCollected) {
        if (!isReleased) {
            GessoException.check(Native.release(value));
            isReleased = true;
            MemoryPressure.freed(nativeBytes, wasCollected);
        }
    }
}
