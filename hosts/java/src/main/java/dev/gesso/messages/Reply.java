package dev.gesso.messages;

import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;

/**
 * Owns the buffer of a reply. Once it is closed the buffer goes back to its pool, and reading a view throws. One that is never
 * closed goes back after it and its views have been collected. Any thread may use it.
 *
 * @param <V> what reads it
 */
public final class Reply<V> implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Message message;
    private final Cleaner.Cleanable release;
    private final Message.Reader<V> reader;

    Reply(ByteBuffer bytes, Runnable giveBack, Message.Reader<V> reader) {
        message = new Message(bytes);
        release = CLEANER.register(message, giveBack);
        this.reader = reader;
    }

    /** Reads it in place. */
    public V value() {
        message.checkLive();
        return reader.read(message, 0);
    }

    /** Closing it again does nothing. */
    @Override
    public void close() {
        message.markReleased();
        release.clean();
    }
}
