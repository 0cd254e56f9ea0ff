package dev.gesso.messages;

import java.nio.ByteBuffer;
import java.util.function.Function;

/**
 * A list of numbers, read in place.
 *
 * @param <T> one of them
 * @param <A> an array of them
 */
public final class Numbers<T, A> extends ListView<T> {
    private final Function<ByteBuffer, A> toArray;

    Numbers(Message from, int at, int size, Message.Reader<T> reader, Function<ByteBuffer, A> toArray) {
        super(from, at, size, reader);
        this.toArray = toArray;
    }

    /** Copies them all at once. */
    public A copy() {
        A all = toArray.apply(from.slice(first, size() * elementSize));
        from.checkLive();
        return all;
    }
}
