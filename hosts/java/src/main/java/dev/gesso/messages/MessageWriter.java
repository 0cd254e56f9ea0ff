package dev.gesso.messages;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The reused memory of a request, for generated code to write. */
public final class MessageWriter {
    /** Writes a value. */
    @FunctionalInterface
    public interface Writer<T> {
        /** Its fields go at an offset. */
        void write(MessageWriter to, int at, T value);
    }

    private static final int MOST_BYTES = 1 << 30;
    private static final int RECENT_STRINGS = 256;
    private static final int LONGEST_RECENT = 64;

    private ByteBuffer bytes = ByteBuffer.allocateDirect(4096).order(ByteOrder.LITTLE_ENDIAN);
    private int size;

    // Labels and keys repeat, and a message needs each only once.
    private final String[] recent = new String[RECENT_STRINGS];
    private final long[] recentSlices = new long[RECENT_STRINGS];

    MessageWriter() {}

    /** One number. */
    public void putByte(int at, byte value) {
        bytes.put(at, value);
    }

    /** One number. */
    public void putInt(int at, int value) {
        bytes.putInt(at, value);
    }

    /** One number. */
    public void putLong(int at, long value) {
        bytes.putLong(at, value);
    }

    /** One number. */
    public void putFloat(int at, float value) {
        bytes.putFloat(at, value);
    }

    /** One number. */
    public void putDouble(int at, double value) {
        bytes.putDouble(at, value);
    }

    /** A list of numbers. */
    public void putBytes(int at, byte[] values) {
        putArray(at, MemorySegment.ofArray(values), values.length, Byte.BYTES);
    }

    /** A list of numbers. */
    public void putInts(int at, int[] values) {
        putArray(at, MemorySegment.ofArray(values), values.length, Integer.BYTES);
    }

    /** A list of numbers. */
    public void putLongs(int at, long[] values) {
        putArray(at, MemorySegment.ofArray(values), values.length, Long.BYTES);
    }

    /** A list of numbers. */
    public void putFloats(int at, float[] values) {
        putArray(at, MemorySegment.ofArray(values), values.length, Float.BYTES);
    }

    /** A list of numbers. */
    public void putDoubles(int at, double[] values) {
        putArray(at, MemorySegment.ofArray(values), values.length, Double.BYTES);
    }

    /** A flag. */
    public void putBoolean(int at, boolean value) {
        putInt(at, value ? 1 : 0);
    }

    /** A string, as UTF-8. */
    public void putString(int at, String value) {
        if (value.length() > LONGEST_RECENT) {
            putBytes(at, value.getBytes(StandardCharsets.UTF_8));
            return;
        }
        int slot = value.hashCode() & (RECENT_STRINGS - 1);
        if (!value.equals(recent[slot])) {
            recentSlices[slot] = appendShort(value);
            recent[slot] = value;
        }
        putLong(at, recentSlices[slot]);
    }

    /** Makes room for elements, names them with a slice at {@code at}, and returns where they start. */
    public int reserve(int at, int count, int elementSize) {
        int start = extend((long) count * elementSize);
        putLong(at, slice(start, count));
        return start;
    }

    /** The result is valid until the next message. */
    <T> MemorySegment encode(T root, int rootSize, Writer<T> writer) {
        size = 0;
        Arrays.fill(recent, null);
        writer.write(this, extend(rootSize), root);
        return MemorySegment.ofBuffer(bytes).asSlice(0, size);
    }

    int capacity() {
        return bytes.capacity();
    }

    private long appendShort(String value) {
        int length = value.length();
        int start = extend(length);
        ByteBuffer to = bytes;
        int allBits = 0;
        for (int i = 0; i < length; i++) {
            allBits |= value.charAt(i);
            to.put(start + i, (byte) value.charAt(i));
        }
        if (allBits <= Byte.MAX_VALUE) {
            return slice(start, length);
        }
        size = start;
        byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
        extend(utf8.length);
        bytes.put(start, utf8);
        return slice(start, utf8.length);
    }

    private void putArray(int at, MemorySegment values, int count, int elementSize) {
        int start = reserve(at, count, elementSize);
        MemorySegment.copy(values, 0, MemorySegment.ofBuffer(bytes), start, values.byteSize());
    }

    private static long slice(int offset, int count) {
        return (long) count << Integer.SIZE | offset;
    }

    private int extend(long count) {
        int start = size;
        long end = (start + count + 3) & -4;
        if (end > bytes.capacity()) {
            grow(end);
        }
        size = (int) end;
        return start;
    }

    private void grow(long needed) {
        if (needed > MOST_BYTES) {
            throw new MessageException("a message may take at most 1 GiB");
        }
        bytes = ByteBuffer.allocateDirect(Math.clamp(2L * bytes.capacity(), (int) needed, MOST_BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0, bytes, 0, size);
    }
}
