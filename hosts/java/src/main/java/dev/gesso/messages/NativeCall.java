package dev.gesso.messages;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** A function that {@code gesso gen} wrote. It does not load the engine. */
@SuppressWarnings("restricted") // Calling native code is its job.
public final class NativeCall {
    private static final MethodHandle CALL = Linker.nativeLinker()
            .downcallHandle(FunctionDescriptor.of(JAVA_INT, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS));
    private static final MethodHandle RELEASE =
            Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(ADDRESS));

    // The words of a Reply in gesso/messages/serve.hpp.
    private static final int DATA = 0;
    private static final int SIZE = 1;
    private static final int BUFFER = 2;
    private static final int RELEASER = 3;

    private static final int MOST_IDLE_BYTES = 64 << 20;
    private static final BlockingQueue<Workspace> IDLE = new ArrayBlockingQueue<>(16);

    private record Workspace(MessageWriter writer, MemorySegment reply) {}

    private final MemorySegment function;
    private final long schemaHash;

    /** For generated code. */
    public NativeCall(Path library, String name, long schemaHash) {
        function = SymbolLookup.libraryLookup(library, Arena.global())
                .find(name)
                .orElseThrow(() -> new MessageException(library + " has no function " + name));
        this.schemaHash = schemaHash;
    }

    /** For generated code. */
    public <T, V> Reply<V> call(T request, int size, MessageWriter.Writer<T> writer, Message.Reader<V> reader) {
        Workspace space = Objects.requireNonNullElseGet(
                IDLE.poll(),
                () -> new Workspace(new MessageWriter(), Arena.ofAuto().allocate(ADDRESS, RELEASER + 1)));
        try {
            return receive(send(space.writer.encode(request, size, writer), space.reply), space.reply, reader);
        } finally {
            if (space.writer.capacity() <= MOST_IDLE_BYTES) {
                IDLE.offer(space);
            }
        }
    }

    private int send(MemorySegment request, MemorySegment reply) {
        try {
            return (int) CALL.invokeExact(function, schemaHash, request, request.byteSize(), reply);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static <V> Reply<V> receive(int status, MemorySegment reply, Message.Reader<V> reader) {
        ByteBuffer bytes = reply.getAtIndex(ADDRESS, DATA)
                .reinterpret(reply.getAtIndex(JAVA_LONG, SIZE))
                .asByteBuffer();
        MemorySegment releaser = reply.getAtIndex(ADDRESS, RELEASER);
        MemorySegment buffer = reply.getAtIndex(ADDRESS, BUFFER);
        if (status == 0) {
            return new Reply<>(bytes, () -> release(releaser, buffer), reader);
        }
        String problem = StandardCharsets.UTF_8.decode(bytes).toString();
        if (releaser.address() != 0) {
            release(releaser, buffer);
        }
        throw new MessageException(problem);
    }

    private static void release(MemorySegment releaser, MemorySegment buffer) {
        try {
            RELEASE.invokeExact(releaser, buffer);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }
}
