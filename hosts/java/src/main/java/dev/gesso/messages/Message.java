package dev.gesso.messages;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * The bytes of a reply, for generated views to read. Each read is checked against their end and their release. The pool never
 * frees a buffer, so a read that races with the release is harmless until it is checked.
 */
public final class Message {
    /** Gives a value, or a view of it. */
    @FunctionalInterface
    public interface Reader<T> {
        /** Reads what lies at an offset. */
        T read(Message from, int at);
    }

    private final ByteBuffer bytes;
    private volatile boolean isReleased;

    Message(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
    }

    /** One number. */
    public byte getByte(int at) {
        byte value = bytes.get(at);
        checkLive();
        return value;
    }

    /** One number. */
    public int getInt(int at) {
        int value = bytes.getInt(at);
        checkLive();
        return value;
    }

    /** One number. */
    public long getLong(int at) {
        long value = bytes.getLong(at);
        checkLive();
        return value;
    }

    /** One number. */
    public float getFloat(int at) {
        float value = bytes.getFloat(at);
        checkLive();
        return value;
    }

    /** One number. */
    public double getDouble(int at) {
        double value = bytes.getDouble(at);
        checkLive();
        return value;
    }

    /** A list of numbers. */
    public Numbers<Byte, byte[]> getBytes(int at) {
        return new Numbers<>(
                this,
                at,
                Byte.BYTES,
                Message::getByte,
                all -> MemorySegment.ofBuffer(all).toArray(ValueLayout.JAVA_BYTE));
    }

    /** A list of numbers. */
    public Numbers<Integer, int[]> getInts(int at) {
        return new Numbers<>(
                this,
                at,
                Integer.BYTES,
                Message::getInt,
                all -> MemorySegment.ofBuffer(all).toArray(ValueLayout.JAVA_INT_UNALIGNED));
    }

    /** A list of numbers. */
    public Numbers<Long, long[]> getLongs(int at) {
        return new Numbers<>(
                this,
                at,
                Long.BYTES,
                Message::getLong,
                all -> MemorySegment.ofBuffer(all).toArray(ValueLayout.JAVA_LONG_UNALIGNED));
    }

    /** A list of numbers. */
    public Numbers<Float, float[]> getFloats(int at) {
        return new Numbers<>(
                this,
                at,
                Float.BYTES,
                Message::getFloat,
                all -> MemorySegment.ofBuffer(all).toArray(ValueLayout.JAVA_FLOAT_UNALIGNED));
    }

    /** A list of numbers. */
    public Numbers<Double, double[]> getDoubles(int at) {
        return new Numbers<>(
                this,
                at,
                Double.BYTES,
                Message::getDouble,
                all -> MemorySegment.ofBuffer(all).toArray(ValueLayout.JAVA_DOUBLE_UNALIGNED));
    }

    /** A flag. */
    public boolean getBoolean(int at) {
        return getInt(at) != 0;
    }

    /** A copy of a string. */
    public String getString(int at) {
        int start = getInt(at);
        byte[] utf8 = new byte[countAt(at, 1)];
        bytes.get(start, utf8);
        checkLive();
        return new String(utf8, StandardCharsets.UTF_8);
    }

    /** A list of anything but numbers. */
    public <T> List<T> getList(int at, int size, Reader<T> reader) {
        return new ListView<>(this, at, size, reader);
    }

    /** A map. A lookup goes through the entries, so copy it for many. */
    public <K, V> Map<K, V> getMap(int at, int keySize, Reader<K> key, int valueSize, Reader<V> value) {
        return new MapView<>(getList(
                at,
                keySize + valueSize,
                (from, entry) -> Map.entry(key.read(from, entry), value.read(from, entry + keySize))));
    }

    /** The length of the slice at {@code at}, whose elements are inside the message. */
    int countAt(int at, int elementSize) {
        int offset = getInt(at);
        int count = getInt(at + Integer.BYTES);
        if (offset < 0 || count < 0 || offset + (long) count * elementSize > bytes.limit()) {
            throw new MessageException("a slice reaches past the end of the message");
        }
        return count;
    }

    ByteBuffer slice(int offset, int size) {
        return bytes.slice(offset, size);
    }

    void checkLive() {
        VarHandle.acquireFence();
        if (isReleased) {
            throw new IllegalStateException("the reply is closed");
        }
    }

    void markReleased() {
        isReleased = true;
    }
}
