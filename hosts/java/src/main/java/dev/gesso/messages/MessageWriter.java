package dev.gesso.messages;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The reused memory of a request, for generated code to write. Fields are gathered in an array and moved to the direct buffer at
 * once, which is a third faster than putting each there. Long arrays go there straight.
 */
public final class MessageWriter {
    /** Writes a value. */
    @FunctionalInterface
    public interface Writer<T> {
        /** Its fields go at an offset. */
        void write(MessageWriter to, int at, T value);
    }

    private record LongArray(int at, MemorySegment values, int count) {}

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle FLOATS =
            MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle DOUBLES =
            MethodHandles.byteArrayViewVarHandle(double[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int LONG_ARRAY_BYTES = 4096;
    private static final int MOST_BYTES = 1 << 30;
    private static final int RECENT_STRINGS = 256;
    private static final int LONGEST_RECENT = 64;

    private final List<LongArray> longArrays = new ArrayList<>();
    private MemorySegment direct = MemorySegment.NULL;
    private byte[] bytes = new byte[0];
    private int size;

    // Labels and keys repeat, and a message needs each only once. Comparing their contents would cost as much as
    // writing them.
    private String[] recent;
    private final long[] recentSlices = new long[RECENT_STRINGS];

    MessageWriter() {}

    /** One number. */
    public void putByte(int at, byte value) {
        bytes[at] = value;
    }

    /** One number. */
    public void putInt(int at, int value) {
        INTS.set(bytes, at, value);
    }

    /** One number. */
    public void putLong(int at, long value) {
        LONGS.set(bytes, at, value);
    }

    /** One number. */
    public void putFloat(int at, float value) {
        FLOATS.set(bytes, at, value);
    }

    /** One number. */
    public void putDouble(int at, double value) {
        DOUBLES.set(bytes, at, value);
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
        if (value != recent[slot]) {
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
        recent = new String[RECENT_STRINGS];
        try {
            writer.write(this, extend(rootSize), root);
            return finish();
        } finally {
            longArrays.clear();
        }
    }

    long capacity() {
        return Math.max(direct.byteSize(), bytes.length);
    }

    private MemorySegment finish() {
        long end = size;
        for (LongArray each : longArrays) {
            putLong(each.at, slice((int) end, each.count));
            end += padded(each.values.byteSize());
        }
        if (end > direct.byteSize()) {
            direct = MemorySegment.ofBuffer(ByteBuffer.allocateDirect(grown(direct.byteSize(), end)));
        }
        MemorySegment.copy(MemorySegment.ofArray(bytes), 0, direct, 0, size);
        for (LongArray each : longArrays) {
            MemorySegment.copy(each.values, 0, direct, (int) INTS.get(bytes, each.at), each.values.byteSize());
        }
        return direct.asSlice(0, end);
    }

    private long appendShort(String value) {
        int length = value.length();
        int start = extend(length);
        byte[] to = bytes;
        int allBits = 0;
        for (int i = 0; i < length; i++) {
            allBits |= value.charAt(i);
            to[start + i] = (byte) value.charAt(i);
        }
        if (allBits <= Byte.MAX_VALUE) {
            return slice(start, length);
        }
        size = start;
        byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
        extend(utf8.length);
        System.arraycopy(utf8, 0, bytes, start, utf8.length);
        return slice(start, utf8.length);
    }

    private void putArray(int at, MemorySegment values, int count, int elementSize) {
        if (values.byteSize() >= LONG_ARRAY_BYTES) {
            longArrays.add(new LongArray(at, values, count));
            return;
        }
        int start = reserve(at, count, elementSize);
        MemorySegment.copy(values, 0, MemorySegment.ofArray(bytes), start, values.byteSize());
    }

    private static long slice(int offset, int count) {
        return (long) count << Integer.SIZE | offset;
    }

    private int extend(long count) {
        int start = size;
        long end = start + padded(count);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, grown(bytes.length, end));
        }
        size = (int) end;
        return start;
    }

    private static long padded(long count) {
        return (count + 3) & -4;
    }

    private static int grown(long capacity, long needed) {
        if (needed > MOST_BYTES) {
            throw new MessageException("a message may take at most 1 GiB");
        }
        return Math.clamp(2 * capacity, (int) needed, MOST_BYTES);
    }
}
