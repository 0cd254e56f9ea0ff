package dev.gesso;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The reused memory of one message. A slice is a long with its offset in the low half and its length in the high. */
class Arena {
    static final long EMPTY = 0;

    private static final int FIRST_CAPACITY = 4096;

    private ByteBuffer bytes;
    private int size;

    // Views for copying whole arrays. Doubles lie at multiples of 4, so they need two.
    private IntBuffer ints;
    private FloatBuffer floats;
    private final DoubleBuffer[] doubles = new DoubleBuffer[2];

    Arena() {
        use(ByteBuffer.allocateDirect(FIRST_CAPACITY));
    }

    /** Valid until more is written. */
    final ByteBuffer bytes() {
        return bytes;
    }

    final int size() {
        return size;
    }

    final void rewind() {
        size = 0;
    }

    /** Returns the offset of a new record whose header is written. */
    final int startRecord(int tag, int length) {
        int at = extend(length);
        bytes.putInt(at, tag << (Byte.SIZE * Layout.HEADER_TAG_AT) | length << (Byte.SIZE * Layout.HEADER_LENGTH_AT));
        return at;
    }

    /** A list whose elements are yet to be written. */
    final long list(int count, int elementSize) {
        if (count == 0) {
            return EMPTY;
        }
        long padded = ((long) count * elementSize + 3) & -4;
        makeRoom(Layout.PAYLOAD_SIZE + padded);
        int payload = startRecord(Layout.PAYLOAD_TAG, Layout.PAYLOAD_SIZE);
        bytes.putInt(payload + Layout.PAYLOAD_SIZE_AT, (int) padded);
        int first = extend((int) padded);
        bytes.putInt(size - Integer.BYTES, 0); // The padding.
        return (long) count << Integer.SIZE | first;
    }

    static String stringAt(ByteBuffer message, long slice) {
        byte[] utf8 = new byte[(int) (slice >>> Integer.SIZE)];
        message.get(offsetOf(slice), utf8);
        return Results.text(utf8);
    }

    static int offsetOf(long slice) {
        return (int) slice;
    }

    /** {@code first} and {@code count} are in elements, each of which is {@code width} values. */
    final long list(double[] values, int first, int count, int width) {
        Objects.checkFromIndexSize(first, count, values.length / width);
        long slice = list(count, width * Double.BYTES);
        int at = offsetOf(slice);
        doubles[at / 4 % 2].put(at / Double.BYTES, values, first * width, count * width);
        return slice;
    }

    final long list(float[] values, int first, int count, int width) {
        Objects.checkFromIndexSize(first, count, values.length / width);
        long slice = list(count, width * Float.BYTES);
        floats.put(offsetOf(slice) / Float.BYTES, values, first * width, count * width);
        return slice;
    }

    final long list(int[] values, int first, int count) {
        Objects.checkFromIndexSize(first, count, values.length);
        long slice = list(count, Integer.BYTES);
        ints.put(offsetOf(slice) / Integer.BYTES, values, first, count);
        return slice;
    }

    final long list(byte[] values, int count) {
        long slice = list(count, 1);
        bytes.put(offsetOf(slice), values, 0, count);
        return slice;
    }

    /** A list of bytes with all that another holds. */
    final long list(Arena other) {
        long slice = list(other.size, 1);
        bytes.put(offsetOf(slice), other.bytes, 0, other.size);
        return slice;
    }

    final long string(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        return list(encoded, encoded.length);
    }

    /** A list of bytes with the text as Java holds it. */
    final long utf16(CharSequence text) {
        int length = text.length();
        GessoException.checkLimit(length, Layout.MAX_TEXT_UNITS, "units of text");
        long slice = list(Character.BYTES * length, 1);
        ByteBuffer to = bytes;
        int at = offsetOf(slice);
        for (int i = 0; i < length; i++) {
            to.putChar(at + Character.BYTES * i, text.charAt(i));
        }
        return slice;
    }

    /** Returns the offset of the struct that the message ends in. */
    final int root(int structSize) {
        return offsetOf(list(1, structSize));
    }

    private int extend(int count) {
        int at = size;
        if (count > bytes.capacity() - at) {
            makeRoom(count);
        }
        size = at + count;
        return at;
    }

    private void makeRoom(long count) {
        long needed = size + count;
        if (needed > bytes.capacity()) {
            GessoException.checkLimit(needed, Layout.MAX_BATCH_BYTES, "bytes in a batch");
            int capacity = Math.clamp(2L * bytes.capacity(), (int) needed, Layout.MAX_BATCH_BYTES);
            use(ByteBuffer.allocateDirect(capacity).put(0, bytes, 0, size));
        }
    }

    private void use(ByteBuffer memory) {
        bytes = memory.order(ByteOrder.LITTLE_ENDIAN);
        ints = bytes.asIntBuffer();
        floats = bytes.asFloatBuffer();
        doubles[0] = bytes.asDoubleBuffer();
        doubles[1] = bytes.slice(4, bytes.capacity() - 4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asDoubleBuffer();
    }
}
