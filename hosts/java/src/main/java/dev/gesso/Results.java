package dev.gesso;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Native calls that give their result through an array. */
final class Results {
    private Results() {}

    /** Makes the call with an array of {@code size} bytes, checks its status, and returns what it wrote. */
    static ByteBuffer of(int size, ToIntFunction<byte[]> call) {
        Gesso.load();
        byte[] result = new byte[size];
        GessoException.check(call.applyAsInt(result));
        return ByteBuffer.wrap(result).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** For a call that only returns a status. */
    static Void check(int status) {
        GessoException.check(status);
        return null;
    }

    static String text(byte[] utf8) {
        return new String(utf8, StandardCharsets.UTF_8);
    }

    static long ofLong(ToIntFunction<byte[]> call) {
        return of(Long.BYTES, call).getLong(0);
    }

    /** The bytes of a buffer handle, which dangle once it is released. */
    static ByteBuffer view(long buffer) {
        ByteBuffer[] view = new ByteBuffer[1];
        GessoException.check(Native.bufferView(buffer, view));
        return view[0];
    }

    /** The structs, each {@code size} bytes long, in the buffer that the call makes. */
    static <T> List<T> ofStructs(int size, BiFunction<ByteBuffer, Integer, T> read, ToIntFunction<byte[]> call) {
        ByteBuffer bytes = ByteBuffer.wrap(ofBuffer(call)).order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.range(0, bytes.limit() / size)
                .mapToObj(index -> read.apply(bytes, index * size))
                .toList();
    }

    /** A copy of the buffer that the call makes. */
    static byte[] ofBuffer(ToIntFunction<byte[]> call) {
        long buffer = ofLong(call);
        try {
            ByteBuffer view = view(buffer);
            byte[] copy = new byte[view.remaining()];
            view.get(copy);
            return copy;
        } finally {
            Native.release(buffer);
        }
    }
}
