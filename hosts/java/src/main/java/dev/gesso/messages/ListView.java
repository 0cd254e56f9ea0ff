package dev.gesso.messages;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A list, read in place. */
sealed class ListView<T> extends AbstractList<T> implements RandomAccess permits Numbers {
    final Message from;
    final int first;
    final int elementSize;

    private final int count;
    private final Message.Reader<T> reader;

    ListView(Message from, int at, int elementSize, Message.Reader<T> reader) {
        this.from = from;
        this.elementSize = elementSize;
        this.reader = reader;
        first = from.getInt(at);
        count = from.countAt(at, elementSize);
    }

    @Override
    public final T get(int index) {
        return reader.read(from, first + Objects.checkIndex(index, count) * elementSize);
    }

    @Override
    public final int size() {
        return count;
    }
}
