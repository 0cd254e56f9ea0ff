package dev.gesso;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** The records of one frame, and the resources that they name. */
final class Recording {
    private static final int MOST_IDLE = 16;
    private static final int MOST_IDLE_BYTES = 64 << 20;

    private static final AtomicLong STAMPS = new AtomicLong();
    private static final BlockingQueue<Recording> IDLE = new ArrayBlockingQueue<>(MOST_IDLE);

    final Encoder encoder = new Encoder();

    private final List<Revision> retained = new ArrayList<>();
    private long stamp = STAMPS.incrementAndGet();

    /** An empty one, with the memory of an earlier frame if there was one. */
    static Recording borrow() {
        Recording idle = IDLE.poll();
        return idle == null ? new Recording() : idle;
    }

    /** Lends one for a message that names resources. */
    static <T> T message(Function<Recording, T> use) {
        Recording lent = borrow();
        try {
            return use.apply(lent);
        } finally {
            lent.giveBack();
        }
    }

    void giveBack() {
        reset();
        if (encoder.bytes().capacity() <= MOST_IDLE_BYTES) {
            IDLE.offer(this);
        }
    }

    /** Keeps the resource as it is now until the next reset, and returns its handle. */
    long retain(Resource resource) {
        Revision revision = resource.current();
        if (revision.lastRecording != stamp) {
            revision = resource.retainCurrent();
            revision.lastRecording = stamp;
            retained.add(revision);
        }
        return revision.handle.value;
    }

    /** Keeps the resources of another in its place, and resets it. */
    void takeOver(Recording other) {
        retained.addAll(other.retained);
        other.retained.clear();
        other.stamp = STAMPS.incrementAndGet();
        other.reset();
    }

    void reset() {
        encoder.rewind();
        if (!retained.isEmpty()) {
            retained.forEach(Revision::letGo);
            retained.clear();
            stamp = STAMPS.incrementAndGet();
        }
    }
}
