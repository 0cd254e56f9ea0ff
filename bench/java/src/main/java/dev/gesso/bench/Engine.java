package dev.gesso.bench;

import java.io.IOException;

/** A renderer that has one scene ready, with its paths and paints prebuilt. */
interface Engine extends AutoCloseable {
    /** Draws the scene with its content moved right and down by {@code shift}. Returns the nanoseconds taken. */
    long draw(double shift) throws IOException;

    /** The last frame as ARGB, row by row. */
    int[] pixels() throws IOException;

    @Override
    void close();
}
