package dev.gesso.bench;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * An engine in a process of its own, started as {@code PROGRAM ENGINE SCENE THREADS}. A line with a number makes it
 * draw with that shift and answer with the nanoseconds in 8 little-endian bytes. The line {@code pixels} is answered
 * with the frame in BGRA.
 */
final class WorkerEngine implements Engine {
    private final Process process;
    private final PrintStream requests;
    private final DataInputStream answers;
    private final int pixelCount;

    private WorkerEngine(Process process, Scene scene) {
        this.process = process;
        requests = new PrintStream(process.getOutputStream(), true);
        answers = new DataInputStream(process.getInputStream());
        pixelCount = scene.width() * scene.height();
    }

    static Contender.Starter starter(Path program, String engine) {
        return (scene, threads) -> new WorkerEngine(
                new ProcessBuilder(program.toString(), engine, scene.file().toString(), "" + threads).start(), scene);
    }

    @Override
    public long draw(double shift) throws IOException {
        return ask("" + shift, Long.BYTES).getLong();
    }

    @Override
    public int[] pixels() throws IOException {
        int[] pixels = new int[pixelCount];
        ask("pixels", Integer.BYTES * pixelCount).asIntBuffer().get(pixels);
        return pixels;
    }

    @Override
    public void close() {
        process.destroy();
    }

    private ByteBuffer ask(String request, int answerSize) throws IOException {
        requests.println(request);
        byte[] answer = new byte[answerSize];
        try {
            answers.readFully(answer);
        } catch (EOFException ended) {
            throw new IOException(new String(process.getErrorStream().readAllBytes()).strip(), ended);
        }
        return ByteBuffer.wrap(answer).order(ByteOrder.LITTLE_ENDIAN);
    }
}
