package dev.gesso.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One engine's frames on one scene. */
final class Trial implements AutoCloseable {
    private static final long TURN_NANOS = 50_000_000;
    private static final long WARM_UP_NANOS = 600_000_000;
    private static final int PICTURE_FRAME = 1;

    final Contender contender;
    final int threads;

    private final Engine engine;
    private long firstNanos;
    private final double[] shifts = new double[64];
    private final List<Long> nanos = new ArrayList<>();

    Trial(Contender contender, Scene scene, int threads) throws IOException {
        this.contender = contender;
        this.threads = threads;
        engine = contender.starter().start(scene, threads);
        for (int frame = 0; frame < shifts.length; frame++) {
            shifts[frame] = scene.shift(frame);
        }
    }

    /** Lets compilers and caches settle. */
    void warmUp() throws IOException {
        drawFor(WARM_UP_NANOS);
        firstNanos = nanos.getFirst();
        nanos.clear();
    }

    /** Then its first frame had cold caches. */
    boolean isInOwnProcess() {
        return engine instanceof WorkerEngine;
    }

    double firstMillis() {
        return firstNanos / 1e6;
    }

    void takeTurn() throws IOException {
        drawFor(TURN_NANOS);
    }

    int[] picture() throws IOException {
        engine.draw(shifts[PICTURE_FRAME]);
        return engine.pixels();
    }

    double medianMillis() {
        return nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e6;
    }

    @Override
    public void close() {
        engine.close();
    }

    private void drawFor(long duration) throws IOException {
        long end = System.nanoTime() + duration;
        do {
            nanos.add(engine.draw(shifts[nanos.size() % shifts.length]));
        } while (System.nanoTime() < end);
    }
}
